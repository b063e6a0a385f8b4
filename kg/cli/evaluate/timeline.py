"""`kg evaluate timeline`."""

from pathlib import Path

import click

from kg.cli.common import format_option, print_json, print_table
from kg.coref.events import METHOD_NAMES


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--track", type=click.Choice(["A", "B"], case_sensitive=False), required=True)
@click.option(
    "--method",
    "methods",
    type=click.Choice(METHOD_NAMES),
    multiple=True,
    default=["default"],
    help="Of event coreference; may be repeated.",
)
@click.option("--model", type=click.Path(path_type=Path), help="As for `kg link`.")
@format_option
def timeline(
    corpus: Path, track: str, methods: tuple[str, ...], model: Path | None, format: str
) -> None:
    """Score timelines on a corpus of SemEval-2015 Task 4.

    Track A starts from raw text; Track B takes its events from the files.
    """
    from kg.evaluation.timeline import evaluate_timelines
    from kg.evaluation.timeline_score import TimelineScore

    runs = evaluate_timelines(corpus, track, [(method, model) for method in methods])
    results = []
    for scores, method in zip(runs, methods, strict=True):
        total = sum(scores.values(), TimelineScore())
        figures = {
            name: {part: round(getattr(score, part), 2) for part in ("f1", "precision", "recall")}
            for name, score in {**scores, "micro average": total}.items()
        }
        if format == "table":
            rows = ((name, *(f"{n:.2f}" for n in row.values())) for name, row in figures.items())
            print_table((f"Track {track.upper()}, {method}", "F1", "P", "R"), rows)
        average = figures.pop("micro average")
        results.append({"track": track.upper(), "method": method, **average, "targets": figures})
    if format == "json":
        print_json(results if len(results) > 1 else results[0])
