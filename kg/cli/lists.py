"""`kg entities`, `kg documents` and `kg collections`."""

from typing import TYPE_CHECKING

import click

import kg
from kg.cli.common import format_option, print_json, print_table, with_graph

if TYPE_CHECKING:
    from kg import KnowledgeGraph

_STATES = ("queued", "running", "done", "duplicate", "failed")


@click.command()
@click.argument("text", required=False)
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Keep the first N.")
@format_option
@with_graph
def entities(graph: "KnowledgeGraph", text: str | None, limit: int | None, format: str) -> None:
    """List entities, those with most events first; with TEXT, those that have it in a name."""
    found = graph.entities(text, limit=limit)
    if format == "json":
        print_json(found)
        return
    rows = (
        (
            entity.events,
            entity.name + (" [corrected by user]" if entity.corrected else ""),
            entity.type.lower(),
            "; ".join(alias for alias in entity.aliases if alias != entity.name),
        )
        for entity in found
    )
    print_table(("Events", "Name", "Type", "Also called"), rows)


@click.command()
@click.option("--undated", is_flag=True, help="Only those with no date.")
@click.option("--state", type=click.Choice(_STATES), help="Only those in this state.")
@format_option
@with_graph
def documents(graph: "KnowledgeGraph", undated: bool, state: str | None, format: str) -> None:
    """List documents, with their dates and states."""
    found = graph.documents(undated=undated, state=state)
    if format == "json":
        print_json(found)
        return
    rows = (
        (
            record.date or "undated",
            record.date_origin,
            "out of date" if record.outdated and record.state == "done" else record.state,
            record.id,
            record.error
            or (f"same as {record.duplicate_of}" if record.duplicate_of else record.title),
        )
        for record in found
    )
    print_table(("Date", "Dated by", "State", "Id", "Title or problem"), rows)


@click.command()
@format_option
def collections(format: str) -> None:
    """List collections."""
    with kg.KnowledgeGraph() as graph:
        found = graph.collections()
    if format == "json":
        print_json(found)
    else:
        print_table(
            ("Name", "Documents", "Method"), ((c.name, c.documents, c.method) for c in found)
        )
