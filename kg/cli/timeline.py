"""`kg timeline`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from kg.cli.common import SHORT_ID, note, with_graph
from kg.errors import UsageError
from kg.export import FORMATS
from kg.model import Basis, Factuality
from kg.model.timeline import Review

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.command()
@click.argument("entity", nargs=-1)
@click.option("--beside", metavar="ENTITY", multiple=True, help="Add the facts of this one too.")
@click.option("--document", metavar="FILE", help="Keep what this document or folder tells of.")
@click.option("--about", metavar="TEXT", help="Keep what is on this subject.")
@click.option("--place", metavar="NAME", help="Keep what happened there.")
@click.option("--from", "start", metavar="DATE", help="Leave out what was over before this.")
@click.option("--to", "end", metavar="DATE", help="Leave out what began after this.")
@click.option("--word", help="Keep events with this in a quote.")
@click.option(
    "--factuality",
    type=click.Choice(get_args(Factuality)),
    multiple=True,
    help="Keep these; may be repeated.",
)
@click.option(
    "--basis",
    type=click.Choice(get_args(Basis)),
    multiple=True,
    help="Keep dates of this origin, and your own; may be repeated.",
)
@click.option(
    "--min-sources", type=click.IntRange(1), default=1, help="Independent ones, at least."
)
@click.option("--reported-by", metavar="DATE", help="Keep what was published by then.")
@click.option("--tag", help="Keep events with this tag.")
@click.option("--review", type=click.Choice(get_args(Review)), help="Keep these rows.")
@click.option("--all", is_flag=True, help="Show every event, and not only facts.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="Keep the N that matter most.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Keep the first N.")
@click.option(
    "--quotes", type=click.IntRange(0), metavar="N", help="In the table, N at most a row."
)
@click.option("--format", type=click.Choice(["table", *FORMATS]), help="[default: table]")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, by default in the format of its suffix.",
)
@with_graph
def timeline(
    graph: "KnowledgeGraph",
    entity: tuple[str, ...],
    quotes: int | None,
    format: str | None,
    output: Path | None,
    **filters: Any,
) -> None:
    """Show what happened to an entity, and when.

    ENTITY is any of its names, or a phrase such as "the union's members". With several, the events
    in which all take part. With none, the chronology of the whole collection.
    """
    if not output and format in FORMATS and FORMATS[format].binary and sys.stdout.isatty():
        raise UsageError(f"{format} is not for a terminal; name a file with --output")
    filters["all"] |= format == "semeval"  # That task chooses among all events in its own way.
    found = graph.timeline(*entity, **filters)
    if output:
        found.save(output, format)
    elif format and format != "table":
        click.echo(found.export(format), nl=False)
    else:
        from kg.export.terminal import print_timeline

        events = tuple(replace(event, id=event.id[:SHORT_ID]) for event in found.events)
        print_timeline(replace(found, events=events), quotes)
    if found.entity and found.namesakes:
        others = ", ".join(f"{other.name} ({other.events})" for other in found.namesakes)
        note(f"This is {found.entity.name}. “{entity[0]}” also fits, with their events: {others}.")
    if found.waiting:
        note(f"Incomplete: documents still waiting: {found.waiting}. See `kg status`.")
