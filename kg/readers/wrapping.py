"""Joins lines that an editor or a mail program broke, so that they read as they were typed."""

import re
from itertools import pairwise

from kg.english.line_breaks import OPEN_ENDS
from kg.readers.datelines import ENTRY_DATE, is_dateline

LIST_ITEM = re.compile(r"\s*(?:[-*•▪◦] |[>#|]|\(?(?:\d{1,2}|[a-z])[.)] |[-=_*]{3})")
SENTENCE_END = re.compile(r"[.!?:][\"”’')\]]*$")
_FIELD = re.compile(r"(?:From|To|Cc|Sent|Date|Subject|Re|Published|Updated): ")
_SPEAKER = re.compile(
    r"\s*(?:[QA][.:]\s|[A-Z][A-Z.'’ -]{3,40}:\s|(?:[A-Z][\w.'’-]+ ){1,2}[A-Z][\w'’-]+: )"
)
_ENTRY = re.compile(rf"\s*{ENTRY_DATE}(?::|\t| [-–—] |  |$)", re.IGNORECASE)
_LOWER_CASE_WORD = re.compile(r"\s*[a-z][a-z'’-]*[.,;!?\"”]*(?:\s|$)")
_WIDTHS = range(30, 135)


def unwrap(text: str) -> str:
    lines = [line.rstrip(" \t") for line in text.split("\n")]
    width = _wrap_width(lines)
    parts = lines[:1]
    for line, following in pairwise(lines):
        if _continues(line, following, width):
            # Editors also break after the hyphen of "long-term".
            parts += "" if re.search(r"\w-$", line[-2:]) else " ", following.lstrip(" \t")
        else:
            parts += "\n", following
    return "".join(parts)


def ends_open(line: str) -> bool:
    """Tell whether the last word is one on which no sentence or heading ends."""
    _, space, word = line[-12:].rpartition(" ")
    return bool(space) and word in OPEN_ENDS


def _wrap_width(lines: list[str]) -> int | None:
    """Return the column at which the text was broken, if lines end there in mid-sentence."""
    broken = [
        (line, following)
        for line, following in pairwise(lines)
        if " " in line.strip()
        and not (SENTENCE_END.search(line[-5:]) or _FIELD.match(line))
        and _may_follow(following)
    ]
    if not any(_is_unfinished(*pair) for pair in broken):
        return None
    width = sorted(len(line) for line, _ in broken)[len(broken) * 9 // 10]
    longer = sum(len(line) > width * 1.25 for line in lines if " " in line.strip())
    return width if width in _WIDTHS and longer <= len(broken) // 4 else None


def _continues(line: str, following: str, width: int | None) -> bool:
    if not line.strip() or not _may_follow(following):
        return False
    next_word = following.split(maxsplit=1)[0]
    is_full = width is not None and len(line) + 1 + len(next_word) > width - 3
    is_apart = _is_top_matter(following) or _SPEAKER.match(following) or _ENTRY.match(following)
    return _is_unfinished(line, following) or (is_full and not is_apart)


def _is_unfinished(line: str, following: str) -> bool:
    if SENTENCE_END.search(line[-5:]):
        return False
    return bool(ends_open(line) or _LOWER_CASE_WORD.match(following))


def _is_top_matter(line: str) -> bool:
    """Tell a byline or a dateline, which may stand right under a long headline."""
    is_label = len(line) < 50 and not SENTENCE_END.search(line)
    return is_label and (line.startswith("By ") or is_dateline(line))


def _may_follow(line: str) -> bool:
    return bool(line.strip()) and not (LIST_ITEM.match(line) or _FIELD.match(line))
