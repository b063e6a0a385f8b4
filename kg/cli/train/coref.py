"""`kg train coref`, `core`, `word2vec` and `lda`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kg.cli.train.extra import training_packages
from kg.coref.events.registry import KENYON_DEAN_NAMES
from kg.errors import UsageError

if TYPE_CHECKING:
    from kg.training.coref.knowledge import Texts

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_COUNT = click.IntRange(min=1)
_WEIGHT = click.FloatRange(min=0)


def _writable(_context: click.Context, _option: click.Parameter, path: Path) -> Path:
    """Fail before the training, not after it."""
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise UsageError(f"{path}: cannot be written; choose a file in a folder that exists")
    return path


_out = click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_writable,
    help="File to write.",
)
_seed = click.option("--seed", default=0, type=click.IntRange(min=0), help="Fixes random choices.")
_annotations = click.option(
    "--annotations",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep annotations in this folder, and use those that it holds.",
)
_source = click.argument("source", required=False, type=click.Path(exists=True, path_type=Path))
_collection = click.option("--collection", help="Learn from this collection, in place of SOURCE.")


@click.command()
@click.argument("corpora", type=_FOLDER)
@_out
@click.option("--wordnet", type=_FOLDER, help="WordNet's folder; default Debian's.")
@click.option("--keep-lexicon", is_flag=True, help="Take the lexicon from the shipped weights.")
@_seed
@_annotations
def coref(
    corpora: Path,
    out: Path,
    wordnet: Path | None,
    keep_lexicon: bool,
    seed: int,
    annotations: Path | None,
) -> None:
    """Train the default event coreference method.

    CORPORA holds ecbplus/, meantime/, people/, judgments/, piles/ and, for the lexicon,
    tempeval3/silver/.
    """
    with training_packages():
        from kg.coref.events.arrays import save_weights
        from kg.training.coref.default import (
            development_score,
            new_lexicon,
            read_corpora,
            shipped_lexicon,
            train_default,
        )
        from kg.training.coref.piles import read_piles

    lexicon = shipped_lexicon() if keep_lexicon else new_lexicon(corpora, wordnet)
    train, dev = read_corpora(corpora, annotations)
    arrays = train_default(lexicon, train, read_piles(corpora, annotations), seed)
    save_weights(out, arrays)
    click.echo(f"Development CoNLL F1: {development_score(arrays, dev):.1f}", err=True)
    _say_how_to_use("default", out)


@click.command()
@click.argument("ecbplus", type=_FOLDER)
@_out
@click.option(
    "--variant",
    type=click.Choice(KENYON_DEAN_NAMES[1:]),
    default="core-cce-lemma",
    show_default=True,
)
@click.option("--attract", type=_WEIGHT, help="λ1; default the paper's best for the variant.")
@click.option("--repulse", type=_WEIGHT, help="λ2; default the paper's best for the variant.")
@click.option("--epochs", default=100, type=_COUNT, show_default=True)
@click.option("--patience", type=_COUNT, help="Stop after this many epochs without a gain.")
@_seed
@_annotations
def core(
    ecbplus: Path, out: Path, variant: str, annotations: Path | None, **recipe: float | None
) -> None:
    """Train a method of Kenyon-Dean et al. on ECB+, and tune its thresholds."""
    with training_packages():
        from kg.coref.events.arrays import save_weights
        from kg.evaluation.coref_corpus import annotate_corpus
        from kg.evaluation.ecb import read_ecb
        from kg.training.coref.core import train_core

    train, dev = (annotate_corpus(read_ecb(ecbplus, s), annotations) for s in ("train", "dev"))
    changes = {name: value for name, value in recipe.items() if value is not None}
    save_weights(out, train_core(variant, train, dev, **changes).to_arrays())
    _say_how_to_use(variant, out)


@click.command()
@_source
@_collection
@_out
@click.option("--dimensions", default=300, type=_COUNT, show_default=True, help="The paper: 1000.")
@click.option("--epochs", default=5, type=_COUNT, show_default=True)
@click.option("--min-count", default=2, type=_COUNT, show_default=True, help="Skip rarer words.")
@click.option("--workers", default=1, type=_COUNT, help="Threads; with one, results repeat.")
def word2vec(source: Path | None, collection: str | None, out: Path, **settings: int) -> None:
    """Train word vectors on SOURCE: a folder of documents, or a Wikipedia dump."""
    from kg.training.coref.knowledge import train_word2vec

    with _texts(source, collection) as texts:
        train_word2vec(texts, **settings).save_word2vec_format(str(out), binary=True)
    _say_how_to_use("word2vec-both", out)


@click.command()
@_source
@_collection
@_out
@click.option("--topics", default=100, type=_COUNT, show_default=True, help="The paper: 500.")
@click.option("--passes", default=2, type=_COUNT, show_default=True)
@click.option(
    "--min-count", default=2, type=_COUNT, show_default=True, help="Skip words in fewer texts."
)
def lda(source: Path | None, collection: str | None, out: Path, **settings: int) -> None:
    """Train a topic model on SOURCE: a folder of documents, or a Wikipedia dump."""
    from kg.training.coref.knowledge import train_lda

    with _texts(source, collection) as texts:
        train_lda(texts, **settings).save_word2vec_format(str(out), binary=True)
    _say_how_to_use("lda-both", out)


@contextmanager
def _texts(source: Path | None, collection: str | None) -> Iterator["Texts"]:
    from kg.training.coref.knowledge import Texts, texts_at

    if source and not collection:
        yield texts_at(source)
    elif collection and not source:
        from kg import KnowledgeGraph

        with KnowledgeGraph(collection) as graph:
            yield Texts(graph.texts)
    else:
        raise UsageError("name either a folder or a dump, or a collection with --collection")


def _say_how_to_use(method: str, out: Path) -> None:
    click.echo(f"Done. To use it: kg link --method {method} --model {out}", err=True)
