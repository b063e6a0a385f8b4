"""`kg backup` and `kg restore`."""

from typing import TYPE_CHECKING

import click

from kg.cli.common import note, with_graph
from kg.cli.reporting import command, documents

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.command()
@click.argument("file")
@with_graph
def backup(graph: "KnowledgeGraph", file: str) -> None:
    """Write a whole collection, corrections included, to one file."""
    graph.backup(file)
    note(f"Wrote {documents(sum(graph.jobs.status().counts.values()))} to {file}.")


@click.command()
@click.argument("file")
@with_graph
def restore(graph: "KnowledgeGraph", file: str) -> None:
    """Fill an empty collection from a backup. Nothing is annotated again."""
    try:
        graph.restore(file)
    except KeyboardInterrupt:
        note("Interrupted. The same command goes on from here.")
        raise SystemExit(130) from None
    status = graph.jobs.status()
    note(f"Restored {documents(sum(status.counts.values()))} into {graph.collection!r}.")
    if status.stalled:
        note(f"{documents(status.waiting)} had not been ingested yet; `kg worker` does that.")
    if status.outdated:
        note(f"{command(graph, 'reannotate')} reads them again with this release's models.")
