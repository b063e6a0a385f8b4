"""`kg evaluate coref`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from kg.coref.events import METHOD_NAMES, load_method
from kg.errors import InputError

if TYPE_CHECKING:
    from kg.evaluation.coref_metrics import Overlap

_TITLES = {
    "across": "Within and across documents",
    "within": "Within documents",
    "no singletons": "Within and across documents, without singletons",
}


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--split", type=click.Choice(["dev", "test"]), default="dev", show_default=True)
@click.option("--method", type=click.Choice(METHOD_NAMES), default="default", show_default=True)
@click.option("--model", type=click.Path(path_type=Path), help="Your own model for the method.")
@click.option("--raw", is_flag=True, help="Find the mentions too, in place of the gold ones.")
@click.option(
    "--chains",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a line for each mention: file, first token, chain.",
)
@click.option(
    "--annotations",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep annotations in this folder, and use those that it holds.",
)
def coref(
    folder: Path,
    split: str,
    method: str,
    model: Path | None,
    raw: bool,
    chains: Path | None,
    annotations: Path | None,
) -> None:
    """Score event coreference on the gold mentions of ECB+, or of MEANTIME (dev is Airbus)."""
    from kg.evaluation.coref import chain_lines, chains_of, compare, read_split
    from kg.evaluation.coref_corpus import annotate_corpus
    from kg.evaluation.coref_raw import annotate_raw

    linker = load_method(method, model)
    corpus = (annotate_raw if raw else annotate_corpus)(read_split(folder, split), annotations)
    found = chains_of(corpus, linker.link(corpus.documents))
    counts = f"{len(found):,} mentions, {len(set(corpus.chain_numbers())):,} gold chains"
    click.echo(f"{method} on {split}: {counts}, {len(set(found.values())):,} found")
    for setting, overlap in compare(corpus, found).items():
        # The others would give credit for a lone mention that was never found.
        if not raw or setting == "no singletons":
            click.echo(f"\n{_TITLES[setting]}\n{_table(overlap)}")
    if chains:
        try:
            chains.write_text(chain_lines(corpus, found))
        except OSError as error:
            raise InputError(str(chains), f"{error.strerror}; choose another file") from error


def _table(overlap: "Overlap") -> str:
    lines = [
        f"{name:<8}{score.recall:8.2f}{score.precision:8.2f}{score.f1:8.2f}"
        for name, score in overlap.scores().items()
    ]
    return "\n".join([f"{'R':>16}{'P':>8}{'F1':>8}", *lines, f"CoNLL{overlap.conll():27.2f}"])
