"""A transcript in plain text with a number before each line, by which it is cited."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from kg.model import Document, Label
from kg.readers.documents import make_document
from kg.readers.source import Source
from kg.readers.speech.transcripts import LABEL

_LINE = re.compile(r"\s*(?:(?P<page>\d{1,5}):)?(?P<number>\d\d?)(?:[\s·]+(?P<words>.*))?")
_PAGE = re.compile(r"\s*(?:Page:? |- ?)?(\d{1,5})(?: ?-)?\s*", re.IGNORECASE)
_SPEECH = re.compile(
    r"^[ \t\f]*[\d:]{1,8}[ \t·]+(?:[QA][.: \t]\s|[QA]\. |[A-Z][A-Z. ]{3,30}:)", re.M
)
_MARGIN_TIME = re.compile(r"^\d\d:\d\d:\d\d\s+|\s{2,}\d\d:\d\d(?::\d\d)?(?: ?[AP]M)?$")
_MARGIN = 24
"""Columns. A number further right is no line's."""


class _Line(NamedTuple):
    page: int
    number: int
    """0 for a line without one."""
    words: str


@dataclass(slots=True)
class _Sheet:
    prefix: int = 0
    """The page's number, where each line gives it: "14:22"."""
    lone_number: int = 0
    """One that follows its lines, on a line of its own."""
    lines: list[tuple[int, str]] = field(default_factory=list)


def is_numbered(text: str) -> bool:
    lines = [line for line in text[:50_000].splitlines() if line.strip()]
    numbers = [int(match["number"]) for line in lines if (match := _LINE.fullmatch(line))]
    rising = sum(after == before + 1 for before, after in pairwise(numbers))
    return rising * 2 >= len(lines) and len(_SPEECH.findall(text)) > 1


def numbered_document(source: Source, text: str) -> Document:
    """Take the numbers out of the text, so that sentences run on, and keep them as labels."""
    lines = list(_lines(text))
    repeats = Counter(line.words for line in lines if not line.number)
    parts: list[str] = []
    labels: list[Label] = []
    pages: dict[int, int] = {}
    length, is_speech, is_apart = 0, False, True
    for line in lines:
        if not line.words or (not line.number and repeats[line.words] > 1):  # A running head.
            is_apart = is_apart or (bool(line.number) and not is_speech)
            continue
        opens = bool(LABEL.match(line.words))
        is_aside = line.words.startswith("(") or line.words.isupper()
        gap = "" if not parts else "\n\n" if opens or is_apart or is_aside else " "
        gap = "\n" if gap == " " and not is_speech and not line.words[0].islower() else gap
        length += len(gap)
        pages.setdefault(line.page, length)
        labels.append(Label(length, f"{line.page}:{line.number}" if line.number else ""))
        parts += gap, line.words
        length += len(line.words)
        is_speech, is_apart = is_speech or opens, is_aside and line.words.endswith(")")
    document = make_document(source, "".join(parts))
    return replace(document, labels=tuple(labels), pages=tuple(pages.values()))


def _lines(text: str) -> Iterator[_Line]:
    sheets = _sheets(text)
    page = 0
    for before, sheet in pairwise(sheets):
        # A page's number is at its head if one stands before the first line, else at its foot.
        printed = before.lone_number if sheets[0].lone_number else sheet.lone_number
        page = sheet.prefix or printed or page + 1
        yield from (_Line(page, 0, words) for _, words in before.lines if before is sheets[0])
        yield from (_Line(page, number, words) for number, words in sheet.lines)


def _sheets(text: str) -> list[_Sheet]:
    """Return what stands before the first numbered line, and then each run of them."""
    raw = [line.rstrip() for line in text.splitlines() if line.strip()]
    sheets, last = [_Sheet()], 0
    for line, following in zip(raw, [*raw[1:], ""], strict=True):
        numbered, alone = _LINE.fullmatch(line), _PAGE.fullmatch(line)
        number = int(numbered["number"]) if numbered and numbered.end("number") < _MARGIN else 0
        is_first = number == 1 and (not alone or following.split()[:1] != ["1"])
        if numbered and (is_first or (number and (not alone or (last and number == last + 1)))):
            if number <= last or not last:
                sheets.append(_Sheet(prefix=int(numbered["page"] or 0)))
            words = _MARGIN_TIME.sub("", numbered["words"] or "").replace("·", " ")
            sheets[-1].lines.append((number, re.sub(r"(?<!^[QA])\s+", " ", words.strip())))
            last = number
        elif alone:
            sheets[-1].lone_number = int(alone[1])
        else:
            sheets[-1].lines.append((0, " ".join(line.split())))
    return sheets
