"""Finds the rows, list items and sections whose own cell or heading gives their date."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from kg.model import DatedSpan
from kg.readers.datelines import ENTRY_DATE, is_date, is_other_label
from kg.readers.wrapping import SENTENCE_END

_BULLET = r"[ \t]*(?:[-*•▪◦] +|\(?\d{1,3}[.)] +)?"
_ITEM = re.compile(
    rf"{_BULLET}(?P<date>{ENTRY_DATE})(?::| ?[–—] ?| --? | {{2,}}|\. )\s*(?=\D)", re.I
)
_HEADING = re.compile(rf"(?P<date>{ENTRY_DATE})[:.]?(?: ?\([^()]{{1,60}}\))?", re.IGNORECASE)
_SALUTATION = re.compile(r"^Dear ", re.MULTILINE)
_LONGEST_HEADING = 70

Line = re.Match[str]


def dated_spans(text: str) -> tuple[DatedSpan, ...]:
    lines = list(re.finditer(r"^.*\S", text, re.MULTILINE))
    entries = [*_rows(lines), *filter(None, map(_item, lines))]
    sections = list(_sections(text, lines, {entry.start for entry in entries}))
    if len({text[section.date_start : section.date_end] for section in sections}) < 2:
        sections = []  # A lone date is a dateline; a diary has several.
    starts = {section.date_start for section in sections}
    entries = [entry for entry in entries if entry.date_start not in starts]
    return tuple(sorted([*entries, *sections], key=lambda span: span.start))


def _rows(lines: list[Line]) -> Iterator[DatedSpan]:
    header: list[str] = []
    for line in lines:
        if len(cells := line[0].split("\t")) == 1 or sum(map(bool, cells)) == 1:
            continue
        dates = [place for place, cell in enumerate(cells) if _is_date_cell(cell, place)]
        if not dates and any(map(_names_a_date, cells)):
            header = cells
        labels = header if len(header) >= len(cells) else ["", *cells]
        own = [place for place in dates if not is_other_label(labels[place], in_table=True)]
        # Of several dates, only "from" and "to" side by side can both be the row's.
        if own and own[-1] - own[0] == len(own) - 1 < 2:
            starts = list(accumulate((len(cell) + 1 for cell in cells), initial=line.start()))
            yield DatedSpan(*line.span(), starts[own[0]], starts[own[-1] + 1] - 1)


def _is_date_cell(cell: str, place: int) -> bool:
    """Beyond the first column, 1950 may be an amount."""
    return is_date(cell) and not (place and cell.strip().isdecimal())


def _names_a_date(cell: str) -> bool:
    return len(cell) < 40 and ("date" in cell.lower() or is_other_label(cell, in_table=True))


def _item(line: Line) -> DatedSpan | None:
    item = None if "\t" in line[0].strip() else _ITEM.match(line.string, *line.span())
    has_words = item and re.search(r"[^\W\d]{2}", line.string[item.end() : line.end()])
    return DatedSpan(*line.span(), *item.span("date")) if item and has_words else None


def _sections(text: str, lines: list[Line], entries: set[int]) -> Iterator[DatedSpan]:
    """The date of a letter heads no section, and neither does one on a cover."""
    dates = [_heading_date(line, following) for line, following in pairwise(lines)]
    for place, date in enumerate(dates):
        if not date or _SALUTATION.search(text, date.end(), date.end() + 300):
            continue
        last = place
        while last + 1 < len(lines) and lines[last + 1].start() not in entries:
            if last + 1 < len(dates) and (dates[last + 1] or _starts_topic(lines, last + 1, place)):
                break
            last += 1
        if any(" " in line[0].strip() for line in lines[place + 1 : last + 1]):
            yield DatedSpan(lines[place].start(), lines[last].end(), *date.span("date"))


def _heading_date(line: Line, following: Line) -> Line | None:
    if len(line[0]) > _LONGEST_HEADING or "\t" in line[0].strip():
        return None
    start = line.end() - len(line[0].lstrip())
    is_titled = not SENTENCE_END.search(line[0]) and not _ITEM.match(following[0])
    titled = _ITEM.match(line.string, start, line.end()) if is_titled else None
    return _HEADING.fullmatch(line.string, start, line.end()) or titled


def _starts_topic(lines: list[Line], place: int, heading: int) -> bool:
    """Tell an undated heading, unless it stands right under the dated one."""
    line, before = lines[place][0].strip(), lines[place - 1][0]
    is_heading = len(line) < _LONGEST_HEADING and line[0].isalnum() and line[-1].isalnum()
    return is_heading and place > heading + 1 and before[-1] in '.!?"”'
