"""The one form into which every corpus of dated events is read."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kg.annotate.anchoring.dates import Date
from kg.model import Document, Interval

Span = tuple[int, int]
Answer = Span | Interval | None
"""Where an event's time is written, or its days; None if nothing in the text dates it."""

CONVENTION = "own"
"""The one that the annotator follows."""

_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "``": "“", "''": "”"}
_CLINGS = re.compile(r"[,.;:!?%)\]”]|'[a-z]{0,2}|n't")


@dataclass(frozen=True, slots=True)
class Answered:
    convention: str
    """Corpora differ in how boldly they date."""
    document: Document
    answers: Mapping[int, Answer]
    """By the offset of an event's word."""
    is_held_out: bool = False
    orders: tuple[tuple[int, int], ...] = ()
    """Pairs of such offsets, the earlier event first."""


def date_meant(span: Span, dates: Iterable[Date]) -> Date | None:
    start, end = span
    return next((d for d in dates if d.times[0].start < end and start < d.times[-1].end), None)


def untokenised(
    sentences: Iterable[tuple[str, Iterable[str]]], text: str = ""
) -> tuple[str, list[list[Span]]]:
    """Write sentences, each a gap and its tokens, as people type; return each token's place."""
    places: list[list[Span]] = []
    for gap, tokens in sentences:
        places.append([])
        for token in tokens:
            word = _BRACKETS.get(token, token)
            clings = _CLINGS.fullmatch(word) or text.endswith(("(", "[", "“", "$"))
            text += ("" if clings else " ") if places[-1] else gap if text else ""
            places[-1].append((len(text), len(text) + len(word)))
            text += word
    return text, places
