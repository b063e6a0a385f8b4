"""Words that cancel what a clause says, or weaken it."""

from kg.english import word_set
from kg.english.verbs import ALLEGING, ARGUING, CLEARING, REJECTING

NOBODY = word_set("nobody none nothing neither")
NEGATIONS = NOBODY | word_set("not n't never no nor nowhere without hardly scarcely barely")
CONDITIONS = word_set("if unless whether provided assuming supposing lest")
FUTURE = word_set("will shall 'll wo")
MODALS = FUTURE | word_set("may might could can ca should must would 'd ought")
HEDGES = word_set(
    """allegedly reportedly supposedly purportedly apparently seemingly ostensibly presumably
    arguably possibly perhaps probably maybe likely unlikely falsely wrongly mistakenly erroneously
    almost nearly alleged supposed purported suspected rumored rumoured"""
)
DISPUTING = (
    ALLEGING
    | REJECTING
    | CLEARING
    | ARGUING
    | word_set(
        """plead believe think suppose assume doubt fear imagine pretend speculate suggest testify
        swear"""
    )
)
"""Lemmas. What follows one is somebody's version, for which the text does not vouch."""
QUALIFIERS = NEGATIONS | CONDITIONS | MODALS | HEDGES
