"""Finds events, and their attributes, with the encoder's heads."""

from collections.abc import Sequence
from dataclasses import replace

from kg.annotate.encoder.labels import WORD_HEADS
from kg.annotate.encoder.reading import Reading
from kg.annotate.words import ParsedSentence, Word, WordIndex
from kg.model import EventMention

_VOTES = {"timebank_event": 0.4, "silver_event": 0.3, "broad_event": 0.3}
_THRESHOLD = 0.5
_ATTRIBUTES = ("event_class", "tense", "aspect", "polarity")


def choose_events(reading: Reading, sentences: Sequence[ParsedSentence]) -> list[Word]:
    words = [word for s in sentences if s.kind != "dateline" for word in s.words]
    votes = sum(weight * reading.label(head, words)[:, 1] for head, weight in _VOTES.items())
    return [word for word, vote in zip(words, votes, strict=True) if vote >= _THRESHOLD]


def label_events(
    reading: Reading, index: WordIndex, events: Sequence[EventMention]
) -> list[EventMention]:
    """Give each event its vector, and the attributes that it lacks."""
    heads = {event.id: word for event in events if (word := index.head(event.start, event.end))}
    words = list(heads.values())
    labels = {
        name: dict(zip(heads, reading.label(name, words).argmax(axis=1).tolist(), strict=True))
        for name in _ATTRIBUTES
    }

    def labelled(event: EventMention) -> EventMention:
        attributes = {
            name: getattr(event, name) or WORD_HEADS[name][labels[name][event.id]]
            for name in _ATTRIBUTES
        }
        return replace(event, vector=reading.vector(heads[event.id]), **attributes)

    return [labelled(event) if event.id in heads else event for event in events]
