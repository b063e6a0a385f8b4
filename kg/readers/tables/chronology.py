"""A chronology that the user already has, in CSV or XLSX."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from zipfile import BadZipFile

from python_calamine import CalamineError

from kg.english import headings
from kg.readers.dates import infer_day_first
from kg.readers.decoding import clean
from kg.readers.source import Source
from kg.readers.tables.columns import bare
from kg.readers.tables.csv_records import Row, split_rows
from kg.readers.tables.records import HEADER_ROWS
from kg.readers.tables.workbook import read_sheets

MOST_ROWS = 20_000
_COLUMNS = {
    "fact": headings.FACT,
    "date": headings.DATE,
    "parties": headings.PARTIES,
    "tags": headings.TAGS,
    "note": headings.NOTE,
}


@dataclass(frozen=True)
class Entry:
    """One row, as it was typed."""

    place: str
    fact: str
    date: str = ""
    parties: str = ""
    tags: tuple[str, ...] = ()
    note: str = ""
    """With the cells of every column that has no other use."""
    problem: str = ""


def read_chronology(source: Source) -> tuple[list[Entry], bool | None]:
    """Return the rows of each table that has a column of facts, and whether days come first."""
    tables = _tables(source)
    entries = [
        entry
        for number, rows in enumerate(tables, 1)
        for entry in _entries(rows, f"sheet {number}, row" if len(tables) > 1 else "row")
    ]
    if not entries:
        raise source.error(
            "has no rows under a header such as Date, Fact, Parties; add the header, "
            "and save it as CSV or XLSX"
        )
    if len(entries) > MOST_ROWS:
        raise source.error(f"has more than {MOST_ROWS:,} rows; split it")
    day_first = source.options.day_first
    return entries, infer_day_first(e.date for e in entries) if day_first is None else day_first


def _tables(source: Source) -> list[list[Row]]:
    if not source.data.startswith((b"PK", b"\xd0\xcf\x11\xe0")):
        rows, fault = split_rows(source, lambda cells: (_header_score(cells),))
        if fault:
            raise fault
        return [rows]
    try:
        sheets = [list(enumerate(sheet, 1)) for sheet in read_sheets(source)]
    except (BadZipFile, CalamineError) as error:
        raise source.error("is damaged, or is no workbook; save it as XLSX or CSV") from error
    # Our own export repeats its facts on a second sheet, once for each quote.
    return [rows for rows in sheets if not rows or "near_copy_of" not in rows[0][1]]


def _columns(cells: list[str]) -> dict[str, int]:
    names = [bare(cell) for cell in cells]
    return {
        kind: names.index(found[0])
        for kind, usual in _COLUMNS.items()
        if (found := [name for name in usual.split() if name in names])
    }


def _header_score(cells: list[str]) -> int:
    columns = _columns(cells)
    return len(columns) if "fact" in columns else 0


def _entries(rows: list[Row], place: str) -> Iterator[Entry]:
    scores = [_header_score(cells) for _, cells in rows[:HEADER_ROWS]]
    if not any(scores):
        return
    start = scores.index(max(scores))
    header = [" ".join(cell.split()) for cell in rows[start][1]]
    for number, typed in rows[start + 1 :]:
        cells = [clean(cell).strip() for cell in typed]
        if any(cells) and cells != header:
            yield _entry(f"{place} {number}", header, cells)


def _entry(place: str, header: list[str], cells: list[str]) -> Entry:
    columns = _columns(header)
    values = {kind: cells[at] if at < len(cells) else "" for kind, at in columns.items()}
    others = (
        f"{name}: {cell}" if name else cell
        for at, (name, cell) in enumerate(zip(header, cells, strict=False))
        if cell and at not in columns.values()
    )
    problems = {
        "has more cells than the header; put quotes round its text": any(cells[len(header) :]),
        "has no fact; fill it in or delete the row": not values["fact"],
    }
    return Entry(
        place,
        " ".join(values["fact"].split()),
        " ".join(values.get("date", "").split()),
        values.get("parties", ""),
        tuple(filter(None, map(str.strip, re.split(r"[;,|\n]", values.get("tags", ""))))),
        "\n".join(filter(None, (values.get("note"), *others))),
        next((problem for problem, found in problems.items() if found), ""),
    )
