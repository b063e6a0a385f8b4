"""Which of two events came first, worked out on demand: the closure of BEFORE is never stored."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

import networkx as nx

from kg.graph import Transaction
from kg.graph.statements.evidence import DatesRow, LinkEnd
from kg.model import Event, Evidence, Order
from kg.model.relations import Point, point_order
from kg.timeline.events import load_mentions
from kg.timeline.explanation import date_evidence
from kg.timeline.links import link_evidence, load_dates

Relation = Literal["before", "after", "overlapping", "unknown"]
_MOST_MENTIONS = 5000
"""The search along TLINKs stops after this many."""


def order_events(tx: Transaction, first: Event, second: Event) -> Order:
    if first.id == second.id:
        return Order(first, second, "overlapping", (Evidence("they are one event", "identity"),))
    by_dates = _by_dates(tx, first, second)
    by_links = _by_links(tx, first, second)
    if by_dates and by_links and by_dates[0] != by_links[0]:
        if "presumed" in (first.basis, second.basis):
            return Order(first, second, *by_links)
        note = Evidence("the dates and the links contradict each other", "conflict")
        return Order(first, second, "unknown", (note, *by_dates[1], *by_links[1]))
    return Order(first, second, *(by_links or by_dates or ("unknown", ())))


def _by_dates(
    tx: Transaction, first: Event, second: Event
) -> tuple[Relation, tuple[Evidence, ...]] | None:
    relations: dict[Relation, tuple[Event, Event]] = {
        "before": (first, second),
        "after": (second, first),
    }
    for relation, (earlier, later) in relations.items():
        if earlier.latest and later.earliest and earlier.latest < later.earliest:
            claim = f"one is over by {earlier.latest}; the other starts {later.earliest} or later"
            reasons = (*date_evidence(tx, earlier), *date_evidence(tx, later))
            return relation, (Evidence(claim, "dates"), *reasons)
    return None


def _by_links(
    tx: Transaction, first: Event, second: Event
) -> tuple[Relation, tuple[Evidence, ...]] | None:
    points = _points_around(tx, first, second)
    one, other = tx.scope + first.id, tx.scope + second.id
    before = _chain(points, (one, "end"), (other, "start"))
    after = _chain(points, (other, "end"), (one, "start"))
    if before and after:
        note = Evidence("the links contradict each other", "conflict")
        return "unknown", (note, *_evidence(tx, before + after))
    if before or after:
        return "before" if before else "after", tuple(_evidence(tx, before or after))
    starts_in_time = _chain(points, (one, "start"), (other, "end"))
    ends_in_time = _chain(points, (other, "start"), (one, "end"))
    if starts_in_time and ends_in_time:
        return "overlapping", tuple(_evidence(tx, starts_in_time + ends_in_time))
    return None


def _points_around(tx: Transaction, *events: Event) -> nx.DiGraph:
    """Follow TLINKs outwards, and from each mention to the other reports of its event."""
    rows: dict[str, DatesRow] = {}
    frontier = {tx.scope + mention.id for event in events for mention in event.mentions}
    seen: set[str] = set()
    while frontier and len(rows) < _MOST_MENTIONS:
        seen |= frontier
        found = load_dates(tx, sorted(frontier))
        rows |= found
        frontier = {link["other"] for row in found.values() for link in row["links"]}
        frontier = frontier.union(*(row["same"] for row in found.values())) - seen

    points = nx.DiGraph()
    for id, row in rows.items():
        points.add_edge((row["event"], "start"), (row["event"], "end"))
        for link in row["links"]:
            other = rows.get(link["other"])
            if link["outgoing"] and other and other["event"] != row["event"]:
                edges = point_order(row["event"], link["type"], other["event"])
                points.add_edges_from(edges, step=(id, link))
    return points


def _chain(points: nx.DiGraph, source: Point, target: Point) -> list[tuple[str, LinkEnd]]:
    if source not in points or target not in points or not nx.has_path(points, source, target):
        return []
    edges = (points.edges[edge] for edge in pairwise(nx.shortest_path(points, source, target)))
    return [edge["step"] for edge in edges if edge]


def _evidence(tx: Transaction, steps: list[tuple[str, LinkEnd]]) -> Iterator[Evidence]:
    mentions = load_mentions(tx, {end for id, link in steps for end in (id, link["other"])})
    yield from dict.fromkeys(link_evidence(id, link, mentions) for id, link in steps)
