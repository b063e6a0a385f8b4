"""`kg query`."""

import csv
import json
import sys
from typing import TYPE_CHECKING, Any

import click

from kg.cli.common import note, print_json, print_table, with_graph
from kg.errors import UsageError

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.command()
@click.argument("cypher", metavar="CYPHER|NAME", required=False)
@click.option(
    "--param",
    "-p",
    "parameters",
    metavar="KEY=VALUE",
    multiple=True,
    help="The value of $KEY: a JSON number, list or the like, else text. May be repeated.",
)
@click.option(
    "--format", type=click.Choice(["table", "json", "csv"]), default="table", show_default=True
)
@click.option("--list", "list_examples", is_flag=True, help="List the examples.")
@with_graph
def query(
    graph: "KnowledgeGraph",
    cypher: str | None,
    parameters: tuple[str, ...],
    format: str,
    list_examples: bool,
) -> None:
    """Run read-only Cypher, or an example by its name; "-" reads it from standard input.

    A query sees the whole database. $collection holds the name of the chosen collection.
    """
    if list_examples:
        rows = _examples()
    elif cypher is None:
        raise UsageError("give some Cypher or an example's name; `kg query --list` shows those")
    else:
        values = dict(map(_parameter, parameters))
        rows = graph.query(sys.stdin.read() if cypher == "-" else cypher, values)

    if format == "json":
        print_json(rows)
    elif not rows:
        note("No rows.")
    elif format == "csv":
        _print_csv(rows)
    else:
        print_table(list(rows[0]), ([*map(_cell, row.values())] for row in rows))


def _examples() -> list[dict[str, Any]]:
    from kg.graph.examples import examples

    return [
        {"name": each.name, "parameters": list(each.parameters), "description": each.description}
        for each in examples()
    ]


def _parameter(assignment: str) -> tuple[str, Any]:
    key, equals, text = assignment.partition("=")
    if not key or not equals:
        raise UsageError(f"{assignment!r} is no parameter; write it as KEY=VALUE")
    try:
        value = json.loads(text)
    except ValueError:
        return key, text
    # An id such as 12e45678 is no number, although JSON would read it as one.
    return key, text if isinstance(value, float) and repr(value) != text else value


def _cell(value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "; ".join(value)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict | bool) else value


def _print_csv(rows: list[dict[str, Any]]) -> None:
    from kg.export.csv import inert

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(inert, rows[0]))
    writer.writerows([inert(_cell(value)) for value in row.values()] for row in rows)
