"""Words that a tagger takes for events, but that would make a row which says nothing."""

from kg.annotate.parse.words import Word
from kg.english import word_set
from kg.english.nouns import type_of_noun

_STATES = word_set(
    """history business result cause news employment workshop link year month week day record
    responsibility reason"""
)
_LABELS = word_set("subject re fw fwd note update title headline summary attachment")
_ASPECTUAL = word_set("begin start resume restart continue suspend halt stop cease")
_SHIFTS = word_set("night day morning evening late early weekend")


def is_empty(word: Word, sentence: list[Word]) -> bool:
    following = sentence[word.index + 1].text if word.index + 1 < len(sentence) else ""
    if word.lower == "according" or (word.lower in _LABELS and following == ":"):
        return True
    if word.pos != "NOUN" or word.child("nsubj"):  # A headline's verb is often tagged a noun.
        return False
    if word.lemma == "shift":
        return any(kid.lower in _SHIFTS for kid in word.children)
    is_thing = type_of_noun(word.lemma) is not None
    return is_thing or word.lemma in _STATES or _is_phase(word)


def _is_phase(noun: Word) -> bool:
    """In "halted production" the verb tells the whole event; the noun would only repeat it."""
    is_bare = noun.tag == "NN" and not noun.child("det", "poss", "amod", "compound")
    return is_bare and noun.dep == "dobj" and bool(noun.head and noun.head.lemma in _ASPECTUAL)
