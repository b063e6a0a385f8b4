"""Finds the earlier messages that an e-mail quotes, and when each was written."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from kg.model import Passage
from kg.readers.datelines import first_date
from kg.readers.wrapping import unwrap

_MARKERS = re.compile(r"(?: ?>)* ?")
_ATTRIBUTION = re.compile(r"(?:On .{4,250}|.{1,150}(?:@|\d{4}).{0,80}) (?:wrote|writes) ?:")
_DIVIDER = re.compile(
    r"-+ ?(?:original message|forwarded (?:message|by .*)) ?-+|begin forwarded message:", re.I
)
_FIELD = re.compile(r"\*?(from|sent|date|to|cc|subject):\*?\s*(.*)", re.IGNORECASE)
_HEADER_LINES = 10


class _Voice(NamedTuple):
    """One of the messages of a thread, by the line that introduces it."""

    line: int
    date: str | None


def split_replies(
    subject: str, body: str, day_first: bool | None
) -> tuple[str, tuple[Passage, ...]]:
    """Return the subject and the body without its ">" marks, and the quoted stretches of that."""
    text = subject
    passages = []
    for voice, lines in groupby(_voiced_lines(body, day_first), key=lambda pair: pair[0]):
        if block := unwrap("\n".join(line for _, line in lines)).strip():
            text += "\n\n" if text else ""
            if voice:
                passages.append(Passage(len(text), len(text) + len(block), voice.date))
            text += block
    return text, tuple(passages)


def _voiced_lines(body: str, day_first: bool | None) -> Iterator[tuple[_Voice | None, str]]:
    """Yield each line with the message that it is from; None is the new message."""
    raw_lines = body.split("\n")
    lines = [_MARKERS.sub("", line, count=1) for line in raw_lines]
    depths = [raw.count(">") - line.count(">") for raw, line in zip(raw_lines, lines, strict=True)]
    by_depth: dict[int, _Voice | None] = {0: None}
    voice = None
    introduction_end = 0
    for number, (line, depth) in enumerate(zip(lines, depths, strict=True)):
        if number < introduction_end or not line.strip():
            yield voice, line
            continue
        length, written = _introduction(lines[number : number + _HEADER_LINES])
        # What is introduced is either quoted one level deeper, or runs on at this level.
        following = (n for n in range(number + length, len(lines)) if lines[n].strip())
        next_depth = max(depth, depths[next(following, number)])
        if length and (next_depth or not _is_typed(written)):
            introduction_end, depth = number + length, next_depth
            by_depth = {level: known for level, known in by_depth.items() if level < depth}
            by_depth[depth] = _Voice(number, first_date(written, day_first))
        voice = by_depth.setdefault(depth, _Voice(number, None))
        yield voice, line


def _is_typed(introduction: str) -> bool:
    """Tell "On 1 March the inspector wrote:" from what a mail program writes."""
    return introduction.endswith("wrote:") and not re.search(r"@|\d:\d\d", introduction)


def _introduction(lines: list[str]) -> tuple[int, str]:
    """Return how many of these lines introduce an earlier message, and the part with its date."""
    lines = [line.strip() for line in lines]
    for length in (1, 2, 3) if lines[0].startswith("On ") else (1,):
        joined = " ".join(lines[:length])
        is_own_sentence = length > 1 and (not lines[length - 1 :] or lines[length - 1][:3] == "On ")
        if all(lines[:length]) and not is_own_sentence and _ATTRIBUTION.fullmatch(joined):
            return length, joined
    fields = {}
    end = 1
    for number, line in enumerate(lines, 1):
        if (field := _FIELD.match(line)) and field[1].lower() not in fields:
            fields[field[1].lower()], end = field[2], number
        elif field or (line and number > end + 1):
            break
    is_header = _FIELD.match(lines[0]) and "from" in fields and len(fields) > 1
    if is_header or _DIVIDER.fullmatch(lines[0]):
        return end, fields.get("sent") or fields.get("date") or lines[0]
    return 0, ""
