"""Joins lines that an editor or a mail program broke, so that they read as they were typed."""

import re
from itertools import pairwise

LIST_ITEM = re.compile(r"\s*(?:[-*•▪◦] |[>#|]|\(?(?:\d{1,2}|[a-z])[.)] |[-=_*]{3})")
SENTENCE_END = re.compile(r"[.!?:][\"”’')\]]*$")
_FIELD = re.compile(r"(?:From|To|Cc|Sent|Date|Subject|Re|Published|Updated): ")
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


def _wrap_width(lines: list[str]) -> int | None:
    """Return the column at which the text was broken, if lines end there in mid-sentence."""
    broken = sorted(
        len(line)
        for number, (line, following) in enumerate(pairwise(lines))
        if " " in line.strip()
        and _may_follow(following)
        and not SENTENCE_END.search(line[-5:])
        and not _FIELD.match(line)
        and (number or following.lstrip()[0].islower() or len(line) >= len(following) + 5)
    )
    if not broken:
        return None
    width = broken[len(broken) * 9 // 10]
    longer = sum(len(line) > width * 1.25 for line in lines if " " in line.strip())
    return width if width in _WIDTHS and longer <= len(broken) // 4 else None


def _continues(line: str, following: str, width: int | None) -> bool:
    if not line.strip() or not _may_follow(following):
        return False
    next_word = following.split(maxsplit=1)[0]
    if width and len(line) + 1 + len(next_word) > width - 3:
        return True
    return next_word.isalpha() and next_word.islower() and not SENTENCE_END.search(line[-5:])


def _may_follow(line: str) -> bool:
    return bool(line.strip()) and not (LIST_ITEM.match(line) or _FIELD.match(line))
