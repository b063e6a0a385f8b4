"""Dates as people and programs write them, to ISO text at their own precision.

General parsers fill in what is missing from today's date and guess at 03/04/2020. We do neither.
"""

import re
from collections.abc import Iterable
from datetime import date

from kg.english.calendar import MONTHS, WEEKDAYS
from kg.errors import UsageError


def any_of(words: Iterable[str]) -> str:
    """Return a pattern for the words. It tries the longest first."""
    return f"(?:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"


MONTH = rf"{any_of(MONTHS)}\.?"
WEEKDAY = rf"{any_of(WEEKDAYS)}\b\.?"
CLOCK = (
    r"(?:\d{1,2}[:.]\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[ap]\.?m\b\.?)?|\d{1,2}\s*[ap]\.?m\b\.?)"
    r"(?:\s*(?:z|utc|gmt|(?-i:[A-Z]{1,4}T))\b)?(?:\s*[+-]\d\d?(?::?\d\d)?)?(?:\s*\([a-z +\d:-]+\))?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"'?(?P<year>\d{4}|\d\d)"
_GAP = r"[\s,./_-]*"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})(?:[-/.](?P<month>\d\d?))?",
        r"(?P<year>\d{4})[-/._ ] ?(?P<month>\d\d?)[-/._ ] ?(?P<day>\d\d?)",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?:T?\d{4}(?:\d\d)?(?:Z|[+-][\d:']+)?)?",
        r"(?P<month>\d\d?)[-/.](?P<year>\d{4})",
        rf"(?:the )?{_DAY}(?: day)?(?: of)?{_GAP}(?P<month>{MONTH}){_GAP}{_YEAR}",
        rf"(?P<month>{MONTH}){_GAP}(?:the )?{_DAY}[\s,./_-]+{_YEAR}",
        rf"(?P<month>{MONTH}){_GAP}(?P<year>\d{{4}})",
        rf"(?P<year>\d{{4}}){_GAP}(?P<month>{MONTH})(?:{_GAP}{_DAY})?",
    )
)
_NUMERIC = re.compile(r"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)")
_WEEKDAY = re.compile(rf"\(?\b{WEEKDAY}\)?", re.IGNORECASE)
_CLOCK = re.compile(rf"(?:^|(?<=\d)T|[\s,|–-]+(?:at )?){CLOCK}(?=$|[\s,])", re.IGNORECASE)
_LONGEST = 80


class AmbiguousDateError(UsageError):
    """Day and month could be either way round."""


def parse_date(text: str, day_first: bool | None = None) -> str:
    """Return `2019`, `2019-07` or `2019-07-04`; raise UsageError if the text is no date.

    A time of day is dropped without a change of zone: "yesterday" is the writer's yesterday.
    """
    bare = _bare(text)
    try:
        if numeric := _NUMERIC.fullmatch(bare):
            return _from_numbers(text, numeric[1], numeric[2], numeric[3], day_first)
        for form in _FORMS:
            if match := form.fullmatch(bare):
                return _iso(**match.groupdict())
    except ValueError:
        raise UsageError(
            f"{_shown(text)} is not in the calendar; check its day and month"
        ) from None
    raise UsageError(f"{_shown(text)} is not a date; write it as 2019, 2019-07 or 2019-07-04")


def date_or_none(text: str | None, day_first: bool | None = None) -> str | None:
    """Parse text that need not be a date."""
    try:
        return parse_date(text, day_first) if text else None
    except UsageError:
        return None


def infer_day_first(texts: Iterable[str]) -> bool | None:
    """Return the order that dates such as 27/08/2020 prove, if they all agree."""
    orders = {
        int(match[1]) > 12
        for text in texts
        for match in re.finditer(rf"(?<![\d./-]){_NUMERIC.pattern}(?![\d/-])", text)
        if min(int(match[1]), int(match[2])) <= 12 < max(int(match[1]), int(match[2])) <= 31
    }
    return orders.pop() if len(orders) == 1 else None


def _bare(text: str) -> str:
    """Take off the weekday and the time of day."""
    text = " ".join(text.split())
    if len(text) > _LONGEST:
        return ""
    text = _CLOCK.sub("", _WEEKDAY.sub("", text))
    return re.sub(r"(?<=\d)(?:Z|[+]\d\d:\d\d| UTC| GMT)$", "", text.strip(" ,.'\""))


def _from_numbers(text: str, first: str, second: str, year: str, day_first: bool | None) -> str:
    if max(int(first), int(second)) > 12 or int(first) == int(second):
        day_first = int(first) > 12
    if day_first is None:
        raise AmbiguousDateError(
            f"{_shown(text)} could be day first or month first; "
            "give --day-first or --month-first, or write it as YYYY-MM-DD"
        )
    return _iso(year, second, first) if day_first else _iso(year, first, second)


def _iso(year: str, month: str | None = None, day: str | None = None) -> str:
    # Two-digit years turn at 69, as in POSIX, so that no result depends on today's date.
    full_year = int(year) if len(year) == 4 else int(year) + (1900 if int(year) >= 69 else 2000)
    if month is None:
        return date(full_year, 1, 1).isoformat()[:4]
    number = int(month) if month.isdigit() else MONTHS[month[:3].lower()]
    return date(full_year, number, int(day or 1)).isoformat()[: 10 if day else 7]


def _shown(text: str) -> str:
    return repr(text.strip()[:_LONGEST])
