"""A second look, by word order, so that a wrong parse cannot turn an allegation into a fact."""

from kg.annotate.parse.verb_group import is_negated
from kg.annotate.parse.words import Word
from kg.english.connectives import NEW_CLAUSE
from kg.english.modality import ALREADY_MADE, INVESTIGATORS
from kg.english.verbs import ALLEGING
from kg.model import Factuality

_REACH = 10
"""Words."""


def within_doubt(word: Word, verdict: Factuality, sentence: list[Word]) -> Factuality:
    """Return the verdict of a denial or an accusation that shortly precedes the word, if any."""
    if verdict in ("denied", "possible") or _is_presupposed(word):
        return verdict
    for earlier in reversed(sentence[max(word.index - _REACH, 0) : word.index]):
        if found := _cast_by(earlier, sentence):
            is_own_clause = any(word is above for above in earlier.ancestors())
            is_modifier = earlier.dep in ("amod", "advmod") or earlier.lower == "suspect"
            is_outside = is_own_clause and not is_modifier
            return verdict if is_outside or _is_other_clause(earlier, word) else found
        if _ends_scope(earlier, word):
            break
    return verdict


def _is_presupposed(word: Word) -> bool:
    """Whoever denies a part in "the attack" does not deny the attack."""
    is_known = any(kid.lower == "the" or kid.dep == "poss" for kid in word.children)
    return word.pos == "NOUN" and (is_known or word.lemma in ALREADY_MADE - {"plan"})


def _cast_by(word: Word, sentence: list[Word]) -> Factuality | None:
    following = sentence[word.index + 1].lower
    if word.lemma == "deny" or (word.lemma == "denial" and following in ("that", "of")):
        if word.child("dative", "auxpass", "nsubjpass"):  # "was denied a licence"
            return None
        return "possible" if is_negated(word) else "denied"
    if word.lemma == "acquit" or word.lower == "falsely":
        return "denied"
    is_verb = word.lemma in ("accuse", "allege", "indict") and not word.child("det")
    is_charge = (word.lower, following) in (("charged", "with"), ("wrongly", "convicted"))
    is_suspicion = word.lower == "suspect" and sentence[word.index - 1].lower in INVESTIGATORS
    return "possible" if is_verb or is_charge or is_suspicion else None


def _ends_scope(earlier: Word, word: Word) -> bool:
    if earlier.lower == "and":
        return word.pos in ("VERB", "AUX") and word.tag != "VBG"
    is_end = earlier.lower in NEW_CLAUSE or earlier.lemma in ("responsibility", "blame")
    is_told = earlier.lemma in ALLEGING or earlier.lemma == "report"
    return is_end or (bool(earlier.child("relcl")) and not is_told)


def _is_other_clause(cause: Word, word: Word) -> bool:
    """In "Those who denied it faced arrest", the main verb has closed the denial's clause."""
    if cause.dep == "advmod":  # It doubts what its verb reports, not that it was reported.
        return cause.head is word
    between = [above for above in cause.ancestors() if cause.index < above.index < word.index]
    if cause.dep == "amod":
        return any(above.dep != "compound" for above in between)
    return any(above.pos in ("VERB", "AUX") for above in between)
