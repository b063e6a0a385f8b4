"""The one form into which every training corpus is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kg.annotate.parse.words import ParsedSentence
from kg.model import Document, TLink

Span = tuple[int, int]

ROLE_NAMES = {
    "ARG0": "ARG0",
    "ARG1": "ARG1",
    "ARG2": "ARG2",
    "ARGM-LOC": "PLACE",
    "ARGM-TMP": "TIME",
}


@dataclass(frozen=True, slots=True)
class Argument:
    predicate: Span
    role: str
    span: Span


@dataclass(slots=True)
class Labelled:
    corpus: str
    document: Document
    """Its given layers are the labels for events, times and links."""
    predicates: Sequence[Span] = ()
    """The words whose arguments are labelled."""
    arguments: Sequence[Argument] = ()
    orders: Sequence[TLink] = ()
    """From corpora that order every pair, and so say nothing of which pairs deserve a link."""
    sentences: list[ParsedSentence] = field(default_factory=list)
