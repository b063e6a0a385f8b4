"""Temporal awareness (UzZaman and Allen 2011), as TempEval-3's scorer counts it.

Each side's links are reduced by dropping, in order, those that earlier ones entail. A link that
contradicts earlier ones stays in the count and adds nothing to the closure. A reduced link is right
if the other side states or entails it.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[str, int]
"""An entity, and 0 for its start or 1 for its end."""
Constraint = tuple[Point, Point, bool]
"""The first point is not after the second; and whether it is strictly before."""


class Link(NamedTuple):
    source: str
    target: str
    type: str


# Capitals are the source's start and end, small letters the target's.
_DEFINITIONS = {
    "BEFORE": "E<s",
    "IBEFORE": "E=s",
    "INCLUDES": "S<s e<E",
    "BEGINS": "S=s E<e",
    "ENDS": "s<S E=e",
    "SIMULTANEOUS": "S=s E=e",
}
_INVERSES = {
    "AFTER": "BEFORE",
    "IAFTER": "IBEFORE",
    "IS_INCLUDED": "INCLUDES",
    "BEGUN_BY": "BEGINS",
    "ENDED_BY": "ENDS",
}
_SAME_TIME = ("SIMULTANEOUS", "IDENTITY", "DURING", "DURING_INV")


class TimeGraph:
    """The closure of a document's links over the start and end points of its entities."""

    def __init__(self, links: Iterable[Link]) -> None:
        self.reduced: list[Link] = []
        # For each point, those that are not before it, and whether they are strictly after.
        self._later: defaultdict[Point, dict[Point, bool]] = defaultdict(dict)
        stated = dict.fromkeys(map(_canonical, links))
        self._stated = set(stated)
        for link in stated:
            self._add(link)

    def confirms(self, link: Link) -> bool:
        link = _canonical(link)
        return link in self._stated or self._entails(link)

    def _add(self, link: Link) -> None:
        for entity in (link.source, link.target):
            if (entity, 0) not in self._later:
                self._constrain((entity, 0), (entity, 1), True)
        if self._entails(link):
            return
        self.reduced.append(link)
        constraints = _constraints(link)
        if not any(self._holds(second, first, not strict) for first, second, strict in constraints):
            for constraint in constraints:
                self._constrain(*constraint)

    def _entails(self, link: Link) -> bool:
        constraints = _constraints(link)
        return bool(constraints) and all(self._holds(*each) for each in constraints)

    def _holds(self, first: Point, second: Point, strict: bool) -> bool:
        known = self._later.get(first, {}).get(second)
        return known is not None and known >= strict

    def _constrain(self, first: Point, second: Point, strict: bool) -> None:
        for point in (first, second):
            self._later[point].setdefault(point, False)
        onward = list(self._later[second].items())
        for later in self._later.values():
            if (up_to := later.get(first)) is not None:
                for point, beyond in onward:
                    later[point] = later.get(point) or up_to or strict or beyond


def _canonical(link: Link) -> Link:
    if link.type in _SAME_TIME:
        return Link(min(link.source, link.target), max(link.source, link.target), "SIMULTANEOUS")
    return Link(link.target, link.source, _INVERSES[link.type]) if link.type in _INVERSES else link


def _constraints(link: Link) -> list[Constraint]:
    source, target, relation = link
    points = {"S": (source, 0), "E": (source, 1), "s": (target, 0), "e": (target, 1)}
    constraints = []
    for term in _DEFINITIONS.get(relation, "").split():
        first, second = points[term[0]], points[term[2]]
        constraints.append((first, second, term[1] == "<"))
        if term[1] == "=":
            constraints.append((second, first, False))
    return constraints
