"""`kg status`, `kg watch`, `kg reannotate`, `kg retry`, `kg cancel` and `kg worker`."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from kg.cli.common import format_option, note, print_json, safe, with_graph
from kg.cli.ingest import background_option, reading_options
from kg.cli.reporting import (
    command,
    documents,
    report_faults,
    report_loose_corrections,
    showing_progress,
    summarise,
)
from kg.runtime.python import ONE_THREAD

if TYPE_CHECKING:
    from kg import KnowledgeGraph
    from kg.ingestion.status import Status


@click.command()
@format_option
@click.option("--wait", is_flag=True, help="Return when nothing is left to do.")
@with_graph
def status(graph: "KnowledgeGraph", format: str, wait: bool) -> None:
    """Show the servers, the workers, and how far ingestion has come."""
    found = graph.jobs.status()
    if wait:
        if found.stalled and not found.full_disk:
            note("No worker is running. Waiting for one; `kg worker` starts it.")
        with showing_progress("The workers go on.") as progress:
            found = graph.jobs.wait(progress=progress)
    if format == "json":
        print_json(found)
        return
    for label, text in (*_services(found), *_work(found)):
        click.echo(f"{label:<11}{safe(text)}")
    for advice in _advice(graph, found):
        click.echo(f"\n{safe(advice)}")


def _services(status: "Status") -> Iterator[tuple[str, str]]:
    for service in status.services:
        if service.name == "worker":
            continue  # The roster knows of all workers, not only the local one.
        if service.running:
            yield service.name, f"running at {service.address}"
        elif service.address:
            yield service.name, f"does not let us in at {service.address}; check REDIS_URL"
        else:
            yield service.name, "not running; it starts when it is needed"
        if service.browser_url:
            yield "browser", service.browser_url
            yield "", service.login or ""


def _work(status: "Status") -> Iterator[tuple[str, str]]:
    if not status.counts:
        return
    for worker in status.workers:
        kind = "ingesting" if worker.foreground else "worker"
        yield kind, f"process {worker.pid} on {worker.host}, {worker.processes} at a time"
    if not status.workers:
        yield "workers", "none"
    yield "collection", status.collection
    yield "documents", ", ".join(f"{count:,} {state}" for state, count in status.counts.items())
    if status.rate:
        left = f", about {_duration(status.seconds_left)} left" if status.seconds_left else ""
        yield "rate", f"{60 * status.rate:,.0f} documents a minute{left}"


def _advice(graph: "KnowledgeGraph", status: "Status") -> Iterator[str]:
    if status.full_disk:
        yield f"Nothing can be stored, since {status.full_disk}."
        return
    if not status.counts:
        yield "Run `kg up` to start the servers and see the documents' states."
    if status.stalled:
        yield (
            f"No worker is running, and work waits: {documents(status.waiting)}. "
            "Start one with `kg worker`, or repeat the `kg ingest` that was interrupted."
        )
    if status.error:
        yield f"The workers cannot link: {status.error}"
    if failed := status.counts.get("failed"):
        yield (
            f"{documents(failed)} failed. {command(graph, 'documents --state failed')} says why, "
            f"and {command(graph, 'retry')} tries again."
        )
    if status.outdated:
        yield (
            f"Out of date: {documents(status.outdated)}, read by other models than this release's. "
            f"{command(graph, 'reannotate')} reads them again, and keeps your corrections."
        )


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"


@click.command()
@click.argument("folder")
@reading_options
@background_option
@click.option(
    "--settle",
    metavar="SECONDS",
    type=click.FloatRange(min=0),
    default=2,
    show_default=True,
    help="How long a file must have stayed the same.",
)
@with_graph
def watch(graph: "KnowledgeGraph", folder: str, **options: Any) -> None:
    """Ingest a folder's files as they arrive or change, once they are fully written."""
    lots = graph.jobs.watch(folder, **options)
    note(f"Watching {folder}. Ctrl-C stops.")
    with suppress(KeyboardInterrupt):
        for records in lots:
            report_faults(records)
            for record in records:
                if not record.error:
                    note(f"{record.state}: {record.source}")


@click.command()
@click.argument("names", metavar="[DOCUMENT]...", nargs=-1)
@background_option
@with_graph
def reannotate(graph: "KnowledgeGraph", names: tuple[str, ...], background: bool) -> None:
    """Read stored documents again, by id or path; with none named, all that are out of date."""
    going_on = f"Nothing is lost: {command(graph, 'reannotate')} goes on from here."
    with showing_progress(going_on) as progress:
        records = graph.reannotate(*names, background=background, progress=progress)
    if not background:
        report_loose_corrections(graph)
    if records:
        summarise(graph, records)
    else:
        note("No document is out of date.")


@click.command()
@click.argument("names", metavar="[DOCUMENT]...", nargs=-1)
@background_option
@with_graph
def retry(graph: "KnowledgeGraph", names: tuple[str, ...], background: bool) -> None:
    """Try failed documents again, by id or path; with none named, all of them."""
    with showing_progress("`kg worker` does the rest.") as progress:
        records = graph.jobs.retry(*names, background=background, progress=progress)
    if records:
        summarise(graph, records)
    else:
        note("No document has failed.")


@click.command()
@click.argument("names", metavar="[DOCUMENT]...", nargs=-1)
@with_graph
def cancel(graph: "KnowledgeGraph", names: tuple[str, ...]) -> None:
    """Take documents off the queue, by id or path; with none named, all of them."""
    cancelled = graph.jobs.cancel(*names)
    note(f"Cancelled {documents(len(cancelled))}." if cancelled else "No document is queued.")


@click.command()
@click.option(
    "--concurrency",
    metavar="N",
    type=click.IntRange(min=1),
    help="Documents at a time.  [default: one for each core]",
)
@click.option("--check", is_flag=True, help="Start none; fail unless one on this machine is alive.")
def worker(concurrency: int | None, check: bool) -> None:
    """Ingest the background jobs of all collections, until stopped."""
    if check:
        from kg.workers.health import check_worker

        check_worker()
        return
    os.environ.update(ONE_THREAD)  # Before NumPy is imported.
    from kg.workers.worker import run_worker

    raise SystemExit(run_worker(concurrency))
