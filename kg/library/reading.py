"""The arguments of `ingest` as the readers take them."""

from collections.abc import Mapping

from kg.errors import UsageError
from kg.readers import ReadOptions, parse_date

_COLUMNS = ("text", "date", "title", "id")


def read_options(
    date: str | None, day_first: bool | None, columns: Mapping[str, str] | None
) -> ReadOptions:
    columns = columns or {}
    if unknown := columns.keys() - set(_COLUMNS):
        raise UsageError(f"{unknown.pop()!r} is no kind of column; use {', '.join(_COLUMNS)}")
    text, day, title, id = map(columns.get, _COLUMNS)
    default = parse_date(str(date), day_first) if date else None
    return ReadOptions(default, day_first, text, day, title, id, defer_ocr=True)
