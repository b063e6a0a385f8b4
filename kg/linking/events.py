"""Keeps Event nodes and COREFERS_WITH edges in step with the chains that a method finds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from networkx.utils import UnionFind

from kg.coref.events import Days, IncrementalMethod, Link, Method
from kg.graph import Transaction
from kg.graph.statements.corrections import CHAIN_CORRECTIONS
from kg.graph.statements.events import (
    DELETE_EVENTS,
    MENTION_NEIGHBOURS,
    SINGLE_EVENTS,
    WRITE_EVENTS,
    NeighboursRow,
)
from kg.graph.statements.linking import LINKED_DOCUMENTS
from kg.linking.changes import Changes
from kg.linking.documents import load_documents
from kg.model.ids import mention_ids


class Edge(NamedTuple):
    source: str
    target: str
    score: float
    reason: str
    method: str


def link_events(tx: Transaction, method: Method, changes: Changes, *, complete: bool) -> None:
    """Cluster the touched mentions anew, and rewrite the events that come out different.

    A method that must see the whole collection runs only when that is `complete`.
    """
    links: list[Link] = []
    if complete and not isinstance(method, IncrementalMethod):
        documents = list(load_documents(tx, tx.column(LINKED_DOCUMENTS)).values())
        links = method.link(documents)
        changes.mentions.update(
            tx.scope + id
            for document in documents
            for id in mention_ids(document.key, document.annotations.events).values()
        )
    mentions = _component(tx, changes.mentions)
    if isinstance(method, IncrementalMethod):
        links = method.cluster(_stored_pairs(mentions))
    ids = {(row["document"], row["local_id"]): id for id, row in mentions.items()}
    edges = {Edge(ids[k.source], ids[k.target], k.score, k.reason, method.name) for k in links}
    for row in tx.rows(CHAIN_CORRECTIONS):
        targets = sorted(mentions.keys() & row["mentions"])
        if row["kind"] != "split-event":
            edges = _joined(edges, targets)
        else:
            edges = _separated(edges, targets)
    _write_differences(tx, mentions, edges, changes)
    changes.events.update(tx.value(SINGLE_EVENTS, documents=sorted(changes.documents)))


def _component(tx: Transaction, ids: set[str]) -> dict[str, NeighboursRow]:
    """Return the mentions, and all that are tied to them by pairs, links or corrections."""
    found: dict[str, NeighboursRow] = {}
    seen: set[str] = set()
    while ids:
        seen |= ids
        rows = tx.rows(MENTION_NEIGHBOURS, mentions=list(ids))
        found.update((row["id"], row) for row in rows)
        ids = {neighbour for row in rows for neighbour in row["neighbours"]} - seen
    return found


def _stored_pairs(mentions: Mapping[str, NeighboursRow]) -> list[Link]:
    keys = {id: (row["document"], row["local_id"]) for id, row in mentions.items()}
    return sorted(
        Link(keys[id], keys[other], score, reason, (Days(*days[:3]), Days(*days[3:])))
        for id, row in mentions.items()
        for other, score, reason, days in row["pairs"]
    )


def _chains(mentions: Iterable[str], edges: Iterable[Edge]) -> UnionFind:
    chains = UnionFind(mentions)
    for edge in edges:
        chains.union(edge.source, edge.target)
    return chains


def _joined(edges: set[Edge], mentions: list[str]) -> set[Edge]:
    chains = _chains(mentions, edges)
    firsts = sorted({chains[mention]: mention for mention in reversed(mentions)}.values())
    return edges | {Edge(a, b, 1.0, "merged by the user", "user") for a, b in pairwise(firsts)}


def _separated(edges: set[Edge], mentions: list[str]) -> set[Edge]:
    """Take mentions out of their chains, and keep the rest of each chain together."""
    for mention in mentions:
        cut = {edge for edge in edges if mention in (edge.source, edge.target)}
        ends = sorted(
            (edge.target if edge.source == mention else edge.source, edge) for edge in cut
        )
        reason = "both matched a mention that the user split off"
        edges = (edges - cut) | {
            Edge(a, b, min(one.score, other.score), reason, one.method)
            for (a, one), (b, other) in pairwise(ends)
        }
    return edges


def _write_differences(
    tx: Transaction, mentions: Mapping[str, NeighboursRow], edges: set[Edge], changes: Changes
) -> None:
    chains = _chains(mentions, edges)
    stored = {Edge(id, *link) for id, row in mentions.items() for link in row["links"]}
    altered = {chains[end] for edge in edges ^ stored for end in (edge.source, edge.target)}
    members: defaultdict[Any, list[str]] = defaultdict(list)
    for id in sorted(mentions):
        members[chains[id]].append(id)
    rewritten = {
        root: chain
        for root, chain in members.items()
        if root in altered or any(mentions[id]["event"] != chain[0] for id in chain)
    }
    dissolved = [
        id
        for chain in rewritten.values()
        for id in chain
        if mentions[id]["event"] or mentions[id]["links"]
    ]
    changes.times.update(tx.column(DELETE_EVENTS, mentions=dissolved))
    tx.run(
        WRITE_EVENTS,
        chains=list(rewritten.values()),
        links=[edge._asdict() for edge in sorted(edges) if chains[edge.source] in rewritten],
    )
    changes.events.update(chain[0] for chain in rewritten.values())
