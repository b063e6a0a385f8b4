"""Cuts the body of a mail into the messages that it holds: its own, and those that it quotes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kg.readers.messages.headings import (
    FIELD,
    MOMENT,
    attribution_end,
    divider_end,
    header_end,
    is_rule,
    next_text,
)

# ">From" is an mbox's escape, and ">>> ... >>>" is how GroupWise introduces a message.
_MARKS = re.compile(r"^(?!>From (?!.*@)|>>> .*\d.*>>>\s*$)(?:[ \t]{0,3}>)* ?")
_MAY_INTRODUCE = re.compile(r":|--|>>>|>$|^On |\d/\d|orwarded")


class Line(NamedTuple):
    number: int
    text: str
    """Without its ">" marks."""
    is_foreign: bool
    """Whether the message quotes it without saying whose it is."""


@dataclass(eq=False, slots=True)
class Voice:
    """One message of a thread."""

    heading: str
    quoted_by: "Voice | None" = None
    first_line: int = 0
    """That of its divider, if it has one."""
    heading_lines: range = range(0)
    lines: list[Line] = field(default_factory=list)


def split_thread(heading: str, body: str) -> list[Voice]:
    """Return the message itself, and then each that it quotes."""
    marked = body.split("\n")
    lines = [_MARKS.sub("", line, count=1) for line in marked]
    depths = [old.count(">") - new.count(">") for old, new in zip(marked, lines, strict=True)]
    voices = [Voice(heading)]
    by_depth = {0: voices[0]}
    voice, is_foreign, number = voices[0], False, 0
    while number < len(lines):
        line, depth = lines[number], depths[number]
        if line.strip():
            start, end = _introduction(lines, depths, number)
            if end > number:
                # What is introduced is either quoted one level deeper, or runs on at this level.
                following = next_text(lines, end)
                inner = max(depths[end - 1], depths[following] if following < len(lines) else 0)
                if start < end and FIELD.search("\n".join(lines[start:end])):
                    inner = depths[end - 1] if depths[end - 1] else inner
                outer = by_depth[_nearest(by_depth, depth)]
                voice = Voice(_tidied(lines[start:end]), outer, number, range(start, end))
                voices.append(voice)
                by_depth = {level: v for level, v in by_depth.items() if level < inner}
                by_depth[inner] = voice
                is_foreign, number = False, end
                continue
            voice, is_foreign = by_depth[_nearest(by_depth, depth)], depth not in by_depth
        voice.lines.append(Line(number, line, is_foreign))
        number += 1
    # A divider with no header says only that what follows is older.
    for voice in reversed(voices):
        if voice.quoted_by and not voice.heading:
            foreign = (line._replace(is_foreign=True) for line in voice.lines)
            voice.quoted_by.lines = sorted([*voice.quoted_by.lines, *foreign])
    return [voice for voice in voices if voice.heading or not voice.quoted_by]


def _nearest(by_depth: dict[int, Voice], depth: int) -> int:
    return max(level for level in by_depth if level <= depth)


def _introduction(lines: Sequence[str], depths: Sequence[int], first: int) -> tuple[int, int]:
    """Return the lines of the heading that starts here, less its divider, or (first, first)."""
    if not any(_MAY_INTRODUCE.search(line) for line in lines[first : first + 3]):
        return first, first
    divided = first + 1 if is_rule(lines[first]) else divider_end(lines, first)
    announced = divided > first and not is_rule(lines[first])
    start = next_text(lines, divided)
    # Lotus Notes may put a letterhead between the divider and the sender.
    for top in (start, next_text(lines, start + 1)) if announced else (start,):
        if top < len(lines) and (end := header_end(lines, top, announced=announced)) > top:
            return top, end
    if divided > first:
        return (divided, divided) if announced else (first, first)
    end = attribution_end(lines, first)
    following = next_text(lines, end)
    is_quoted = following < len(lines) and (depths[following] > depths[first] or depths[first])
    # "On 1 March the inspector wrote:" is typed by a person, unless a quote follows.
    written = " ".join(lines[first:end])
    is_programs = "@" in written or (re.search(r"\d:\d\d", written) and MOMENT.search(written))
    return (first, end) if is_quoted or is_programs else (first, first)


def _tidied(lines: Sequence[str]) -> str:
    """Return a heading with one line for each field, and none for a field that is empty."""
    joined: list[str] = []
    for line in (" ".join(line.split()) for line in lines if line.strip()):
        if joined and not FIELD.match(line) and not line.startswith("Please respond"):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return "\n".join(line for line in joined if not FIELD.fullmatch(line))
