"""`kg evaluate parties`."""

import sys
from pathlib import Path
from typing import Literal

import click

from kg.cli.evaluate.participants import print_scores


@click.command()
@click.argument("corpus", type=click.Choice(["gap", "tne", "redocred", "qanom"]))
@click.argument("folder", metavar="DIR", type=click.Path(True, file_okay=False, path_type=Path))
@click.option("--split", type=click.Choice(["dev", "test"]), default="dev", show_default=True)
@click.option("--format", "format_", type=click.Choice(["table", "json"]), default="table")
def parties(corpus: str, folder: Path, split: Literal["dev", "test"], format_: str) -> None:
    """Score pronouns (gap), chains (tne), names (redocred) or the roles of nouns (qanom).

    DIR holds that corpus in its published layout.
    """
    from kg.annotate import Annotator
    from kg.evaluation.parties import corpora, scores

    read, score = {
        "gap": (corpora.read_gap, scores.score_gap),
        "tne": (corpora.read_tne, scores.score_chains),
        "redocred": (corpora.read_redocred, scores.score_names),
        "qanom": (corpora.read_qanom, scores.score_roles),
    }[corpus]
    samples, annotator = list(read(folder, split)), Annotator()
    quiet = not sys.stderr.isatty()
    with click.progressbar(samples, label="Annotating", file=sys.stderr, hidden=quiet) as progress:
        figures = score((one, annotator.annotate(scores.to_annotate(one))) for one in progress)
    print_scores(figures, len(samples), format_)
