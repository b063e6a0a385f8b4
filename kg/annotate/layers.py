"""What the annotator knows of a document before it turns to entities and participants."""

from dataclasses import dataclass

from kg.annotate.parse.words import ParsedSentence
from kg.model import EventMention, TimeMention, TLink

RoleScores = dict[str, dict[int, dict[str, float]]]
"""By event id, then by a word's offset, the probability that the word heads each role."""


@dataclass(frozen=True, slots=True)
class Layers:
    sentences: list[ParsedSentence]
    events: tuple[EventMention, ...]
    times: tuple[TimeMention, ...]
    tlinks: tuple[TLink, ...]
    role_scores: RoleScores | None = None
