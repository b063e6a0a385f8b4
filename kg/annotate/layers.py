"""What the annotator knows of a document before it turns to entities and participants."""

from dataclasses import dataclass

from kg.annotate.encoder.reading import Reading
from kg.annotate.parse.words import ParsedSentence
from kg.model import Anchor, EventMention, TimeMention, TLink


@dataclass(frozen=True, slots=True)
class Layers:
    sentences: list[ParsedSentence]
    reading: Reading | None
    """The encoder's view of each word; the baseline has none."""
    events: tuple[EventMention, ...]
    times: tuple[TimeMention, ...]
    tlinks: tuple[TLink, ...]
    anchors: tuple[Anchor, ...] = ()
    is_news: bool | None = None
    story: tuple[str, ...] = ()
