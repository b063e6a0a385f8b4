"""The date that a document states at its top, or in its file's name."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kg.english.calendar import SEASONS
from kg.english.date_labels import APPROXIMATE, DECIDED, OTHER, OWN, PERSONAL
from kg.errors import UsageError
from kg.readers.dates import (
    CLOCK,
    MONTH,
    WEEKDAY,
    AmbiguousDateError,
    any_of,
    date_or_none,
    infer_day_first,
    parse_date,
)

_TOP_LINES = 25
_TOP_CHARACTERS = 3000
_END_CHARACTERS = 600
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
_LABEL = rf"{any_of(OWN | DECIDED)}(?: on)?"
_DAY_OF_MONTH = rf"(?:{_DAY}(?: ?[-–&] ?{_DAY})?(?: of)? {MONTH}|{MONTH} {_DAY}(?:[-–]{_DAY})?)"
_ANY_DATE = (
    rf"(?:{any_of(APPROXIMATE)}\b\.?[ -]?){{0,3}}(?:{WEEKDAY},? )?(?:{_DAY_DATE}"
    rf"|{_DAY_OF_MONTH}(?:,? \d{{4}})?|(?:(?:{MONTH}(?:[-–/]| to )?){{1,2}}"
    rf"|{any_of(SEASONS)}|Q[1-4]) \d{{4}}|(?:1[5-9]|20)\d\d(?:[-–/]\d\d)?)(?![\w/])"
)
ENTRY_DATE = rf"{_ANY_DATE}(?:(?: ?[-–] ?| to ){_ANY_DATE})?(?:,? (?:at )?{CLOCK})?"
"""As a chronology or a diary writes it: the year may be missing, and it may be a range."""
_ENTRY_DATE = re.compile(ENTRY_DATE, re.IGNORECASE)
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
_DECIDED = re.compile(rf"(?:^|\d{_DASH}|\d[.;,] ){any_of(DECIDED)}(?: on)?:? {_DATE}\.?$", re.I)
_SIGNED = re.compile(rf"(?:dated(?: this)?:?|date:) {_DATE}\.?", re.IGNORECASE)
_OWN_LABEL = re.compile(rf"{_LABEL} ?:?", re.IGNORECASE)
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
    """Return the date in a line before the story or that opens it, else by its signature.

    Raises AmbiguousDateError where neither the user nor the text says how to read it.
    """
    if not (written := next(_own_dates(text), None)):
        return None
    try:
        return parse_date(written, infer_day_first([text]) if day_first is None else day_first)
    except AmbiguousDateError:
        raise
    except UsageError:
        return None


def is_date(text: str) -> bool:
    """Tell whether a cell or a line holds a date and nothing else."""
    return len(text) < 70 and bool(_ENTRY_DATE.fullmatch(" ".join(text.split())))


def is_other_label(label: str, *, in_table: bool = False) -> bool:
    """Tell whether the words beside a date say that it is of a birth, a hearing or the like."""
    words = re.findall(r"[a-z]+", label.lower().replace(".", ""))
    if in_table:
        return len(words) < 5 and not PERSONAL.isdisjoint(words)
    return not _OWN_LABEL.fullmatch(" ".join(words)) and not {*OTHER, "date"}.isdisjoint(words)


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


def _own_dates(text: str) -> Iterator[str]:
    """Yield the dates that the text gives itself, best first."""
    lines = [_undecorated(line) for line in text[:_TOP_CHARACTERS].splitlines() if line.strip()]
    yield from (match["date"] for line in lines if (match := _DECIDED.search(line)))
    for above, line in pairwise(["", *_top_lines(lines)]):
        if written := _written_date(line, above, text):
            yield written
    for line in reversed(text[-_END_CHARACTERS:].splitlines()[1:]):
        if (match := _SIGNED.fullmatch(_undecorated(line))) and not _has_other_dates(text):
            yield match["date"]


def _has_other_dates(text: str) -> bool:
    """A list of entries, or a thread, has many lines such as "Date: ..."."""
    return len(re.findall(r"(?im)^\W*dated?\b", text)) > 2


def _written_date(line: str, above: str, text: str) -> str | None:
    if not re.search(r"\d\d", line):
        return None
    for form in (*_DATELINES, _LEADING_DATE):
        if match := form.fullmatch(line):
            is_other = is_other_label(_label_of(match, above)) or _is_diary_entry(match, text)
            return None if is_other else match["date"]
    return None


def _label_of(match: re.Match[str], above: str) -> str:
    """Return the words before the date, or the line above if that is only a label."""
    before = re.split(_BAR, match.string[: match.start("date")].rstrip("|·• "))[-1]
    if label := re.search(rf"\b{_LABEL}\W*$", before, re.IGNORECASE):
        return before if re.fullmatch(r"(?i)date\W*", label[0]) else label[0]
    is_label = above.endswith(":") or re.search(r"(?i)\bdate\b|^d\.?o\.?b\b|^born$", above)
    has_no_value = len(above.split()) < 5 and not re.search(r"\d", above)
    return before if before.strip("([ ") else above if is_label and has_no_value else ""


def _is_diary_entry(match: re.Match[str], text: str) -> bool:
    """A date that starts a line is the document's, unless other lines start with other dates."""
    if not _STARTS_WITH_DATE.match(match[0]):
        return False
    lines = map(_undecorated, text[: 10 * _TOP_CHARACTERS].splitlines())
    entries = (match.re.fullmatch(line) for line in lines if _STARTS_WITH_DATE.match(line))
    dates = {entry["date"] for entry in entries if entry}
    # A letter may enclose another, so a date that stands alone needs more against it.
    return len(dates) > (2 if match.re is _DATELINES[0] else 1)


def _top_lines(lines: list[str]) -> Iterator[str]:
    """Yield the lines down to the first of the story, and a byline under a summary."""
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
