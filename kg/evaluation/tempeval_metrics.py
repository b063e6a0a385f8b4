"""The TempEval-3 measures (UzZaman et al. 2013), summed over documents."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from kg.evaluation.tempeval_awareness import Link, TimeGraph
from kg.model import DOCUMENT_TIME, Annotations, EventMention, TimeMention

Mention = TypeVar("Mention", EventMention, TimeMention)


@dataclass(frozen=True, slots=True)
class Score:
    """Counts of what the system found and of what gold holds. Scores add up."""

    right: int = 0
    found: int = 0
    recalled: int = 0
    expected: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.right + other.right,
            self.found + other.found,
            self.recalled + other.recalled,
            self.expected + other.expected,
        )

    @property
    def precision(self) -> float:
        return 100 * self.right / self.found if self.found else 0.0

    @property
    def recall(self) -> float:
        return 100 * self.recalled / self.expected if self.expected else 0.0

    @property
    def f1(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0


def score_document(gold: Annotations, system: Annotations) -> dict[str, Score]:
    """Score one document. An attribute counts on any pair of spans that overlap."""
    times, events = align(gold.times, system.times), align(gold.events, system.events)

    def of_times(agree: Callable[[TimeMention, TimeMention], bool]) -> Score:
        right = sum(agree(*pair) for pair in times)
        return Score(right, len(system.times), right, len(gold.times))

    def of_events(agree: Callable[[EventMention, EventMention], bool]) -> Score:
        right = sum(agree(*pair) for pair in events)
        return Score(right, len(system.events), right, len(gold.events))

    gold_ids = {found.id: wanted.id for wanted, found in times}
    gold_ids |= {found.id: wanted.id for wanted, found in events}
    return {
        "time_strict": of_times(lambda a, b: (a.start, a.end) == (b.start, b.end)),
        "time_relaxed": of_times(lambda a, b: True),
        "time_type": of_times(lambda a, b: a.type == b.type),
        "time_value": of_times(lambda a, b: a.value == b.value),
        "event": of_events(lambda a, b: True),
        "event_class": of_events(lambda a, b: a.event_class == b.event_class),
        "temporal_awareness": _awareness(gold, system, gold_ids | {DOCUMENT_TIME: DOCUMENT_TIME}),
    }


def align(gold: Sequence[Mention], system: Sequence[Mention]) -> list[tuple[Mention, Mention]]:
    """Pair each gold mention with the first system mention that overlaps it and is still free."""
    pairs = []
    waiting = sorted(system, key=lambda mention: mention.start, reverse=True)
    for wanted in sorted(gold, key=lambda mention: mention.start):
        while waiting and waiting[-1].end <= wanted.start:
            waiting.pop()
        if waiting and waiting[-1].start < wanted.end:
            pairs.append((wanted, waiting.pop()))
    return pairs


def _awareness(gold: Annotations, system: Annotations, gold_ids: dict[str, str]) -> Score:
    def in_gold(name: str) -> str:
        return gold_ids.get(name, f"unmatched {name}")

    wanted = TimeGraph(Link(link.source, link.target, link.type) for link in gold.tlinks)
    found = TimeGraph(
        Link(in_gold(link.source), in_gold(link.target), link.type) for link in system.tlinks
    )
    return Score(
        sum(map(wanted.confirms, found.reduced)),
        len(found.reduced),
        sum(map(found.confirms, wanted.reduced)),
        len(wanted.reduced),
    )
