"""A timeline as the objects that notebooks work with."""

from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import TYPE_CHECKING, Any

from kg.errors import SetupError
from kg.export.rows import EVENT_COLUMNS, event_rows
from kg.export.wording import entity_name
from kg.model import Entity, Event, Timeline

if TYPE_CHECKING:
    import networkx
    import pandas
    import py2neo

_NOTEBOOK_ROWS = 200


def to_dataframe(timeline: Timeline) -> "pandas.DataFrame":
    """Return a row for each event, with the columns of the CSV export."""
    frame = _optional("pandas").DataFrame(event_rows(timeline), columns=list(EVENT_COLUMNS))
    # Seconds, since nanoseconds reach back only to 1677.
    return frame.astype({"earliest": "datetime64[s]", "latest": "datetime64[s]", "page": "Int64"})


def to_networkx(timeline: Timeline) -> "networkx.DiGraph[str]":
    """Return the entity, its events, their mentions and documents.

    Nodes have a `label` and edges a `type`. NEXT leads from each dated event to the next row.
    """
    import networkx

    graph: networkx.DiGraph[str] = networkx.DiGraph(name=entity_name(timeline))
    for key, label, properties in _nodes(timeline):
        known = {name: value for name, value in properties.items() if value is not None}
        graph.add_node(key, label=label, **known)
    graph.add_edges_from((start, end, {"type": kind}) for start, end, kind in _edges(timeline))
    return graph


def to_subgraph(timeline: Timeline) -> "py2neo.Subgraph":
    """Return the graph of `to_networkx` as py2neo's nodes and relationships."""
    neo = _optional("py2neo")
    nodes = {key: neo.Node(label, **properties) for key, label, properties in _nodes(timeline)}
    edges = [neo.Relationship(nodes[a], kind, nodes[b]) for a, b, kind in _edges(timeline)]
    return neo.Subgraph(nodes.values(), edges)


def notebook_html(timeline: Timeline) -> str:
    from kg.export.html import table

    return table(timeline, _NOTEBOOK_ROWS)


def _optional(package: str) -> ModuleType:
    try:
        return import_module(package)
    except ImportError as error:
        remedy = f"install it with: pip install {package}"
        raise SetupError(f"this needs {package}; {remedy}") from error


def _nodes(timeline: Timeline) -> Iterator[tuple[str, str, dict[str, Any]]]:
    if entity := timeline.entity:
        yield _entity_key(entity), "Entity", {"name": entity.name, "type": entity.type}
    for position, event in enumerate(timeline.events):
        yield event.id, "Event", _event_properties(event) | {"position": position}
        for number, mention in enumerate(event.mentions):
            report = {"quote": mention.quote, "file": mention.source, "page": mention.page}
            yield f"{event.id}/{number}", "EventMention", {"name": mention.text, **report}
            about = {"id": mention.document, "date": mention.published, "source": mention.source}
            yield f"document:{mention.document}", "Document", {"name": mention.title, **about}


def _event_properties(event: Event) -> dict[str, Any]:
    return {
        "id": event.id,
        "name": event.name,
        "date": event.date,
        "earliest": event.earliest and event.earliest.isoformat(),
        "latest": event.latest and event.latest.isoformat(),
        "factuality": event.factuality,
        "marks": "; ".join(event.marks),
        "sources": event.sources,
    }


def _edges(timeline: Timeline) -> Iterator[tuple[str, str, str]]:
    for event in timeline.events:
        if timeline.entity:
            yield event.id, _entity_key(timeline.entity), "INVOLVES"
        for number, mention in enumerate(event.mentions):
            yield f"{event.id}/{number}", event.id, "MENTION_OF"
            yield f"{event.id}/{number}", f"document:{mention.document}", "IN_DOCUMENT"
    dated = [event.id for event in timeline.events if event.earliest or event.latest]
    yield from ((earlier, later, "NEXT") for earlier, later in pairwise(dated))


def _entity_key(entity: Entity) -> str:
    return f"entity:{entity.name}"
