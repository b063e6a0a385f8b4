"""What the user can tell the readers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ReadOptions:
    date: str | None = None
    """The date of documents that give none."""
    day_first: bool | None = None
    """Whether 03/04/2020 is 3 April. None leaves it to the file's other dates."""
    text_column: str | None = None
    """This and the next three name columns or JSON keys, where their names are unusual."""
    date_column: str | None = None
    title_column: str | None = None
    id_column: str | None = None
    defer_ocr: bool = False
    """Give a scan as a stand-in, for `read_scan` to finish in its job."""
