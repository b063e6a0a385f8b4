"""What a TLINK means. Bounds, cycles and order, in Python and in Cypher, all follow from here."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypedDict

LIKELY = 0.5
"""A TLINK to a time needs this confidence to anchor its event."""
TRUSTED = 0.7
"""A TLINK needs this confidence to carry bounds and to prove an order."""

INVERSES = {
    "AFTER": "BEFORE",
    "IAFTER": "IBEFORE",
    "INCLUDES": "IS_INCLUDED",
    "DURING_INV": "DURING",
    "BEGUN_BY": "BEGINS",
    "ENDED_BY": "ENDS",
}
"""The relations that are stored the other way round."""
ORDERED = ("BEFORE", "IBEFORE")
SYMMETRIC = ("SIMULTANEOUS", "IDENTITY")
STORED = (*INVERSES.values(), *SYMMETRIC)

Point = tuple[str, Literal["start", "end"]]
"""One end of an event or a time."""


def point_order(source: str, relation: str, target: str) -> Iterator[tuple[Point, Point]]:
    """Yield each two points of which the link says that the first is not after the second."""
    if relation in ORDERED:
        yield (source, "end"), (target, "start")
        return
    yield (target, "start"), (source, "start")
    yield (source, "end"), (target, "end")
    if relation in (*SYMMETRIC, "BEGINS"):
        yield (source, "start"), (target, "start")
    if relation in (*SYMMETRIC, "ENDS"):
        yield (target, "end"), (source, "end")


class Meaning(TypedDict):
    """What a link says of one of its ends, given the other."""

    floor: bool
    """It starts no earlier than the other."""
    ceiling: bool
    """It ends no later than the other."""
    apart: bool
    """One is over when the other starts."""


def _meaning(relation: str, own: str, other: str) -> Meaning:
    order = list(point_order("source", relation, "target"))
    return Meaning(
        floor=any(first[0] == other and second == (own, "start") for first, second in order),
        ceiling=any(first == (own, "end") and second[0] == other for first, second in order),
        apart=relation in ORDERED,
    )


MEANINGS = {
    relation: {
        "true": _meaning(relation, "source", "target"),
        "false": _meaning(relation, "target", "source"),
    }
    for relation in STORED
}
"""For Cypher: `$meanings[link.type][toString(startNode(link) = mention)]`."""


def after_predecessors(ids: list[str], earlier: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """Keep the order, but move each event's predecessors before it. A cycle is cut where met."""
    places = {id: place for place, id in enumerate(ids)}
    unvisited = set(ids)
    stack = [(id, False) for id in reversed(ids)]
    while stack:
        id, ready = stack.pop()
        if ready:
            yield id
        elif id in unvisited:
            unvisited.remove(id)
            first = sorted(unvisited.intersection(earlier.get(id, ())), key=places.__getitem__)
            stack += [(id, True), *((other, False) for other in reversed(first))]
