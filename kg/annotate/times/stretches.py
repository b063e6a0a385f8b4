"""Times whose days come from their neighbours: "March or April", "the year ended 30 June"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import zip_longest

from kg.annotate.parse.words import WordIndex
from kg.annotate.times.bounds import hull
from kg.annotate.times.patterns import fold, pattern
from kg.annotate.times.periods import containing, moved
from kg.annotate.times.tense import grammar_of
from kg.model import Document, Interval, TimeMention

_LENGTH = re.compile(r"P(?P<count>\d{1,3})(?P<unit>[DWMY])")
_UNITS = {"D": "day", "W": "week", "M": "month", "Y": "year"}
_OR = pattern(r",? or (?:(?:perhaps|possibly|maybe) )?(?:in |on )?")
_ENDED = pattern(r" (?:(?:that |which )?ended|ending|to)(?: on| in)? ")
_UP_TO_NOW = pattern(r"the (?:past|last) ")
_SMALL_HOUR = re.compile(r"^(?:[a-z]+ )?[1-7]:\d\d$")
_A_QUARTER = pattern(r"the (?:fiscal )?quarter")
_MOST_DAYS_APART = 366


def with_stretches(
    document: Document, index: WordIndex, times: Sequence[TimeMention]
) -> Iterator[TimeMention]:
    either, last_clock = None, ""
    for time, following in zip_longest(times, times[1:]):
        gap = fold(document.text[time.end : following.start][:40]) if following else ""
        if either:
            time, either = replace(time, bounds=either, doubt="ambiguous"), None
        elif _OR.fullmatch(gap) and _are_neighbours(time.bounds, following.bounds):
            either = hull((time.bounds, following.bounds))
            time = replace(time, bounds=either, doubt="ambiguous")
        elif _ENDED.fullmatch(gap) and (last := following.bounds.latest):
            time = _ending(time, last, last) if len(following.bounds.iso or "") > 4 else time
        elif time.type == "DURATION" and (today := _counts_back_from(document, index, time)):
            time = _ending(time, today.earliest, today.latest)
        if time.type == "TIME":
            time = _in_the_afternoon(time) if _is_afternoon(time, last_clock) else time
            last_clock = time.value
        yield time


def _is_afternoon(time: TimeMention, last_clock: str) -> bool:
    """After "2:50 pm", a plain "3:15" is not in the night."""
    day = time.value.partition("T")[0]
    return bool(_SMALL_HOUR.search(time.text)) and f"{day}T12" <= last_clock < f"{day}T19"


def _in_the_afternoon(time: TimeMention) -> TimeMention:
    day, _, clock = time.value.partition("T")
    return replace(time, value=f"{day}T{int(clock[:2]) % 12 + 12}{clock[2:]}")


def _are_neighbours(one: Interval, other: Interval) -> bool:
    is_bounded = one.holds(one) and other.holds(other)
    return is_bounded and one.days_from(other) <= _MOST_DAYS_APART


def _counts_back_from(document: Document, index: WordIndex, time: TimeMention) -> Interval | None:
    """Return the day of writing for "the past five years", but not for "her last five years"."""
    written = document.date_at(time.start)
    words = fold(document.text[time.start : time.end + 4])
    if not written or not _UP_TO_NOW.match(words) or words.endswith(" of "):
        return None
    is_told_back = grammar_of(index, time.start, time.end).is_pluperfect
    return None if is_told_back else Interval.of(written)


def _ending(time: TimeMention, earliest: date | None, latest: date | None) -> TimeMention:
    """Give a length of time the days that it covers, if its last day is one of these."""
    is_quarter = _A_QUARTER.fullmatch(fold(time.text))
    length = _LENGTH.fullmatch("P3M" if is_quarter else time.value)
    if not (length and earliest and latest) or time.type == "SET":
        return time
    first = moved(moved(earliest, "day", 1), _UNITS[length["unit"]], -int(length["count"]))
    time = replace(time, bounds=Interval(first, latest))
    if is_quarter:
        value = containing("quarter", moved(first, "month", 1)).value
        return replace(time, value=value, doubt=None, counts_from=None)
    return time
