"""The options and the kinds of output that commands share."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from importlib import import_module
from typing import TYPE_CHECKING, Any

import click
import msgspec

import kg

if TYPE_CHECKING:
    from kg.model import Correction

SHORT_ID = 8
"""This much of an event's id is shown; commands take any start of one."""

format_option = click.option(
    "--format", type=click.Choice(["table", "json"]), default="table", show_default=True
)


def with_graph(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the option --collection, and that collection as its first argument."""

    @click.option(
        "--collection",
        "-c",
        metavar="NAME",
        default="default",
        envvar="KG_COLLECTION",
        show_default=True,
        help="The case or project.",
    )
    @wraps(command)
    def opened(collection: str, **arguments: Any) -> None:
        _import_driver_alone()
        with kg.KnowledgeGraph(collection) as graph:
            command(graph, **arguments)

    return opened


def _import_driver_alone() -> None:
    """Neo4j's driver imports these if it can, which takes longer than a whole timeline."""
    hidden = [name for name in ("numpy", "pandas", "pyarrow") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("kg.graph")
    finally:
        for name in hidden:
            del sys.modules[name]


def safe(text: object) -> str:
    """Return one line that cannot drive the terminal."""
    from kg.export.safe_text import one_line

    return one_line("" if text is None else str(text))


def note(message: object) -> None:
    click.echo(safe(message), err=True)


def confirm(correction: "Correction") -> None:
    note(f"Correction {correction.number}: {correction.description}")


def print_json(value: object) -> None:
    # In ASCII, so that no control character of a document reaches the terminal.
    click.echo(json.dumps(msgspec.to_builtins(value, enc_hook=str), indent=2))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.cells import cell_len

    cells = [list(header), *([safe(value) for value in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        padded = (cell + " " * (w - cell_len(cell)) for cell, w in zip(row, widths, strict=True))
        click.secho("  ".join(padded).rstrip(), bold=number == 0 or None)
