"""Recognises the columns of a table of articles, and reads their dates."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from kg.readers.dates import parse_date
from kg.readers.options import ReadOptions

# Best first, in lower case and without punctuation.
_TEXT = (
    "text fulltext bodytext articletext articlebody maintext body content contenttext contents "
    "contenthtml article story plaintext transcript message description summary abstract snippet"
)
_DATE = (
    "published publishedat publisheddate publishedon publishedtime datepublished datepublish "
    "publishdate publicationdate webpublicationdate pubdate date articledate documentdate datetime "
    "issued posted postedat sent timestamp created createdat datecreated time year"
)
_TITLE = "title headline articletitle webtitle heading subject"
_ID = "id docid documentid articleid guid uuid uid"
# Nested JSON keys have dotted names. "fields.body" is the article's, but "source.id" is not.
_WRAPPER = re.compile(
    r"^(?:fields|_source|meta|metadata|attributes|data|article)\.|\.(?:rendered|main|text|\$date)$"
)
_NO_DATE = re.compile(r"[-–—?]*|#?n/?a|n\.d\.|null|none|nan|nat|unknown|undated|tb[cd]", re.I)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_UNIX_EPOCH = date(1970, 1, 1)


@dataclass(frozen=True, slots=True)
class Columns:
    """The names that a file has for each field; empty where it has none."""

    texts: tuple[str, ...]
    """Best first: where a row's body is empty, its summary will do."""
    date: str
    title: str
    id: str

    @classmethod
    def among(cls, names: Iterable[str], options: ReadOptions) -> "Columns":
        """A column that the user names wins; other files of a folder may use the usual names."""
        names = list(names)
        chosen = options.date_column, options.title_column, options.id_column
        free = [name for name in names if name not in chosen]
        others = (
            next(iter(_matching(names, wanted, usual)), "")
            for wanted, usual in zip(chosen, (_DATE, _TITLE, _ID), strict=True)
        )
        return cls(_matching(free, options.text_column, _TEXT), *others)


def cell_date(value: str, day_first: bool | None) -> str | None:
    """Also read the numbers that databases and spreadsheets write. Raises UsageError."""
    value = value.strip().removeprefix("=").strip("'\"")
    if _NO_DATE.fullmatch(value):
        return None
    if number := re.fullmatch(r"(\d{9,10})(?:\d{3})?(?:\.\d+)?", value):
        if not re.fullmatch(r"(?:19|20)\d\d[01]\d[0-3]\d{5}", value):  # 201907041530
            return (_UNIX_EPOCH + timedelta(seconds=int(number[1]))).isoformat()
    elif number := re.fullmatch(r"([1-6]\d{4})(?:[.,]\d+)?", value):
        return (_SPREADSHEET_EPOCH + timedelta(days=int(number[1]))).isoformat()
    return parse_date(re.sub(r"^(\d{4}|\d{8})\.0$", r"\1", value), day_first)


def bare(name: str) -> str:
    """Reduce "Published at (UTC)" to "publishedat"."""
    return re.sub(r"\(.*?\)|\[.*?\]|[\W_]", "", name.lower())


def _matching(names: list[str], wanted: str | None, usual: str) -> tuple[str, ...]:
    if wanted and (exact := [name for name in names if bare(name) == bare(wanted)]):
        return (wanted if wanted in names else exact[0],)
    keys = {name: bare(_WRAPPER.sub("", name)) for name in names}
    return tuple(name for key in usual.split() for name in names if keys[name] == key)
