"""Footnote marks in text that has lost its type: "the yard.6 That evening"."""

import re
from itertools import pairwise

_MARK = re.compile(
    r"""(?:(?<=[a-z]{3}[.,;])|(?<=\d{4}\.)|(?<=[.,?]["”]))"""
    r"""(\d{1,3})(?=\s|$|(?P<word>["“]?[A-Z][a-z ]))"""
)
_FEWEST = 3
_LONGEST_SKIP = 40


def without_note_marks(text: str) -> str:
    """Numbers after punctuation are marks if they count upwards through the text."""
    marks = [mark for mark in _MARK.finditer(text) if not _is_decimal(mark)]
    rises = sum(0 < int(b[1]) - int(a[1]) <= _LONGEST_SKIP for a, b in pairwise(marks))
    if len(marks) < _FEWEST or rises < 0.8 * (len(marks) - 1):
        return text
    return _MARK.sub(lambda mark: mark[0] if _is_decimal(mark) else " " * bool(mark["word"]), text)


def _is_decimal(mark: re.Match[str]) -> bool:
    """In "1999.5 tons" the sentence goes on."""
    start, end = mark.span()
    return mark.string[start - 2].isdigit() and not re.match(
        r"\s*[\"“]?[A-Z]", mark.string[end : end + 30]
    )
