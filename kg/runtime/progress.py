"""Tells the user, on standard error, what takes the time."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[float], None]
"""Takes the share of the work that is done, from 0 to 1."""


def announce(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def progress(title: str) -> Iterator[Report]:
    """A bar on a terminal; in a log or a pipe, one line for each quarter."""
    if not sys.stderr.isatty():
        announce(f"{title}...")
        yield _in_quarters(title)
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share: bar.update(task, completed=share)
        bar.update(task, completed=1)


def _in_quarters(title: str) -> Report:
    shown = 0

    def report(share: float) -> None:
        nonlocal shown
        quarters = int(min(share, 1) * 4)
        if quarters > shown:
            shown = quarters
            announce(f"{title}: {25 * quarters}%")

    return report
