"""Rows of a table, or objects of a JSON file, to documents."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from kg.errors import InputError, UsageError
from kg.model import Document
from kg.readers.dates import infer_day_first
from kg.readers.decoding import clean
from kg.readers.documents import make_document, title_from_name, warned, with_title
from kg.readers.options import ReadOptions
from kg.readers.source import Results, Source
from kg.readers.tables.columns import Columns, bare, cell_date
from kg.readers.web.markup import html_to_text, looks_like_html
from kg.readers.wrapping import unwrap

HEADER_ROWS = 30
"""How far down a header is looked for."""


@dataclass(frozen=True, slots=True)
class Record:
    fields: Mapping[str, str]
    place: str = ""
    """Where a person will find it: "line 7"."""
    problem: str = ""
    """Why it could not be parsed."""


def read_records(source: Source, records: Sequence[Record], *, numbered: bool = True) -> Results:
    columns_of = cache(lambda names: Columns.among(names, source.options))
    rows = [(record, columns_of(tuple(record.fields))) for record in records]
    if not rows:
        raise source.error("holds no articles; check that it was exported completely")
    if not any(columns.texts for _, columns in rows):
        raise no_text_column(source, next((r.fields for r in records if r.fields), ()))
    order = source.options.day_first
    if order is None:
        order = infer_day_first(record.fields.get(columns.date, "") for record, columns in rows)
    ids = _ids(source, [record.fields.get(columns.id, "").strip() for record, columns in rows])
    first_with_id: dict[str, Record] = {}
    for number, ((record, columns), given_id) in enumerate(zip(rows, ids, strict=True), 1):
        row = source.row(number) if numbered else source
        try:
            if given_id and first_with_id.setdefault(given_id, record).fields != record.fields:
                raise row.error(f"repeats the id {given_id[:60]!r}; name another with --id-column")
            yield _document(row, record, columns, given_id, order)
        except InputError as error:
            yield row.error(f"{error.problem} ({record.place})") if record.place else error


def read_table(source: Source, rows: Sequence[tuple[int, list[str]]]) -> Results:
    """Read rows of cells, each with its line number, from the header down."""
    start = find_header([cells for _, cells in rows[:HEADER_ROWS]], source.options)
    if start is None:
        return iter([_chronology(source, [cells for _, cells in rows])])
    header = [name.strip() for name in rows[start][1]]
    records = []
    for line, cells in rows[start + 1 :]:
        if not "".join(cells).strip() or [cell.strip() for cell in cells] == header:
            continue
        is_too_long = "".join(cells[len(header) :]).strip()
        problem = "has more cells than the header; put quotes round its text" if is_too_long else ""
        padded = cells + [""] * (len(header) - len(cells))
        records.append(Record(dict(zip(header, padded, strict=False)), f"line {line}", problem))
    return read_records(source, records)


def _chronology(source: Source, rows: list[list[str]]) -> Document:
    """A table with no column of text is still worth reading if it has one of dates."""
    columns = [date_column(cells, source.options) for cells in rows[:HEADER_ROWS]]
    start, column = next(((n, c) for n, c in enumerate(columns) if c is not None), (0, None))
    if column is None or source.options.text_column:
        widest = max(rows[:5], key=len, default=[""])
        raise no_text_column(source, widest)
    for cells in rows[start + 1 :]:
        if re.fullmatch(r"\d{5}", serial := "".join(cells[column : column + 1])):
            with suppress(UsageError):
                cells[column] = cell_date(serial, None) or serial
    warning = "was read as one table; if each row is an article, give --text-column"
    return warned(table_document(source, rows[start:]), warning)


def date_column(cells: list[str], options: ReadOptions) -> int | None:
    names = [cell.strip() for cell in cells]
    name = Columns.among(names, options).date if len(names) > 1 else ""
    return names.index(name) if name else None


def table_document(source: Source, rows: Iterable[list[str]]) -> Document:
    """Read a table that is no list of articles, such as a chronology, as one text."""
    lines = ("\t".join(" ".join(clean(cell).split()) for cell in cells).rstrip() for cells in rows)
    text = "\n\n".join(filter(None, lines))
    return make_document(source, text, title=title_from_name(source, text), top="")


def find_header(rows: Sequence[list[str]], options: ReadOptions) -> int | None:
    """Return the row that names the most columns; a title or notes may stand above it."""
    scores = [header_score(cells, options) for cells in rows]
    return scores.index(max(scores)) if any(scores) else None


def header_score(cells: list[str], options: ReadOptions) -> int:
    columns = Columns.among((cell.strip() for cell in cells if len(cell) < 60), options)
    known = (columns.texts, columns.date, columns.title, columns.id)
    return sum(map(bool, known)) if columns.texts else 0


def no_text_column(source: Source, names: Iterable[str]) -> InputError:
    found = ", ".join(repr(name[:30]) for name in list(names)[:12]) or "none"
    wanted = source.options.text_column
    problem = (
        f"has no column {wanted!r}" if wanted else "has no column of text, such as text or body"
    )
    return source.error(f"{problem} (it has {found}); name one with --text-column")


def _ids(source: Source, ids: list[str]) -> list[str]:
    """Ignore ids that only count the rows: two such files would replace each other's."""
    counts = any(ids == [str(n + first) for n in range(len(ids))] for first in (0, 1))
    return [""] * len(ids) if counts and not source.options.id_column else ids


def _document(
    row: Source, record: Record, columns: Columns, id: str, order: bool | None
) -> Document:
    if record.problem:
        raise row.error(record.problem)
    fields = record.fields
    try:
        date = cell_date(fields.get(columns.date, ""), order)
    except UsageError as error:
        raise row.error(str(error)) from None
    body = clean(next(filter(str.strip, (fields[name] for name in columns.texts)), ""))
    body = html_to_text(body) if looks_like_html(body) else unwrap(body)
    title = clean(fields.get(columns.title, ""))
    if not body.strip() and not title.strip():
        raise row.error("has no text; fill it in or delete it")
    document = make_document(row, with_title(title, body), id=clean(id), title=title, date=date)
    options = row.options
    named = options.text_column, options.date_column, options.title_column, options.id_column
    for wanted in filter(None, named):
        if bare(wanted) not in map(bare, fields):
            document = warned(document, f"has no column {wanted!r}; check the flag's spelling")
    return document
