"""`kg evaluate chronology`."""

from pathlib import Path

import click

from kg.cli.common import format_option, print_json, print_table


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--split",
    type=click.Choice(["all", "train", "tune", "report"]),
    default="all",
    show_default=True,
)
@format_option
def chronology(folder: Path, split: str, format: str) -> None:
    """Score chronologies on judgments/, timeset/ and people/, through the real graph.

    FOLDER is one of those, or holds them.
    """
    from kg.evaluation.chronology.corpora import evaluate_chronologies

    scores = {
        corpus: {name: round(value, 2) for name, value in figures.items()}
        for corpus, figures in evaluate_chronologies(folder, split)
    }
    if format == "json":
        print_json(scores)
    else:
        rows = ((corpus, *figure) for corpus in scores for figure in scores[corpus].items())
        print_table(("Corpus", "Measure", "Score"), rows)
