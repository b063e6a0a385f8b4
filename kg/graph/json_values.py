"""The driver's values as plain JSON. Keys that start with "_" are the graph's, not properties."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from neo4j.graph import Node, Path, Relationship
from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time


def json_ready(value: Any) -> Any:
    match value:
        case Node():
            return _map(value.items()) | {"_id": value.element_id, "_labels": sorted(value.labels)}
        case Relationship():
            start, end = (node.element_id if node is not None else None for node in value.nodes)
            ends = {"_id": value.element_id, "_type": value.type, "_start": start, "_end": end}
            return _map(value.items()) | ends
        case Path():
            steps = zip(value.relationships, value.nodes[1:], strict=True)
            return json_ready([value.start_node, *(part for step in steps for part in step)])
        case Date() | DateTime() | Time() | Duration():
            return value.iso_format()
        case Point():
            return {"srid": value.srid, "coordinates": json_ready(list(value))}
        case Mapping():
            return _map(value.items())
        case list():
            return [json_ready(item) for item in value]
        case bytes() | bytearray():
            return f"({len(value):,} bytes)"
        case float() if not math.isfinite(value):
            return str(value)
    return value


def _map(items: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Leave out the packed annotations, which only chronokg can read."""
    return {k: json_ready(v) for k, v in sorted(items) if not isinstance(v, bytes | bytearray)}
