"""Follows a parse to the subjects and objects that a sentence leaves unsaid."""

from kg.annotate.parse.words import Word
from kg.english.connectives import RELATIVE
from kg.english.verbs import ACCUSING, HINDERING, OBJECT_CONTROL

_OBJECT_ACTS = ACCUSING | HINDERING
_MOST_CONJUNCTS = 30
_MOST_STEPS = 8
"""Bounds the walk up a parse, however deep a garbled sentence nests."""


def conjunct_head(word: Word) -> Word:
    """Return the first of the conjuncts, which carries their function."""
    while word.dep == "conj" and word.head:
        word = word.head
    return word


def conjuncts(word: Word) -> list[Word]:
    found = [word]
    for conjunct in found:
        if len(found) < _MOST_CONJUNCTS:
            found.extend(conjunct.kids("conj"))
    return found


def is_relative(word: Word) -> bool:
    return word.lower in RELATIVE and word.tag != "DT"


def antecedent(word: Word) -> Word:
    """Return the noun that "who" or "which" stands for, and any other word as it is."""
    if is_relative(word):
        clause = next((above for above in word.ancestors() if above.dep == "relcl"), None)
        if clause and clause.head:
            return clause.head
    return word


def is_passive(verb: Word) -> bool:
    if verb.child("auxpass", "nsubjpass", "agent"):
        return True
    if verb.tag != "VBN" or verb.child("aux", "nsubj"):
        return False
    if verb.dep == "conj" and verb.head:
        return is_passive(conjunct_head(verb)) and not verb.child("dobj")
    return verb.dep in ("acl", "advcl", "amod", "acomp", "oprd") or not verb.child("dobj")


def subject_of(verb: Word) -> Word | None:
    """Return a verb's grammatical subject, stated or understood."""
    for _ in range(_MOST_STEPS):
        if subject := verb.child("nsubj", "nsubjpass"):
            return antecedent(subject)
        above = verb.head
        if above is None:
            return None
        if verb.dep in ("pcomp", "pobj") and above.head:
            above = above.head
            if above.lemma in _OBJECT_ACTS and (accused := above.child("dobj")):
                return accused
        if above.pos in ("NOUN", "PROPN", "NUM", "PRON") and verb.dep != "conj":
            if verb.tag != "VB" and verb.dep != "pcomp":
                return above
            if owner := _owner(above):
                return owner
            above = _governing_verb(above)
            if above is None:
                return None
        elif verb.dep != "conj" and above.lemma in OBJECT_CONTROL and verb.tag == "VB":
            if controller := above.child("dobj"):
                return antecedent(controller)
        elif verb.dep == "ccomp" and verb.tag != "VB":
            return None
        verb = above
    return None


def _owner(noun: Word) -> Word | None:
    """Return whose plan or decision it is."""
    by = [word for prep in noun.kids("prep") if prep.lower == "by" for word in prep.kids("pobj")]
    names = [word for word in noun.kids("compound") if word.entity in ("ORG", "PERSON")]
    return next(iter(noun.kids("poss") + by + names), None)


def _governing_verb(noun: Word) -> Word | None:
    if noun.dep in ("nsubj", "nsubjpass"):
        return None
    return next((word for word in noun.ancestors() if word.pos in ("VERB", "AUX")), None)
