"""`kg why`, `kg order`, `kg conflicts` and `kg suggestions`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from kg.cli.common import SHORT_ID, format_option, note, print_json, safe, with_graph
from kg.export.wording import annotations
from kg.model import Event, Evidence, Mention

if TYPE_CHECKING:
    from kg import KnowledgeGraph

_ANSWERS = {
    "before": "is before",
    "after": "is after",
    "overlapping": "is overlapping",
    "unknown": "is in unknown order to",
}


@click.command()
@click.argument("event")
@format_option
@with_graph
def why(graph: "KnowledgeGraph", event: str, format: str) -> None:
    """Show the sentences and rules behind an event's date and its merges."""
    explanation = graph.why(event)
    if format == "json":
        print_json(explanation)
        return
    _print_event(explanation.event)
    for line in annotations(explanation.event):
        click.echo(line)
    click.secho("\nIts date", bold=True)
    _print_evidence(explanation.dates, otherwise="Nothing in the documents dates it.")
    click.secho("\nIts merges", bold=True)
    _print_evidence(explanation.merges, otherwise="It has one mention.")
    click.secho("\nIts mentions", bold=True)
    for mention in explanation.event.mentions:
        click.echo(f"  {mention.id[:SHORT_ID]}  {safe(mention.statement)}")
        _print_quote(mention)


@click.command()
@click.argument("first")
@click.argument("second")
@format_option
@with_graph
def order(graph: "KnowledgeGraph", first: str, second: str, format: str) -> None:
    """Tell whether one event is before, after or overlapping another, and how that follows."""
    answer = graph.order(first, second)
    if format == "json":
        print_json(answer)
        return
    _print_event(answer.first)
    click.secho(f"  {_ANSWERS[answer.relation]}", fg="cyan")
    _print_event(answer.second)
    click.echo()
    _print_evidence(answer.evidence, otherwise="Neither their dates nor any links tell.")


@click.command()
@format_option
@with_graph
def conflicts(graph: "KnowledgeGraph", format: str) -> None:
    """Show where sources disagree, quote beside quote."""
    found = graph.conflicts()
    if format == "json":
        print_json(found)
        return
    for conflict in found:
        ids = " ".join(id[:SHORT_ID] for id in conflict.events)
        click.echo(f"{click.style(safe(conflict.summary), bold=True)}  {ids}")
        _print_evidence(conflict.claims)
        click.echo()
    note(f"Conflicts: {len(found)}.")


@click.command()
@click.option("--limit", default=20, type=click.IntRange(min=1), show_default=True)
@format_option
@with_graph
def suggestions(graph: "KnowledgeGraph", limit: int, format: str) -> None:
    """Show pairs of rows that may be one event, the likeliest first."""
    found = graph.suggestions(limit=limit)
    if format == "json":
        print_json(found)
        return
    for suggestion in found:
        for event in (suggestion.first, suggestion.second):
            _print_event(event)
            _print_quote(event.mentions[0])
        click.secho(f"  {safe(suggestion.reason)}\n", dim=True)
    advice = " To accept one: kg correct merge-events EVENT EVENT" if found else ""
    note(f"Suggestions: {len(found)}{' or more' if len(found) == limit else ''}.{advice}")


def _print_event(event: Event) -> None:
    marks = "".join(f" [{mark}]" for mark in event.marks)
    name = click.style(safe(event.name), bold=True)
    click.echo(f"{event.when}  {name}{marks}  {event.id[:SHORT_ID]}")


def _print_evidence(steps: Iterable[Evidence], otherwise: str = "") -> None:
    steps = list(steps)
    if not steps and otherwise:
        click.echo(f"  {otherwise}")
    for step in steps:
        click.echo(f"  {safe(step.claim)}  {click.style(f'({safe(step.rule)})', dim=True)}")
        for mention in {(m.document, m.sentence): m for m in step.mentions}.values():
            _print_quote(mention)


def _print_quote(mention: Mention) -> None:
    place = [mention.document, mention.page and f"p. {mention.page}", mention.published]
    click.echo(f"      “{safe(mention.quote)}”")
    click.secho(f"      {safe(', '.join(part for part in place if part))}", dim=True)
