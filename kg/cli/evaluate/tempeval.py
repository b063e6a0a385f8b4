"""`kg evaluate tempeval`."""

import json
import sys
from pathlib import Path

import click

_LABELS = {
    "time_strict": "time spans, strict",
    "time_relaxed": "time spans, relaxed",
    "time_type": "time type",
    "time_value": "time value",
    "event": "events",
    "event_class": "event class",
    "temporal_awareness": "temporal awareness",
}


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(True, file_okay=False, path_type=Path))
@click.option(
    "--split",
    type=click.Choice(["dev", "platinum"]),
    help="dev is the fifth of TimeBank and AQUAINT that training leaves out.  [default: platinum]",
)
@click.option("--baseline", is_flag=True, help="Score spaCy and the rules without the encoder.")
@click.option("--format", "format_", type=click.Choice(["table", "json"]), default="table")
def tempeval(folder: Path, split: str | None, baseline: bool, format_: str) -> None:
    """Score times, events and their order from raw text, by the TempEval-3 measures.

    DIR is the TempEval-3 corpus, or any folder of .tml files, which is then scored whole.
    """
    from kg.annotate import Annotator
    from kg.evaluation.tempeval import evaluate, files_to_score

    files = files_to_score(folder, split)
    quiet = not sys.stderr.isatty()
    with click.progressbar(files, label="Annotating", file=sys.stderr, hidden=quiet) as progress:
        scores = evaluate(progress, Annotator(trained=not baseline))
    if format_ == "json":
        figures = {
            measure: {
                name: round(getattr(score, name), 2) for name in ("f1", "precision", "recall")
            }
            for measure, score in scores.items()
        }
        click.echo(json.dumps({"documents": len(files), **figures}))
        return
    click.echo(f"{f'{len(files)} documents':<20} {'F1':>6} {'P':>6} {'R':>6}")
    for measure, score in scores.items():
        row = f"{score.f1:6.1f} {score.precision:6.1f} {score.recall:6.1f}"
        click.echo(f"{_LABELS[measure]:<20} {row}")
