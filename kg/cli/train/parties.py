"""`kg train parties`."""

from dataclasses import replace
from pathlib import Path

import click

from kg.cli.train.extra import training_packages

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("corpora", type=_FOLDER)
@click.argument("weights", type=_FOLDER)
@click.option("--seed", default=0, show_default=True, help="Fixes every random choice.")
@click.option("--steps", type=click.IntRange(min=1), help="Batches in each of the two phases.")
@click.option("--base", help="The BERT to start from, with the encoder's vocabulary.")
@click.option("--teacher", help="The spaCy pipeline that labels names; default en_core_web_trf.")
def parties(
    corpora: Path,
    weights: Path,
    seed: int,
    steps: int | None,
    base: str | None,
    teacher: str | None,
) -> None:
    """Train names, coreference and roles, and add them to a folder of annotator weights.

    WEIGHTS is a folder that `kg train annotator` wrote. Takes half an hour on one core.
    """
    with training_packages():
        from kg.training.annotator.context.run import train_context
        from kg.training.annotator.context.tuning import ContextRecipe

    recipe = ContextRecipe().lasting(steps) if steps else ContextRecipe()
    recipe = replace(recipe, base=base or recipe.base, teacher=teacher or recipe.teacher)
    train_context(corpora, weights, seed, recipe)
    click.echo(f"Done. To use these weights, set KG_ANNOTATOR={weights.resolve()}", err=True)
