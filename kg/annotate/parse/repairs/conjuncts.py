"""Verbs that the parser joined to the wrong partner, or to none."""

from kg.annotate.parse.repairs.tree import attach
from kg.annotate.parse.words import Word


def join_like_forms(verb: Word, first: Word) -> None:
    """In "was to drive a van and give a speech", "give" goes with the infinitive."""
    if verb.tag not in ("VB", "VBG") or verb.child("nsubj", "nsubjpass", "aux", "auxpass"):
        return
    like = [kid for kid in first.kids("xcomp") if kid.tag == verb.tag and kid.index < verb.index]
    if like and first.tag in ("VBD", "VBZ", "VBN") and first.index < like[-1].index:
        link = next((cc.index for cc in first.kids("cc") if cc.index > like[-1].index), verb.index)
        for kid in [kid for kid in first.children if link <= kid.index <= verb.index]:
            attach(kid, like[-1], kid.dep)


def find_listed_verb(verb: Word, first: Word, words: list[Word]) -> None:
    """In "was pushed, kicked and robbed", the verb after the comma is a conjunct."""
    is_listed = words[verb.index - 1].text == "," and not verb.child("nsubj", "nsubjpass")
    if is_listed and verb.pos == first.pos == "VERB":
        verb.dep = "conj"
