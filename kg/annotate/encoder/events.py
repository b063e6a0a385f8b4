"""Finds events, and their classes, with the encoder's heads."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kg.annotate.encoder.labels import WORD_HEADS
from kg.annotate.encoder.reading import Reading
from kg.annotate.events.empty import is_empty
from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.english.verbs import DENYING
from kg.model import EventMention

_VOTES = {"timebank_event": 0.4, "silver_event": 0.3, "broad_event": 0.3}
_THRESHOLD = 0.5
_SURE = 0.85
_SECONDED = 0.33
"""More than the broad convention has alone. Below it lie states: "its stake", "the strategy"."""
_PARTICULARS = {"DATE", "ORDINAL", "ORG", "PERSON", "PRODUCT"}


def choose_events(reading: Reading, sentences: Sequence[ParsedSentence]) -> list[Word]:
    """Take the three conventions' vote, and the broad one's word where a timeline needs it."""
    telling = [s for s in sentences if s.kind != "dateline"]
    words = [word for s in telling for word in s.words if not is_empty(word, s.words)]
    headlines = {word for s in sentences if s.kind == "headline" for word in s.words}
    shares = {head: reading.label(head, words)[:, 1] for head in _VOTES}
    votes = np.sum([weight * shares[head] for head, weight in _VOTES.items()], axis=0)
    return [
        word
        for word, vote, broad in zip(words, votes, shares["broad_event"], strict=True)
        if vote >= _THRESHOLD
        or (broad >= _THRESHOLD and word in headlines)
        or (vote >= _SECONDED and broad >= _THRESHOLD and _is_particular(word))
        or (vote >= _SECONDED and broad >= _SURE and _is_definite(word))
        or _is_denied_act(word)
        or _is_dated_deed(word)
    ]


def label_events(
    reading: Reading, index: WordIndex, events: Sequence[EventMention]
) -> list[EventMention]:
    """Give each event its vector, and a class if it has none."""
    heads = {event.id: word for event in events if (word := index.head(event.start, event.end))}
    best = reading.label("event_class", list(heads.values())).argmax(axis=1)
    classes = {name: WORD_HEADS["event_class"][row] for name, row in zip(heads, best, strict=True)}
    return [
        replace(
            event,
            vector=reading.vector(heads[event.id]),
            event_class=event.event_class or classes[event.id],
        )
        if event.id in heads
        else event
        for event in events
    ]


def _is_particular(word: Word) -> bool:
    """Tell whether a noun has an owner or a date: "its flight", "talks in May"."""
    below = [*word.children, *(w for prep in word.kids("prep") for w in prep.children)]
    return word.pos == "NOUN" and any(w.dep == "poss" or w.entity in _PARTICULARS for w in below)


def _is_denied_act(word: Word) -> bool:
    """The encoder reads a headline's "denies laundering money" as a kind of money."""
    is_gerund = word.tag == "VBG" and word.dep == "xcomp" and word.lemma not in ("be", "have")
    return is_gerund and word.head is not None and word.head.lemma in DENYING


def _is_dated_deed(word: Word) -> bool:
    """No convention calls "had a stroke in 2018" an event, and every chronology does."""
    below = [*word.kids("npadvmod"), *(w for prep in word.kids("prep") for w in prep.children)]
    is_main = conjunct_head(word).head is None and word.pos == "VERB" and word.tag == "VBD"
    return is_main and any(w.entity == "DATE" for w in below)


def _is_definite(word: Word) -> bool:
    return word.tag == "NN" and any(w.lower in ("the", "this") for w in word.kids("det"))
