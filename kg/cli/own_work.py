"""The commands by which users add their own facts and words, and review rows."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from kg.cli.common import confirm, with_graph
from kg.model import Factuality

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.command("add-event")
@click.argument("text")
@click.option("--date", help='A day, a month or a year, or a phrase such as "early 2019".')
@click.option("--entity", "entities", metavar="NAME", multiple=True, help="May be repeated.")
@click.option("--document", metavar="FILE", help="Where the quote stands.")
@click.option("--quote", metavar="TEXT", help="The words that bear it out.")
@with_graph
def add_event(graph: "KnowledgeGraph", text: str, **details: Any) -> None:
    """Add a fact of your own."""
    confirm(graph.corrections.add_event(text, **details))


@click.command("add-quote")
@click.argument("event")
@click.argument("document")
@click.argument("quote")
@with_graph
def add_quote(graph: "KnowledgeGraph", event: str, document: str, quote: str) -> None:
    """Make some words of a document a further quote for an event."""
    confirm(graph.corrections.add_quote(event, document, quote))


@click.command("edit-event")
@click.argument("event")
@click.option("--name", metavar="TEXT", help="What the row says.")
@click.option("--add-entity", "add_entities", metavar="NAME", multiple=True)
@click.option("--remove-entity", "remove_entities", metavar="NAME", multiple=True)
@click.option("--factuality", type=click.Choice(get_args(Factuality)))
@click.option("--note", metavar="TEXT", help="An empty one removes the note.")
@with_graph
def edit_event(graph: "KnowledgeGraph", event: str, **changes: Any) -> None:
    """Change a row's words, parties, factuality or note. `kg why` shows the original."""
    confirm(graph.corrections.edit_event(event, **changes))


@click.command("tag-event")
@click.argument("event")
@click.argument("tag")
@with_graph
def tag_event(graph: "KnowledgeGraph", event: str, tag: str) -> None:
    """Tag an event, for `kg timeline --tag`."""
    confirm(graph.corrections.tag_event(event, tag))


@click.command("accept-events")
@click.argument("events", nargs=-1, required=True)
@with_graph
def accept_events(graph: "KnowledgeGraph", events: tuple[str, ...]) -> None:
    """Mark rows as checked, for `kg timeline --review`. `hide-event` dismisses them."""
    confirm(graph.corrections.accept_events(*events))


@click.command("label-document")
@click.argument("document")
@click.argument("label")
@with_graph
def label_document(graph: "KnowledgeGraph", document: str, label: str) -> None:
    """Give a document an exhibit label, which citations then use."""
    confirm(graph.corrections.label_document(document, label))


CORRECTIONS = (add_event, add_quote, edit_event, tag_event, accept_events, label_document)


@click.command("import-events")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--day-first/--month-first", default=None, help="How to read 03/04/2020.")
@with_graph
def import_events(graph: "KnowledgeGraph", file: Path, day_first: bool | None) -> None:
    """Add a chronology of yours, from CSV or XLSX with columns such as Date, Fact and Parties."""
    confirm(graph.corrections.import_events(file, day_first=day_first))
