"""`kg ingest`."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from kg.cli.common import with_graph
from kg.cli.reporting import showing_progress, summarise

if TYPE_CHECKING:
    from kg import KnowledgeGraph

_COLUMNS = ("text", "date", "title", "id")

background_option = click.option(
    "--background", is_flag=True, help="Leave the work to a worker, and return once it is accepted."
)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options that become `date`, `day_first` and `columns`."""

    @wraps(command)
    def with_columns(*graph: Any, **arguments: Any) -> None:
        named = {kind: arguments.pop(f"{kind}_column") for kind in _COLUMNS}
        command(*graph, columns={kind: name for kind, name in named.items() if name}, **arguments)

    options = [
        click.option("--date", help="The date of files that have none."),
        click.option("--day-first/--month-first", default=None, help="How to read 03/04/2020."),
        *(
            click.option(
                f"--{kind}-column", metavar="NAME", help=f"A table's column for the {kind}."
            )
            for kind in _COLUMNS
        ),
    ]
    decorated: Callable[..., None] = with_columns
    for option in reversed(options):
        decorated = option(decorated)
    return decorated


@click.command()
@click.argument("paths", nargs=-1, required=True)
@reading_options
@background_option
@click.option("--no-worker", is_flag=True, help="With --background, start no local worker.")
@with_graph
def ingest(
    graph: "KnowledgeGraph",
    paths: tuple[str, ...],
    background: bool,
    no_worker: bool,
    **reading: Any,
) -> None:
    """Read, annotate, store and link files and folders; "-" is standard input."""
    if no_worker and not background:
        raise click.UsageError("--no-worker goes with --background")
    with showing_progress("Nothing is lost: the same command goes on from here.") as progress:
        records = graph.ingest(
            *paths, background=background, start_worker=not no_worker, progress=progress, **reading
        )
    summarise(graph, records)
