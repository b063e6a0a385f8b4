"""Decides how a statement shows that its event is only alleged, or is denied."""

from kg.annotate.factuality.allegations import is_allegation
from kg.annotate.factuality.verdict import Verdict
from kg.annotate.parse.syntax import is_passive, subject_of
from kg.annotate.parse.words import Word
from kg.annotate.statements.lines import Line
from kg.annotate.statements.phrases import Phrases
from kg.english import word_set
from kg.english.verbs import CLEARING, DENYING

_UNDOING = word_set("refuse decline fail neglect forget")


def is_alleged(verdict: Verdict) -> bool:
    """Tell whether someone says that the event happened, and the text does not vouch for it."""
    cause = verdict.cause
    if cause is None or verdict.factuality not in ("possible", "denied"):
        return False
    is_contested = verdict.factuality == "denied" and cause.lemma in DENYING
    return is_contested or is_allegation(cause)


def is_left_undone(verdict: Verdict) -> bool:
    """What someone refused or failed to do can be stated as not done."""
    cause = verdict.cause
    return verdict.factuality == "denied" and cause is not None and cause.lemma in _UNDOING


def rebuttal(verdict: Verdict, accused: Word | None, phrases: Phrases) -> Line:
    """Word what stands against an allegation, and from whom if not from the accused."""
    cause = verdict.cause
    if cause is None or verdict.factuality != "denied":
        return []
    is_verdict = cause.dep == "oprd" and cause.head is not None and cause.head.lemma == "find"
    if cause.lemma in CLEARING or is_verdict:
        return ["(cleared)"]
    denier = subject_of(cause) if cause.pos == "VERB" and not is_passive(cause) else None
    if denier is None or denier is accused or phrases.chain(denier) == phrases.chain(accused):
        return ["(denied)"]
    return ["(denied by", *phrases.coordinated(denier), ")"]
