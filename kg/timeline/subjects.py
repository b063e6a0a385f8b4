"""Finds the events on a subject, by its words and by others that mean the same."""

from functools import cache

from kg.coref.events.arrays import open_weights
from kg.coref.events.default.lexicon import Lexicon
from kg.coref.events.default.method import SHIPPED_WEIGHTS
from kg.graph import Transaction
from kg.graph.statements.timeline import SUBJECT_EVENTS
from kg.model.words import stem
from kg.timeline.lucene import any_of, words_of

_COMMON = 0.22
"""The rarity of words such as "the" and "about", which tell no subject."""


def events_about(tx: Transaction, subject: str) -> list[str]:
    """Return the events of the sentences that have each of its words, or one like it."""
    words = words_of(subject)
    telling = [word for word in words if _lexicon().rarity(word) > _COMMON] or words
    return tx.column(SUBJECT_EVENTS, query=" ".join(any_of(_alike(word)) for word in telling))


def _alike(word: str) -> set[str]:
    lemmas = (word.removesuffix("s"), word, stem(word), f"{stem(word)}y")
    return {word} | next(filter(None, map(_lexicon().alike, lemmas)), set())


@cache
def _lexicon() -> Lexicon:
    with open_weights(SHIPPED_WEIGHTS, "kg train coref") as arrays:
        return Lexicon(arrays)
