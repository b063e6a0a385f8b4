"""JSON and JSON Lines: one article, a list of them, or such a list inside an API's answer."""

import json
import re
from collections.abc import Iterator
from typing import Any

from kg.readers.options import ReadOptions
from kg.readers.source import Results, Source
from kg.readers.tables.columns import Columns
from kg.readers.tables.records import Record, read_records

_DEPTH = 3
"""How far down articles, and their fields, are looked for."""
# Numbers keep their spelling, and raw newlines in strings are let through.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)


def read(source: Source) -> Results:
    text = source.records()
    text = re.sub(r"\A\s*//.*", "", text)  # A comment at the top.
    is_lines = source.suffix in (".jsonl", ".ndjson")
    try:
        content = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        records = list(_lines(text))
        is_lines = is_lines or (len(records) > 1 and not records[0].problem)
        if not is_lines or all(record.problem for record in records):
            cause = f"{error.msg.lower()}: line {error.lineno}, column {error.colno}"
            raise source.error(
                f"is malformed JSON ({cause}); repair it or export it again"
            ) from None
        return read_records(source, records)
    if items := _articles(content, source.options, _DEPTH):
        return read_records(source, [_record(item) for item in items])
    if isinstance(content, list):
        return read_records(source, [_record(item) for item in content])
    return read_records(source, [_record(content)], numbered=is_lines)


def _lines(text: str) -> Iterator[Record]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            yield _record(_DECODER.decode(line.rstrip(", ")), f"line {number}")
        except json.JSONDecodeError as error:
            yield Record(
                {}, f"line {number}", f"is malformed JSON ({error.msg.lower()}); repair it"
            )


def _articles(content: Any, options: ReadOptions, depth: int) -> list[Any]:
    """Return the outermost list, or mapping by id, that holds articles."""
    if isinstance(content, list):
        return content if any(_texts(item, options) for item in content) else []
    if not isinstance(content, dict) or not depth:
        return []
    inner = [_articles(value, options, depth - 1) for value in content.values()]
    longest = max(inner, key=len, default=[])
    if own := _texts(content, options):
        # An article may list its comments, and a list of articles may have a description.
        return longest if own[0].lower() in ("description", "message", "summary") else []
    by_id = [{"id": key, **item} for key, item in content.items() if _texts(item, options)]
    return longest or (by_id if len(by_id) == len(content) else [])


def _texts(item: Any, options: ReadOptions) -> tuple[str, ...]:
    return Columns.among(_record(item).fields, options).texts


def _record(item: Any, place: str = "") -> Record:
    if not isinstance(item, dict):
        return Record({}, place, 'is not an object; write it as {"text": "..."}')
    return Record(dict(_flattened(item, "", _DEPTH)), place)


def _flattened(item: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in item.items():
        if isinstance(value, dict) and depth > 1:
            yield from _flattened(value, f"{prefix}{key}.", depth - 1)
        elif isinstance(value, list) and all(isinstance(part, str) for part in value):
            yield prefix + key, "\n\n".join(value)
        elif value is None or isinstance(value, str):
            yield prefix + key, value or ""
