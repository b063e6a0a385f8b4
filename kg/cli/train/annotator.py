"""`kg train annotator`."""

from dataclasses import replace
from pathlib import Path

import click

from kg.cli.train.extra import training_packages


@click.command()
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="Folder to write.")
@click.option("--seed", default=0, show_default=True, help="Fixes every random choice.")
@click.option("--rounds", type=click.IntRange(min=1), help="Passes over the gold news; default 6.")
@click.option("--base", help="The BERT to start from: a Hugging Face name or a folder.")
def annotator(corpora: Path, out: Path, seed: int, rounds: int | None, base: str | None) -> None:
    """Rebuild the annotator's weights from the public corpora.

    Takes about an hour on one core, and uses a GPU if there is one.
    """
    with training_packages():
        from kg.training.annotator.run import train_annotator
        from kg.training.annotator.tuning import Recipe

    recipe = Recipe()
    recipe = replace(recipe, rounds=rounds or recipe.rounds, base=base or recipe.base)
    train_annotator(corpora, out, seed, recipe)
    click.echo(f"Done. To use these weights, set KG_ANNOTATOR={out.resolve()}", err=True)


@click.command()
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="Folder of weights.")
@click.option("--seed", default=0, show_default=True, help="Fixes every random choice.")
def anchoring(corpora: Path, out: Path, seed: int) -> None:
    """Rebuild the models that date events and put them in order.

    Takes about five minutes on one core. They learn on the encoder in --out, if there is one.
    """
    with training_packages():
        from kg.training.anchoring.run import train_anchoring

    train_anchoring(corpora, out, seed)
    click.echo(f"Done. To use these weights, set KG_ANNOTATOR={out.resolve()}", err=True)
