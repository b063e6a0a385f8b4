"""One row for each event."""

import csv
import io

from kg.export.rows import EVENT_COLUMNS, Cell, event_rows
from kg.export.safe_text import plain
from kg.model import Timeline

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def render(timeline: Timeline) -> bytes:
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(EVENT_COLUMNS)
    writer.writerows(map(inert, row) for row in event_rows(timeline))
    return buffer.getvalue().encode()


def inert(cell: Cell) -> Cell:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if not isinstance(cell, str):
        return cell
    text = plain(cell)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text[:1] == "\t" else text
