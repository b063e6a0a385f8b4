"""`kg correct`, `kg corrections` and `kg undo`."""

from typing import TYPE_CHECKING

import click

from kg.cli.common import confirm, format_option, note, print_json, print_table, with_graph
from kg.cli.own_work import CORRECTIONS

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.group(commands=CORRECTIONS)
def correct() -> None:
    """Correct or add to the rows. Corrections outlast ingestion and linking, and can be undone."""


@correct.command("document-date")
@click.argument("document")
@click.argument("date")
@with_graph
def document_date(graph: "KnowledgeGraph", document: str, date: str) -> None:
    """Set the date of a document, given by id or path, and annotate it again."""
    confirm(graph.corrections.set_document_date(document, date))


@correct.command("event-date")
@click.argument("event")
@click.argument("date")
@with_graph
def event_date(graph: "KnowledgeGraph", event: str, date: str) -> None:
    """Set the date of an event: a day, a month or a year."""
    confirm(graph.corrections.set_event_date(event, date))


@correct.command("merge-events")
@click.argument("events", nargs=-1, required=True)
@with_graph
def merge_events(graph: "KnowledgeGraph", events: tuple[str, ...]) -> None:
    """Make several events one."""
    confirm(graph.corrections.merge_events(*events))


@correct.command("split-event")
@click.argument("event")
@click.argument("mentions", nargs=-1)
@with_graph
def split_event(graph: "KnowledgeGraph", event: str, mentions: tuple[str, ...]) -> None:
    """Make MENTIONS (`kg why` lists them), or else all of an event's, events of their own."""
    confirm(graph.corrections.split_event(event, *mentions))


@correct.command("hide-event")
@click.argument("event", nargs=-1, required=True)
@with_graph
def hide_event(graph: "KnowledgeGraph", event: tuple[str, ...]) -> None:
    """Dismiss events: keep them out of all timelines."""
    confirm(graph.corrections.hide_event(*event))


@correct.command("merge-entities")
@click.argument("entities", nargs=-1, required=True)
@with_graph
def merge_entities(graph: "KnowledgeGraph", entities: tuple[str, ...]) -> None:
    """Make several entities one."""
    confirm(graph.corrections.merge_entities(*entities))


@correct.command("split-entity")
@click.argument("entity")
@click.argument("alias")
@with_graph
def split_entity(graph: "KnowledgeGraph", entity: str, alias: str) -> None:
    """Make one of an entity's names an entity of its own."""
    confirm(graph.corrections.split_entity(entity, alias))


@correct.command("rename-entity")
@click.argument("entity")
@click.argument("name")
@with_graph
def rename_entity(graph: "KnowledgeGraph", entity: str, name: str) -> None:
    """Show an entity under another name."""
    confirm(graph.corrections.rename_entity(entity, name))
    alike = [other.id for other in graph.entities(name) if other.name.lower() == name.lower()]
    if len(alike) > 1:
        merge = f"kg correct merge-entities {' '.join(filter(None, alike))}"
        note(f"Another entity has that name too. If they are one, run `{merge}`.")


@click.command()
@format_option
@with_graph
def corrections(graph: "KnowledgeGraph", format: str) -> None:
    """List corrections, and which of them need attention: they find nothing to apply to."""
    found = graph.corrections.list()
    if format == "json":
        print_json(found)
        return
    rows = (
        (c.number, c.kind, "applied" if c.attached else "needs attention", c.description)
        for c in found
    )
    print_table(("Number", "Kind", "State", "Correction"), rows)
    if not all(correction.attached for correction in found):
        note(
            "A correction needs attention while its event, name or text is in no document. "
            "Make it again on what is there now, or `kg undo` it."
        )


@click.command()
@click.argument("number", type=int)
@with_graph
def undo(graph: "KnowledgeGraph", number: int) -> None:
    """Undo the correction with this number."""
    note(f"Undone: {graph.corrections.undo(number).description}")
