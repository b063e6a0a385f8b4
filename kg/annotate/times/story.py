"""Chooses the date that an expression counts from: the document's, or the story's last."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg.annotate.times.meaning import AHEAD, BACK, HERE, Expression, When
from kg.annotate.times.periods import Period, containing, moved

_DATED_PER_DEICTIC = 4
"""How many explicit years outweigh one "yesterday" or "Tuesday", which mark a text as news."""
_QUARTER_MEMORY = 1500
"""For how many characters "a year earlier" still compares with the quarter last named."""


@dataclass(frozen=True, slots=True)
class Reference:
    periods: tuple[Period, ...]
    """Empty where unknown; several after an ambiguous date."""
    lean: int
    in_story: bool = False


class Story:
    """Follows the dates of a text as they go by."""

    def __init__(self, expressions: Sequence[Expression], written: Period | None) -> None:
        whens = [each.meaning for each in expressions if isinstance(each.meaning, When)]
        self._dated = sum(1 for when in whens if _has_past_year(when, written))
        self._is_narrative = self._dated >= _DATED_PER_DEICTIC * sum(map(_is_deictic, whens))
        self._last: tuple[Period, ...] = ()
        self._is_history = False
        self._quarter: tuple[int, Period] | None = None

    def note(self, periods: tuple[Period, ...], *, is_history: bool) -> None:
        """Move the story on. `is_history`: the date rests on a stated year, not the document's."""
        if not (self._last and periods[0].days > 1 and periods[0].holds(self._last[0])):
            self._last = periods
        self._is_history = is_history

    def note_quarter(self, offset: int, quarter: Period) -> None:
        self._quarter = (offset, quarter)

    def sets_the_scene(self, period: Period, *, is_fronted: bool) -> bool:
        """Tell "In 1998 he moved" from a passing "founded in 1998"."""
        return is_fronted or period.days < 365 or self._dated > 1

    def reference(self, offset: int, when: When, written: Period | None, lean: int) -> Reference:
        document = Reference((written,) if written else (), lean)
        if when.year is not None:
            return document
        if quarter := self._quarter_meant(offset, when):
            return Reference((quarter,), lean)
        if when.in_story and self._last:
            return Reference(self._last, lean, self._is_history)
        is_bare = when.shift.loose if when.shift else when.direction is None
        if not is_bare or not self._last:
            return document
        if when.levels == ["clock"] and self._last[0].grain == "day":
            return Reference(self._last, HERE, self._is_history)
        if when.levels[0] == "weekday" and written:
            return document
        return self._narrated(when, written, lean) or document

    def _quarter_meant(self, offset: int, when: When) -> Period | None:
        if not (when.shift and self._quarter and offset - self._quarter[0] < _QUARTER_MEMORY):
            return None
        compares = when.shift.counted and (when.shift.unit, when.shift.amount) == ("year", -1)
        recalls = when.shift.loose and when.shift.unit == "quarter"
        return self._quarter[1] if compares or recalls else None

    def _narrated(self, when: When, written: Period | None, lean: int) -> Reference | None:
        last = self._last[0]
        if written and not (self._is_narrative and self._is_history and last.last < written.first):
            return None
        if written and lean == AHEAD:
            return None
        if when.shift or last.days >= 365:
            return Reference(self._last, HERE, in_story=True)
        if when.levels[0] in ("weekday", "day"):
            return Reference(self._last, AHEAD, in_story=True)
        # A story moves forward, but may look a few months back within its year.
        start = max(moved(last.first, "month", -6), last.first.replace(month=1, day=1))
        return Reference((containing("day", start),), AHEAD, in_story=True)


def _has_past_year(when: When, written: Period | None) -> bool:
    return when.year is not None and (written is None or when.year <= written.first.year)


def _is_deictic(when: When) -> bool:
    if when.in_story or when.year is not None:
        return False
    if when.shift:
        return not when.shift.loose
    return when.direction in (BACK, AHEAD) or when.levels[0] == "weekday" and not when.day
