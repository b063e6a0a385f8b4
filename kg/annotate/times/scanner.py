"""Runs the rules, only near the words that can be part of a time."""

import re
from collections import deque
from collections.abc import Iterator

from kg.annotate.times.holidays import HOLIDAYS
from kg.annotate.times.meaning import Expression
from kg.annotate.times.rules import RULES
from kg.english.calendar import DAY_PARTS, DECADES, MONTHS, SEASONS, UNITS, WEEKDAYS
from kg.english.time_signals import CUES

_WORD = re.compile(r"[^\W_]+")
# How many words before each cue an expression can start.
_REACH = (
    dict.fromkeys(UNITS, 7)
    | dict.fromkeys([*MONTHS, *WEEKDAYS, *SEASONS, *DAY_PARTS, *DECADES], 4)
    | dict.fromkeys((f"{name}s" for name in WEEKDAYS), 0)
    | dict.fromkeys((name.split()[-1] for name in HOLIDAYS if " day" not in name), 3)
    | dict.fromkeys(CUES, 2)
)
_REACH_OF_NUMBERS = 3
_ANY_RULE = re.compile(
    "|".join(
        re.sub(r"\(\?P<\w+>", "(?:", rule.pattern.pattern).replace("(?P=mark)", "[-/.]?")
        for rule in RULES
    ),
    re.ASCII,
)


def scan(folded: str) -> Iterator[Expression]:
    """Yield the leftmost longest matches, which never overlap."""
    covered = 0
    for start in _starts(folded):
        if start >= covered and _ANY_RULE.match(folded, start):
            found = max(_matches(folded, start), key=lambda e: (e.end, e.strength), default=None)
            if found:
                covered = found.end
                yield found


def _starts(folded: str) -> list[int]:
    """Return the offsets of the words that are cues, or lie shortly before one."""
    recent: deque[int] = deque(maxlen=max(_REACH.values()) + 1)
    starts: set[int] = set()
    for match in _WORD.finditer(folded):
        recent.append(match.start())
        word = match[0]
        reach = _REACH.get(word) if word.isalpha() else _REACH_OF_NUMBERS
        if reach is not None:
            starts.update(list(recent)[-reach - 1 :])
    return sorted(starts)


def _matches(folded: str, start: int) -> Iterator[Expression]:
    for rule in RULES:
        if (match := rule.pattern.match(folded, start)) and (meaning := rule.read(match)):
            yield Expression(start, match.end(), meaning, rule.strength)
