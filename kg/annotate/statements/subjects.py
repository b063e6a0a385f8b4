"""Chooses the word that a statement starts from."""

from kg.annotate.factuality.verdict import Verdict
from kg.annotate.parse.syntax import is_passive, subject_of
from kg.annotate.parse.words import Word
from kg.annotate.roles.arguments import Argument
from kg.annotate.statements.verbs import is_finite

_DEEPEST = 3
_VERBS = ("VERB", "AUX")
_COMPLEMENTS = ("xcomp", "ccomp", "pcomp", "acomp", "prep", "pobj", "dobj")


def stated_subject(verb: Word, arguments: list[Argument]) -> Word | None:
    parsed = subject_of(verb)
    roles = ("ARG1", "ARG2") if is_passive(verb) else ("ARG0",)
    if verb.child("nsubj", "nsubjpass") or any(word is parsed for _, word in arguments):
        return parsed
    found = (word for role, word in arguments if role in roles and word.pos not in _VERBS)
    return next(found, parsed or verb.child("expl"))


def telling_cause(verb: Word, verdict: Verdict) -> Word | None:
    """Return the verb to start from where the clause alone would assert too much."""
    cause = verdict.cause
    if cause is None or verdict.factuality == "happened":
        return None
    if verdict.factuality == "planned" and not is_finite(verb):
        return None
    if cause.dep == "acomp":
        cause = cause.head
    if cause is None or cause.pos not in _VERBS:
        return None
    steps = [verb, *verb.ancestors()]
    below = steps[: steps.index(cause)] if cause in steps else steps
    is_complement = all(step.dep in _COMPLEMENTS for step in below)
    return cause if is_complement and len(below) <= _DEEPEST else None
