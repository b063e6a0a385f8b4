"""`kg search`."""

from typing import TYPE_CHECKING

import click

from kg.cli.common import format_option, note, print_json, safe, with_graph

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.command()
@click.argument("text", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Keep the first N.")
@format_option
@with_graph
def search(graph: "KnowledgeGraph", text: tuple[str, ...], limit: int | None, format: str) -> None:
    """Find the sentences that have all the words of TEXT, in any inflection.

    Words inside quotation marks must stand together as they are: kg search '"did not sign"'
    """
    hits = graph.search(" ".join(text), limit=limit)
    if format == "json":
        print_json(hits)
        return
    for hit in hits:
        page = f"p. {hit.page}" if hit.page else None
        place = hit.exhibit, hit.source or hit.document, hit.label or page
        click.echo(f"“{safe(hit.quote).strip()}”")
        click.secho(f"  {safe(', '.join(filter(None, place)))} ({hit.date or 'undated'})", dim=True)
    if not hits:
        note("No sentence has all of these words.")
