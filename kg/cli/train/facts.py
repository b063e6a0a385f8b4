"""`kg train facts`."""

from pathlib import Path

import click

from kg.cli.train.extra import training_packages

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("corpora", type=_FOLDER)
@click.argument("weights", type=_FOLDER)
def facts(corpora: Path, weights: Path) -> None:
    """Add the model of which events are facts to the annotator's WEIGHTS.

    Takes about two minutes on one core.
    """
    with training_packages():
        from kg.training.facts.run import train_facts

    train_facts(corpora, weights)
    click.echo(f"Done. To use these weights, set KG_ANNOTATOR={weights.resolve()}", err=True)
