"""What a search finds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Hit:
    """A sentence. Offsets are into its document's text; the rest is as in a `Mention`."""

    document: str
    source: str
    title: str
    date: str | None
    exhibit: str | None
    page: int | None
    label: str | None
    quote: str
    start: int
    end: int
