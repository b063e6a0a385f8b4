"""`kg benchmark`."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kg.cli.common import format_option, print_json, print_table
from kg.cli.reporting import showing_progress

if TYPE_CHECKING:
    from kg.evaluation.benchmark.report import Collection, Report

Line = tuple[str, object, str]


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--limit", type=click.IntRange(2), metavar="N", help="Take the first N documents.")
@click.option(
    "--copies",
    type=click.IntRange(1, 26),
    default=1,
    metavar="N",
    help="Then grow the collection to N times its size, with other names and dates.",
)
@click.option("--workers", is_flag=True, help="Also time two Celery workers against one.")
@click.option("--keep", is_flag=True, help="Do not drop the scratch collections.")
@format_option
def benchmark(
    folder: Path, limit: int | None, copies: int, workers: bool, keep: bool, format: str
) -> None:
    """Measure speed, memory and disk use on the plain text of a folder's documents."""
    from kg.evaluation.benchmark.run import run_benchmark

    with ExitStack() as clean_up:
        with showing_progress("Nothing was measured.") as progress:
            run = run_benchmark(
                folder, limit=limit, copies=copies, keep=keep, workers=workers, progress=progress
            )
            report = clean_up.enter_context(run)
        if format == "json":
            print_json(report)
        else:
            print_table(("measure", "result", "target"), _lines(report))


def _lines(report: "Report") -> Iterator[Line]:
    ingestion, tenth = report.ingestion, report.one_more_seconds_in_a_tenth
    yield f"whole ingestion in {report.processes} processes, s", ingestion.seconds, ""
    yield "  of which in linking, s", ingestion.linking_seconds, ""
    yield "    share of that under the lock", ingestion.share_under_lock, "at most 0.33"
    yield "  in plain spaCy passes", report.spacy_passes, "at most 2.8"
    yield "  documents that failed", ingestion.failed, ""
    yield "last tenth against first", ingestion.last_tenth_ratio, "at most 1.5"
    yield "  for linking alone", ingestion.last_tenth_linking_ratio, ""
    yield "two annotators against one", report.second_process_speedup, "at least 1.6"
    yield "two workers against one", report.second_worker_speedup, "near 2"
    yield "an annotator's memory, MB", ingestion.annotator_megabytes, "under 1500"
    yield "  halfway, MB", ingestion.annotator_megabytes_halfway, "about the same"
    yield "a linker with an annotator, MB", ingestion.linker_megabytes, "under 1500"
    yield from _collection_lines(report.collection, tenth)
    if copies := report.copies:
        yield "", "", ""
        yield "copies stored a second", copies.stored_a_second, ""
        yield "copies linked a second", copies.linked_a_second, ""
        yield "  in the first copy", copies.linked_a_second_in_first_copy, ""
        yield "  in the last copy", copies.linked_a_second_in_last_copy, ""
        yield "    share under the lock", copies.share_under_lock_in_last_copy, "at most 0.33"
        yield from _collection_lines(copies.collection, report.collection.one_more_seconds)


def _collection_lines(collection: "Collection", one_more_before: float) -> Iterator[Line]:
    yield "documents", collection.documents, ""
    yield "one more document, s", collection.one_more_seconds, ""
    ratio = round(collection.one_more_seconds / one_more_before, 2)
    yield "  against the smaller collection", ratio, "at most 2"
    if queries := collection.queries:
        yield f"events of {queries.entity}", queries.events, ""
        yield "  first 100, 95th percentile, ms", queries.p95_milliseconds, "at most 50"
        yield "  label scans in the plans", queries.label_scans, "0"
        yield "  `kg timeline --limit 100`, s", queries.command_seconds, "under 1"
        yield "  `kg timeline`, s", queries.command_seconds_all_rows, "under 1"
    yield "Neo4j's memory, MB", collection.neo4j_megabytes, "at most 2048"
    yield "disk for each document, kB", collection.disk_kilobytes_a_document, "at most 90"
