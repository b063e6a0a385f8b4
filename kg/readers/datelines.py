"""The date that a document states at its top, or in its file's name."""

import re
from collections.abc import Iterator

from kg.errors import UsageError
from kg.readers.dates import (
    CLOCK,
    MONTH,
    WEEKDAY,
    AmbiguousDateError,
    date_or_none,
    infer_day_first,
    parse_date,
)

_TOP_LINES = 25
_TOP_CHARACTERS = 3000
_SHORT_LINE = 120

_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DAY_DATE = (
    rf"(?:the )?{_DAY}(?: day)?(?: of)?[ .-]+{MONTH}(?:[ ,-]+\d{{4}}|-\d\d)"
    rf"|{MONTH} {_DAY}[ ,]+\d{{4}}"
    r"|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d"
)
_DATE = (
    rf"(?:{CLOCK},? )?(?:{WEEKDAY},? )?(?P<date>{_DAY_DATE}|{MONTH} \d{{4}})(?!\d)"
    rf"(?:(?:T|[ ,|–-]+(?:at )?){CLOCK})?"
)
_LABEL = (
    r"(?:date|dated|dateline|sent|issued|filed|posted|released|written|(?:first )?published"
    r"|(?:publication|release|issue) date|date (?:of )?(?:issued?|publication|published|filed)"
    r"|for immediate release|press release|news release)(?: on)?"
)
_WORD = r"(?-i:[A-Z])[\w.'’&-]*"
_NAME = rf"{_WORD}(?:(?:,? |/)(?:(?:and|of|de|upon|am) )?{_WORD}){{0,5}}"
_AGENCY = r"(?:\([\w .&/-]{2,30}\)|/[\w -]{2,30}/)"
_BAR = r" ?[|·•] ?"
_DASH = r"(?: ?[—–] ?| ?--+ ?| [-_] )"
_UPDATED = rf"(?:[.,]? ?(?:{_BAR}|{_DASH}|\()?(?:last )?(?:updated|modified)\b.*)?"

# Each is matched against a whole line, so that a date inside a sentence never counts.
_DATELINES = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"[(\[]?(?:{_LABEL}(?: ?[:,]|{_DASH}| ) ?)?{_DATE}[)\].]?{_UPDATED}",
        rf"(?:.{{1,80}}{_BAR})?(?:{_LABEL}:? )?{_DATE}(?:{_BAR}.{{1,80}})?",
        rf"(?:{_LABEL} )?(?:by:? )?{_NAME}(?: {_AGENCY})?(?:, |{_DASH})(?:{_LABEL}:? )?"
        rf"{_DATE}(?: {_AGENCY})?\.?{_UPDATED}",
        rf"(?:{_LABEL} )?by {_NAME}(?: on)? {_DATE}\.?",
        rf"(?:{_LABEL} )?{_DATE}(?:,|{_DASH})? ?by {_NAME}",
        rf"{_NAME}(?: {_AGENCY})?(?:, |{_DASH}| \(){_DATE}\)?(?: {_AGENCY})?(?:{_DASH}|: ).*",
        rf"(?-i:[A-Z]{{3}}[A-Z .]*){_DATE}(?: {_AGENCY})?(?:{_DASH}|: ).*",
        rf"{_NAME}, {_DATE} {_AGENCY}.*",
        rf"{_DATE}, {_NAME}(?<!\.)",
    )
)
_LEADING_DATE = re.compile(rf"{_DATE}(?: {_AGENCY})?{_DASH}.+", re.IGNORECASE)
_ABBREVIATION = re.compile(r"\b(?:Inc|Ltd|Corp|Co|[A-Z]\.[A-Z])\.$")
_STARTS_WITH_DATE = re.compile(_DATE, re.IGNORECASE)
_BYLINE = re.compile(r"(?:first )?published|posted|by .*[|·•,–—-]|(?-i:[A-Z]{3}[A-Z ]*), ", re.I)
_IN_FILENAME = re.compile(
    r"(?<!\d)(?:(?:19|20)\d\d(?:[-_. ]\d\d?[-_. ]\d\d?|[01]\d[0-3]\d)"
    r"|\d\d?[-_.]\d\d?[-_.](?:19|20)\d\d"
    rf"|{_DAY}[-_. ]?{MONTH}[-_., ]*(?:19|20)\d\d"
    rf"|(?<![a-z]){MONTH}[-_ ]?(?:{_DAY}[-_., ]+)?(?:19|20)\d\d"
    r"|^(?:19|20)\d\d-[01]\d(?![-_.]\d))(?!\d)",
    re.IGNORECASE,
)


def dateline_date(text: str, day_first: bool | None = None) -> str | None:
    """Return the date in a line that stands before the story, or opens it.

    Raises AmbiguousDateError where neither the user nor the text says how to read it.
    """
    for line in _top_lines(text):
        if written := _written_date(line, text):
            order = infer_day_first([text]) if day_first is None else day_first
            try:
                return parse_date(written, order)
            except AmbiguousDateError:
                raise
            except UsageError:
                return None
    return None


def is_dateline(line: str) -> bool:
    return any(form.fullmatch(_undecorated(line)) for form in _DATELINES)


def first_date(line: str, day_first: bool | None = None) -> str | None:
    """Return the first full date in a line that is known to be about one."""
    written = re.search(rf"(?<!\w)(?:{_DAY_DATE})(?!\d)", " ".join(line.split()), re.IGNORECASE)
    return date_or_none(written[0], day_first) if written else None


def filename_date(filename: str, day_first: bool | None = None) -> str | None:
    """Return the date in a name such as `2019-07-04 minutes.txt`, if it holds just one."""
    found = _IN_FILENAME.findall(filename)
    dates = {date_or_none(written.replace("_", "-"), day_first) for written in found}
    return dates.pop() if len(dates) == 1 else None


def _written_date(line: str, text: str) -> str | None:
    if not re.search(r"\d\d", line):
        return None
    for form in (*_DATELINES, _LEADING_DATE):
        if match := form.fullmatch(line):
            return None if _is_diary_entry(match, text) else match["date"]
    return None


def _is_diary_entry(match: re.Match[str], text: str) -> bool:
    """A date that starts a line is the document's, unless other lines start with other dates."""
    if not _STARTS_WITH_DATE.match(match[0]):
        return False
    lines = map(_undecorated, text[: 10 * _TOP_CHARACTERS].splitlines())
    entries = (match.re.fullmatch(line) for line in lines if _STARTS_WITH_DATE.match(line))
    dates = {entry["date"] for entry in entries if entry}
    # A letter may enclose another, so a date that stands alone needs more against it.
    return len(dates) > (2 if match.re is _DATELINES[0] else 1)


def _top_lines(text: str) -> Iterator[str]:
    """Yield the lines down to the first of the story, and a byline under a summary."""
    lines = [_undecorated(line) for line in text[:_TOP_CHARACTERS].splitlines() if line.strip()]
    for number, line in enumerate(lines[:_TOP_LINES]):
        yield line
        if _is_prose(line):
            # After "The deed was signed on:", or in mid-story, a date is only mentioned.
            if number <= 1 and not line.endswith(":"):
                yield from filter(_BYLINE.match, lines[number + 1 : number + 4])
            return


def _is_prose(line: str) -> bool:
    if len(line) > _SHORT_LINE:
        return True
    return not _ABBREVIATION.search(line) and (
        line.count(" ") >= 5 and line.endswith((".", ":", '."'))
    )


def _undecorated(line: str) -> str:
    return (
        " ".join(line[: 3 * _SHORT_LINE].replace("*", "").split()).replace(" ,", ",").strip("_# ")
    )
