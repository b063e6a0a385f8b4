"""`kg evaluate participants`."""

import json
import sys
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from kg.evaluation.coref_metrics import Score


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(True, file_okay=False, path_type=Path))
@click.option("--baseline", is_flag=True, help="Score spaCy and the rules without the encoder.")
@click.option("--format", "format_", type=click.Choice(["table", "json"]), default="table")
def participants(folder: Path, baseline: bool, format_: str) -> None:
    """Score roles, entity coreference and factuality.

    DIR is MEANTIME, whose Airbus articles are then scored, or any folder of its files.
    """
    from kg.annotate import Annotator
    from kg.evaluation.meantime import article_files, read_article
    from kg.evaluation.participants import evaluate

    articles = [read_article(path) for path in article_files(folder)]
    annotator = Annotator(trained=not baseline)
    quiet = not sys.stderr.isatty()
    with click.progressbar(articles, label="Annotating", file=sys.stderr, hidden=quiet) as progress:
        scores = evaluate((article, annotator.annotate(article.document)) for article in progress)
    print_scores(scores, len(articles), format_)


def print_scores(scores: Mapping[str, "Score"], documents: int, format_: str) -> None:
    if format_ == "json":
        figures = {
            measure: {name: round(value, 2) for name, value in asdict(score).items()}
            for measure, score in scores.items()
        }
        click.echo(json.dumps({"documents": documents, **figures}))
        return
    click.echo(f"{f'{documents} documents':<16} {'F1':>6} {'P':>6} {'R':>6}")
    for measure, score in scores.items():
        click.echo(f"{measure:<16} {score.f1:6.1f} {score.precision:6.1f} {score.recall:6.1f}")
