"""Links events to times, to the document's date and to each other, by the parse alone."""

from collections.abc import Iterator, Sequence

from kg.annotate.words import ParsedSentence, Word, WordIndex
from kg.model import DOCUMENT_TIME, EventMention, TimeMention, TLink

_BY_PREPOSITION = {
    "before": "BEFORE",
    "by": "BEFORE",
    "after": "AFTER",
    "since": "BEGUN_BY",
    "from": "BEGUN_BY",
    "until": "ENDED_BY",
}
_BY_CONJUNCTION = {"before": "BEFORE", "after": "AFTER", "when": "SIMULTANEOUS"}


def find_tlinks(
    sentences: Sequence[ParsedSentence],
    events: Sequence[EventMention],
    times: Sequence[TimeMention],
) -> list[TLink]:
    index = WordIndex(sentences)
    event_at = {word: e for e in events if (word := index.head(e.start, e.end))}
    return [*_to_times(index, event_at, times), *_to_document(events), *_to_events(event_at)]


def _to_times(
    index: WordIndex, event_at: dict[Word, EventMention], times: Sequence[TimeMention]
) -> Iterator[TLink]:
    for time in times:
        word = index.head(time.start, time.end)
        if word is None or time.type not in ("DATE", "TIME"):
            continue
        event = next((event_at[above] for above in word.ancestors() if above in event_at), None)
        if event and word.head:
            relation = _BY_PREPOSITION.get(word.head.lower, "IS_INCLUDED")
            yield TLink(event.id, time.id, relation, 0.8, "extracted")


def _to_document(events: Sequence[EventMention]) -> Iterator[TLink]:
    for event in events:
        if event.tense == "FUTURE":
            yield TLink(event.id, DOCUMENT_TIME, "AFTER", 0.8, "extracted")
        elif event.tense == "PAST" or (event.tense, event.aspect) == ("PRESENT", "PERFECTIVE"):
            yield TLink(event.id, DOCUMENT_TIME, "BEFORE", 0.8, "extracted")


def _to_events(event_at: dict[Word, EventMention]) -> Iterator[TLink]:
    for word, event in event_at.items():
        main: Word | None = word.head
        marker = next((w for w in word.kids("mark", "advmod") if w.lower in _BY_CONJUNCTION), None)
        if main and word.dep in ("pobj", "pcomp"):
            marker, main = main, main.head
        if main in event_at and marker and marker.lower in _BY_CONJUNCTION:
            relation = _BY_CONJUNCTION[marker.lower]
            yield TLink(event_at[main].id, event.id, relation, 0.7, "extracted")
