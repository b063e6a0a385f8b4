"""`kg ingest`."""

from collections import Counter
from typing import TYPE_CHECKING

import click

from kg.cli.common import note, with_graph

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.command()
@click.argument("paths", nargs=-1, required=True)
@click.option("--date", help="The date of files that have none.")
@click.option("--day-first/--month-first", default=None, help="How to read 03/04/2020.")
@with_graph
def ingest(
    graph: "KnowledgeGraph", paths: tuple[str, ...], date: str | None, day_first: bool | None
) -> None:
    """Read, annotate, store and link files and folders; "-" is standard input."""
    records = graph.ingest(*paths, date=date, day_first=day_first)
    states = Counter(record.state for record in records)
    for record in records:
        if record.error:
            note(f"kg: {record.source}: {record.error}")
    note(", ".join(f"{count} {state}" for state, count in states.items()))
    if states["failed"]:
        raise SystemExit(1)
