"""How ingestion reports on its way."""

from collections.abc import Callable

Progress = Callable[[str, int, int], object]
"""Called with a stage, how many documents are through it, and how many there are (0: unknown).

The stages are "reading", "recognising pages" (of scans), "annotating" and "linking".
"""


def unreported(stage: str, done: int, total: int) -> None:
    """The `Progress` of a caller who does not ask."""
