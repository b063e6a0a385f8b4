"""What the ingesting commands show while they work, and when they are done."""

import shlex
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from kg.cli.common import note

if TYPE_CHECKING:
    from rich.progress import TaskID

    from kg import KnowledgeGraph
    from kg.ingestion.progress import Progress
    from kg.model import DocumentRecord

_LINE_SECONDS = 10
_WARNINGS_SHOWN = 10


@contextmanager
def showing_progress(after_interrupt: str) -> Iterator["Progress"]:
    """Bars on a terminal; in a log or a pipe, a line now and then."""
    try:
        with _bars() if sys.stderr.isatty() else _lines() as progress:
            yield progress
    except KeyboardInterrupt:
        note(f"Interrupted. {after_interrupt}")
        raise SystemExit(130) from None


@contextmanager
def _bars() -> Iterator["Progress"]:
    from rich import progress
    from rich.console import Console

    bars = progress.Progress(
        "{task.description}",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        refresh_per_second=4,
        transient=True,
        redirect_stdout=False,
    )
    tasks: dict[str, TaskID] = {}

    def show(stage: str, done: int, total: int) -> None:
        if stage not in tasks:
            bars.start()  # Not before: the servers may first show their downloads.
            if "reading" in tasks:
                bars.remove_task(tasks.pop("reading"))
            tasks[stage] = bars.add_task(stage.capitalize(), total=None)
        bars.update(tasks[stage], completed=done, total=total or None)

    try:
        yield show
    finally:
        bars.stop()


@contextmanager
def _lines() -> Iterator["Progress"]:
    started = time.monotonic()
    shown: dict[str, float] = {}

    def show(stage: str, done: int, total: int) -> None:
        if done and time.monotonic() - shown.get(stage, started) > _LINE_SECONDS:
            shown[stage] = time.monotonic()
            note(f"{stage.capitalize()}: {done:,}" + (f" of {total:,}" if total else ""))

    yield show


def report_faults(records: Sequence["DocumentRecord"]) -> None:
    warnings = [f"{record.source}: {warning}" for record in records for warning in record.warnings]
    for warning in warnings[:_WARNINGS_SHOWN]:
        note(f"kg: warning: {warning}")
    if more := len(warnings[_WARNINGS_SHOWN:]):
        note(f"kg: warning: and {more:,} more, which `kg documents --format json` lists")
    for record in records:
        if record.error:
            note(f"kg: {record.source}: {record.error}")


def report_loose_corrections(graph: "KnowledgeGraph") -> None:
    if loose := sum(not correction.attached for correction in graph.corrections.list()):
        subject = "1 correction needs" if loose == 1 else f"{loose:,} corrections need"
        note(f"kg: warning: {subject} attention; see {command(graph, 'corrections')}")


def summarise(graph: "KnowledgeGraph", records: Sequence["DocumentRecord"]) -> None:
    """Say how the documents fared and what to do next. Any failure is the command's too."""
    report_faults(records)
    states = Counter(record.state for record in records)
    if undated := sum(not r.date and r.state not in ("failed", "duplicate") for r in records):
        note(
            f"kg: warning: no date was found in {documents(undated)}, so words like “yesterday” "
            f"stay unresolved; see {command(graph, 'documents --undated')}, and use --date"
        )
    counts = ", ".join(f"{count:,} {state}" for state, count in states.most_common())
    note(f"{documents(len(records))}: {counts}." if records else "No documents were found there.")
    if quoted := sum("!quoted-" in record.source for record in records):
        note(f"Of these, {quoted:,} were found only quoted or forwarded in other mails.")
    if states["queued"] or states["running"]:
        if graph.jobs.status().stalled:
            note("No worker is running, so nothing happens until you start one with `kg worker`.")
        note(f"Follow the work with {command(graph, 'status --wait')}.")
    elif states["done"]:
        note(f"Next: {command(graph, 'entities')}, then {command(graph, 'timeline NAME')}.")
    if states["failed"] or not records:
        raise SystemExit(1)


def documents(count: int) -> str:
    return f"{count:,} document{'' if count == 1 else 's'}"


def command(graph: "KnowledgeGraph", words: str) -> str:
    option = "" if graph.collection == "default" else f" -c {shlex.quote(graph.collection)}"
    return f"`kg {words}{option}`"
