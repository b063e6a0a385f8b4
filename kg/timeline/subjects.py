"""Finds the events on a subject, by its words and by others that mean the same."""

import re
from functools import cache

from kg.coref.events.arrays import open_weights
from kg.coref.events.default.lexicon import Lexicon
from kg.coref.events.default.method import SHIPPED_WEIGHTS
from kg.errors import UsageError
from kg.graph import Transaction
from kg.graph.statements.timeline import SUBJECT_EVENTS
from kg.model.words import stem

_MOST_WORDS = 20
_COMMON = 0.22
"""The rarity of words such as "the" and "about", which tell no subject."""


def events_about(tx: Transaction, subject: str) -> list[str]:
    """Return the events of the sentences that have each of its words, or one like it."""
    words = re.findall(r"\w+(?:[.'’]\w+)*", subject.lower())
    if not 0 < len(words) <= _MOST_WORDS:
        raise UsageError(f'give the subject in 1 to {_MOST_WORDS} words, such as "job cuts"')
    return tx.column(SUBJECT_EVENTS, query=_query(words))


def _query(words: list[str]) -> str:
    """Only quoted letters and digits reach Lucene, so the user's text is never its syntax."""
    telling = [word for word in words if _lexicon().rarity(word) > _COMMON] or words
    choices = (" ".join(f'"{like}"' for like in sorted(_alike(word))) for word in telling)
    return " ".join(f"+({choice})" for choice in choices)


def _alike(word: str) -> set[str]:
    lemmas = (word.removesuffix("s"), word, stem(word), f"{stem(word)}y")
    return {word} | next(filter(None, map(_lexicon().alike, lemmas)), set())


@cache
def _lexicon() -> Lexicon:
    with open_weights(SHIPPED_WEIGHTS, "kg train coref") as arrays:
        return Lexicon(arrays)
