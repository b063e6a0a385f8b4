"""Where the sources disagree with each other, or a document with itself."""

from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from kg.graph import Transaction
from kg.graph.statements.evidence import (
    CONTRADICTED_MENTIONS,
    DISPUTED_EVENTS,
    ORDERING_LINKS,
    DatesRow,
    OrderingLink,
)
from kg.model import Conflict, Event, Evidence, Mention
from kg.model.relations import ORDERED, TRUSTED, point_order
from kg.timeline.events import load_events, load_mentions
from kg.timeline.explanation import anchor_evidence
from kg.timeline.links import link_evidence, load_dates


def find_conflicts(tx: Transaction) -> list[Conflict]:
    """Disagreements among sources come first: they are the least likely to be a misreading."""
    return [*_between_sources(tx), *_cycles(tx), *_empty_intervals(tx)]


def _between_sources(tx: Transaction) -> Iterator[Conflict]:
    rows = tx.rows(DISPUTED_EVENTS)
    events = load_events(tx, (row["id"] for row in rows))
    for row in rows:
        event = events[row["id"]]
        if row["dates"]:
            claims = tuple(_date_claims(tx, event))
            yield Conflict("dates", f"{event.name}: the dates differ", (event.id,), claims)
        if figures := {id.removeprefix(tx.scope): texts for id, texts in row["figures"]}:
            claims = tuple(
                Evidence(", ".join(figures[m.id]), "figures", (m,))
                for m in event.mentions
                if m.id in figures
            )
            yield Conflict("figures", f"{event.name}: the figures differ", (event.id,), claims)
        if row["factuality"]:
            claims = tuple(Evidence(m.factuality, "factuality", (m,)) for m in event.mentions)
            yield Conflict("factuality", f"{event.name}: reported and denied", (event.id,), claims)


def _date_claims(tx: Transaction, event: Event) -> Iterator[Evidence]:
    rows = load_dates(tx, (tx.scope + mention.id for mention in event.mentions))
    for mention in event.mentions:
        if claim := _date_claim(rows[tx.scope + mention.id], mention):
            yield claim


def _date_claim(row: DatesRow, mention: Mention) -> Evidence | None:
    if row["anchor"] and row["anchor"]["basis"] != "presumed":
        return anchor_evidence(row["anchor"], mention)
    bounds = {"not before": row["earliest"]["day"], "not after": row["latest"]["day"]}
    claim = " and ".join(f"{words} {day}" for words, day in bounds.items() if day)
    return Evidence(claim, "narrow_bounds", (mention,)) if claim else None


def _cycles(tx: Transaction) -> Iterator[Conflict]:
    """Yield one cycle from each knot of links that puts an event before itself."""
    points = nx.DiGraph()
    for row in tx.rows(ORDERING_LINKS, trusted=TRUSTED):
        points.add_edges_from(point_order(row["first"], row["type"], row["second"]), link=row)
        points.add_edges_from(((e, "start"), (e, "end")) for e in (row["first"], row["second"]))
    for knot in nx.strongly_connected_components(points):
        inside = points.subgraph(knot).edges(data="link") if len(knot) > 1 else ()
        strict = sorted((a, b) for a, b, link in inside if link and link["type"] in ORDERED)
        if strict:
            source, target = strict[0]
            path = [source, *nx.shortest_path(points, target, source)]
            edges = (points.edges[edge] for edge in pairwise(path))
            yield _cycle(tx, [edge["link"] for edge in edges if edge])


def _cycle(tx: Transaction, links: list[OrderingLink]) -> Conflict:
    mentions = load_mentions(
        tx, {end for link in links for end in (link["source"], link["target"])}
    )
    claims = (
        link_evidence(
            link["source"],
            {
                "type": link["type"],
                "origin": link["origin"],
                "confidence": link["confidence"],
                "creation": None,
                "outgoing": True,
                "other": link["target"],
                "text": mentions[link["target"]].text,
            },
            mentions,
        )
        for link in links
    )
    events = dict.fromkeys(end for link in links for end in (link["first"], link["second"]))
    summary = f"{mentions[links[0]['source']].statement}: it would come before itself"
    ids = tuple(event.removeprefix(tx.scope) for event in events)
    return Conflict("cycle", summary, ids, tuple(claims))


def _empty_intervals(tx: Transaction) -> Iterator[Conflict]:
    rows = load_dates(tx, tx.column(CONTRADICTED_MENTIONS))
    linked = {link["other"] for row in rows.values() for link in row["links"]}
    mentions = load_mentions(tx, rows.keys() | linked)
    for id, row in rows.items():
        own = _date_claim(row, mentions[id])
        claims = [own] if own else []
        claims += [link_evidence(id, link, mentions) for link in row["links"]]
        summary = f"{mentions[id].statement}: no day fits all that is said of it"
        event = row["event"].removeprefix(tx.scope)
        yield Conflict("empty interval", summary, (event,), tuple(claims))
