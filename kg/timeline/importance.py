"""Chooses the facts that matter most, spread over the story."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from math import exp, log1p

from kg.graph import Transaction
from kg.graph.statements.timeline import DAY_COUNTS, STANDINGS, DayCount, Standing
from kg.model import Interval
from kg.model.words import stems

_DAY = len("2021-06-07")
_LOOKING_BACK = 3
"""A report that comes this many days after an event shows that it is still remembered."""
_SAME_WORDS = 0.6
_CROWDING, _CROWDING_DAYS = 1.0, 3.0
"""What a fact loses beside a chosen one, and the days over which that fades."""
WEIGHTS = {
    "sources": 1.0,
    "weight": 1.0,
    "stated": 0.5,
    "happened": 0.5,
    "central": 0.5,
    "dated": 1.0,
    "day's documents": 1.0,
    "day remembered": 0.5,
    "day named": 0.5,
    "day written": 1.0,
}
"""Tuned on four people's timelines, so kept to round numbers."""


@dataclass(frozen=True)
class Candidate:
    id: str
    day: int | None
    words: frozenset[str]
    signs: Mapping[str, float]


def most_important(
    tx: Transaction, events: Sequence[str], entities: Sequence[str], count: int
) -> set[str]:
    standings = tx.value(STANDINGS, events=list(events), entities=list(entities))
    days = sorted({day for standing in standings if (day := _day(standing))})
    return pick(candidates(standings, tx.rows(DAY_COUNTS, days=days)), count)


def candidates(standings: Sequence[Standing], counts: Sequence[DayCount]) -> list[Candidate]:
    """Reports of one fact are not always found to be one, so its whole day speaks for it."""
    by_day = {count["day"]: count for count in counts}
    telling: defaultdict[str | None, set[str]] = defaultdict(set)
    remembering: defaultdict[str | None, set[str]] = defaultdict(set)
    for standing in standings:
        if day := _day(standing):
            telling[day].update(standing["documents"])
            remembering[day].update(
                later
                for later in standing["published"]
                if Interval.of(later).days_from(Interval.of(day)) >= _LOOKING_BACK and later > day
            )

    def candidate(standing: Standing) -> Candidate:
        day = _day(standing)
        count = by_day.get(day or "")
        signs = {
            "sources": log1p(standing["sources"]),
            "weight": standing["weight"],
            "stated": standing["basis"] in ("stated", "user"),
            "happened": standing["factuality"] == "happened",
            "central": standing["central"],
            "dated": standing["date"] is not None,
            "day's documents": log1p(len(telling[day])),
            "day remembered": log1p(len(remembering[day])),
            "day named": log1p(count["naming"] if count else 0),
            "day written": log1p(count["written"] if count else 0),
        }
        first = Interval.of(day).earliest if day else None
        words = frozenset(stems(standing["name"]))
        return Candidate(standing["id"], first.toordinal() if first else None, words, signs)

    return [candidate(standing) for standing in standings]


def pick(
    candidates: Sequence[Candidate], count: int, weights: Mapping[str, float] = WEIGHTS
) -> set[str]:
    """Take the best again and again. Each choice can only lower the rest, so few are rescored."""
    queue = [
        (-sum(weights[name] * value for name, value in candidate.signs.items()), place, 0)
        for place, candidate in enumerate(candidates)
    ]
    heapify(queue)
    chosen: list[Candidate] = []
    while queue and len(chosen) < count:
        cost, place, compared = heappop(queue)
        candidate, newer = candidates[place], chosen[compared:]
        if not newer:
            chosen.append(candidate)
        elif not any(_repeats(candidate, other) for other in newer):
            cost += sum(_crowding(candidate, other) for other in newer)
            heappush(queue, (cost, place, len(chosen)))
    return {candidate.id for candidate in chosen}


def _day(standing: Standing) -> str | None:
    return standing["date"] if len(standing["date"] or "") == _DAY else None


def _crowding(one: Candidate, other: Candidate) -> float:
    if one.day is None or other.day is None:
        return 0
    return _CROWDING * ((one.day == other.day) + exp(-abs(one.day - other.day) / _CROWDING_DAYS))


def _repeats(one: Candidate, other: Candidate) -> bool:
    """The same words tell the same fact, unless they are of days far apart."""
    apart = one.day and other.day and abs(one.day - other.day) > _LOOKING_BACK
    return not apart and len(one.words & other.words) > _SAME_WORDS * len(one.words | other.words)
