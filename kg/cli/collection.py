"""Commands on a collection as a whole: `kg link`, `kg remove`, `kg export` and `kg drop`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

import kg
from kg.cli.common import note, with_graph
from kg.coref.events import METHOD_NAMES
from kg.errors import NotFoundError

if TYPE_CHECKING:
    from kg import KnowledgeGraph

_LISTED = 20


@click.command()
@click.option("--method", type=click.Choice(METHOD_NAMES), help="Remembered for later documents.")
@click.option(
    "--model",
    type=click.Path(path_type=Path),
    help="The method's trained weights, word vectors, LDA model or WordNet folder.",
)
@with_graph
def link(graph: "KnowledgeGraph", method: str | None, model: Path | None) -> None:
    """Link a collection again, without annotating it."""
    graph.link(method, model)
    note(f"Linked {graph.collection}.")


@click.command()
@click.argument("documents", nargs=-1, required=True)
@with_graph
def remove(graph: "KnowledgeGraph", documents: tuple[str, ...]) -> None:
    """Take documents out, by id or path, with their attachments, duplicates and corrections."""
    originals = {record.id: record.duplicate_of for record in graph.documents(state="duplicate")}
    removed = graph.remove(*documents)
    note(f"Documents removed: {len(removed)}.")
    for id in removed[:_LISTED]:
        original = originals.get(id)
        stays = original and original not in removed
        note(f"  {id}" + (f" (a duplicate of {original}, which stays)" if stays else ""))
    if more := len(removed[_LISTED:]):
        note(f"  and {more:,} more")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_graph
def export(graph: "KnowledgeGraph", file: Path) -> None:
    """Write a collection's graph to FILE as GraphML."""
    graph.export_graphml(file)


@click.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask.")
def drop(name: str, yes: bool) -> None:
    """Delete a collection, with its documents and corrections."""
    with kg.KnowledgeGraph(name) as graph:
        if name not in (collection.name for collection in graph.collections()):
            raise NotFoundError(f"there is no collection {name!r}; `kg collections` lists them")
        if not yes:
            click.confirm(f"Delete the collection {name!r} for good?", abort=True, err=True)
        graph.drop()
    note(f"Dropped {name}.")
