"""The pairs that might be linked in time, and what the parse says about each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, product

from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.model import DOCUMENT_TIME, EventMention, TimeMention

KINDS = ("document", "time", "event")
"""What an event can be linked to."""

_NEAREST = 8
_MAX_DEPTH = 30
_MAX_PATH = 5


@dataclass(frozen=True, slots=True)
class Node:
    """An event or a time, where it stands in its sentence's parse."""

    id: str
    word: Word
    line: list[Word]
    """The word and its ancestors."""
    traits: list[str]
    """The first is the most telling: tense and aspect, or the word before a time."""


@dataclass(frozen=True, slots=True)
class Candidate:
    source: Node
    target: Node | None
    """None stands for the document's date."""
    features: list[str]
    same_sentence: bool = True

    @property
    def ids(self) -> tuple[str, str]:
        return self.source.id, self.target.id if self.target else DOCUMENT_TIME

    @property
    def words(self) -> tuple[Word, Word]:
        return self.source.word, (self.target or self.source).word


class Candidates:
    def __init__(
        self, index: WordIndex, events: Sequence[EventMention], times: Sequence[TimeMention]
    ) -> None:
        self._events: dict[ParsedSentence | None, list[Node]] = defaultdict(list)
        self._times: dict[ParsedSentence | None, list[Node]] = defaultdict(list)
        for event in events:
            if word := index.head(event.start, event.end):
                node = _node(event.id, word, _event_traits(event, word))
                self._events[index.sentence(word)].append(node)
        for time in times:
            if word := index.head(time.start, time.end):
                node = _node(time.id, word, _time_traits(time, word))
                self._times[index.sentence(word)].append(node)
        self._event_words = {node.word for nodes in self._events.values() for node in nodes}

    def of_kind(self, kind: str) -> Iterator[Candidate]:
        return {"document": self._document, "time": self._time, "event": self._event}[kind]()

    def _document(self) -> Iterator[Candidate]:
        for sentence, events in self._events.items():
            times = {f"time={time.traits[1]}" for time in self._times.get(sentence, ())[:_NEAREST]}
            for event in events:
                above = [f"above={word.lemma}" for word in event.line[1:2]]
                yield Candidate(event, None, [*event.traits, *above, *sorted(times)])

    def _time(self) -> Iterator[Candidate]:
        for sentence, times in self._times.items():
            for time in times:
                events = self._events.get(sentence, [])
                events = sorted(events, key=lambda event: abs(event.word.index - time.word.index))
                for rank, event in enumerate(events[:_NEAREST]):
                    features = self._features(event, time)
                    yield Candidate(event, time, [*features, f"rank={rank}", f"of={len(times)}"])

    def _event(self) -> Iterator[Candidate]:
        for events in self._events.values():
            for place, first in enumerate(events):
                for rank, second in enumerate(events[place + 1 : place + 1 + _NEAREST]):
                    yield Candidate(first, second, [*self._features(first, second), f"rank={rank}"])
        mains = [sorted(events, key=lambda e: len(e.line))[:2] for events in self._events.values()]
        for earlier, later in pairwise(mains):
            for (i, first), (j, second) in product(enumerate(earlier), enumerate(later)):
                features = [*_both(first, second), f"mains={i}{j}"]
                yield Candidate(first, second, features, same_sentence=False)

    def _features(self, source: Node, target: Node) -> list[str]:
        up, down = _path(source, target)
        steps = [f"{step_of(word)}^" for word in up] + [f"v{step_of(word)}" for word in down]
        path = " ".join(steps) if len(steps) <= _MAX_PATH else "long"
        ends = (source.word, target.word)
        top = up[-1].head if up else source.word
        crossed = sum(w in self._event_words and w not in ends for w in (*up, top, *down))
        distance = target.word.index - source.word.index
        return [
            *_both(source, target),
            *(f"step={step}" for step in steps[:_MAX_PATH]),
            f"path={path}",
            f"shape={min(len(up), 3)},{min(len(down), 4)},{min(crossed, 2)}",
            f"distance={distance > 0},{abs(distance).bit_length()}",
            f"path+target={path} {target.traits[0]}",
        ]


def _node(name: str, word: Word, traits: list[str]) -> Node:
    line = [word, *islice(word.ancestors(), _MAX_DEPTH)]
    return Node(name, word, line, [*traits, f"dep={word.dep}", f"depth={min(len(line), 5)}"])


def _event_traits(event: EventMention, word: Word) -> list[str]:
    return [
        f"{event.tense},{event.aspect}",
        f"tag={word.tag}",
        f"class={event.event_class}",
        f"lemma={word.lemma}",
        *(f"with={child.lower}" for child in word.kids("aux", "auxpass", "mark", "neg")[:3]),
    ]


def _time_traits(time: TimeMention, word: Word) -> list[str]:
    preposition = word.head.lower if word.head and word.dep == "pobj" else ""
    return [f"under={preposition}", f"type={time.type}", f"lemma={word.lemma}"]


def _both(source: Node, target: Node) -> list[str]:
    return [
        *(f"1:{trait}" for trait in source.traits),
        *(f"2:{trait}" for trait in target.traits),
        f"both={source.traits[0]} {target.traits[0]}",
        f"same={source.word.lemma == target.word.lemma}",
    ]


def _path(source: Node, target: Node) -> tuple[list[Word], list[Word]]:
    """Return the words up from the source and down to the target, less their common ancestor."""
    up = [word for word in source.line if word not in target.line]
    down = [word for word in reversed(target.line) if word not in source.line]
    return up, down


def step_of(word: Word) -> str:
    if word.dep == "advcl" and (marker := word.child("mark")):
        return f"advcl:{marker.lower}"
    return f"prep:{word.lower}" if word.dep == "prep" else word.dep
