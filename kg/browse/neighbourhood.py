"""What lies around one node of the graph, a few neighbours at a time."""

from dataclasses import dataclass
from typing import Any

from kg.errors import NotFoundError, UsageError
from kg.graph import Transaction
from kg.graph.json_values import json_ready
from kg.graph.statements.timeline import NEIGHBOURHOOD
from kg.timeline.events import find_mention
from kg.timeline.targets import find_entity


@dataclass(frozen=True)
class Neighbourhood:
    """Nodes and edges are written as in the rows of a query."""

    centre: dict[str, Any]
    paths: list[list[dict[str, Any]]]
    """Each is an edge and its two ends."""
    total: int
    next_offset: int | None


def read_neighbourhood(
    tx: Transaction,
    entity: str | None = None,
    event: str | None = None,
    node: str | None = None,
    limit: int = 10,
    offset: int = 0,
) -> Neighbourhood:
    """The centre is an entity by name, an event by id, or any node by its `_id`."""
    if entity:
        key = f"{tx.scope}{find_entity(tx, entity).id}"
    elif event:
        key = find_mention(tx, event)["event"]
    elif node:
        key = None
    else:
        raise UsageError("name an entity, an event or a node")
    rows = tx.rows(NEIGHBOURHOOD, key=key, node=node or "", limit=limit, offset=offset)
    if not rows:
        raise NotFoundError("this node is no longer in the collection; load the graph again")
    centre, paths, total = json_ready([rows[0]["centre"], rows[0]["paths"], rows[0]["total"]])
    return Neighbourhood(centre, paths, total, offset + limit if offset + limit < total else None)
