"""Chooses the date that an expression counts from: the document's, or the story's last."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg.annotate.times.meaning import AHEAD, HERE, Expression, When
from kg.annotate.times.periods import Period, containing, moved
from kg.annotate.times.tense import LIKELY

_DATED_PER_DEICTIC = 4
"""How many stated years outweigh one "yesterday" or "Tuesday", which mark a text as news."""
_QUARTER_MEMORY = 1500
"""For how many characters "a year earlier" still compares with the quarter last named."""
_NEWS_MEMORY = 250
"""For how many characters, in news, it still counts from any other date."""


@dataclass(frozen=True, slots=True)
class Reference:
    periods: tuple[Period, ...]
    """Empty where unknown; two after an ambiguous date."""
    lean: float
    is_history: bool = False
    """Whether it rests on a year that the text states, and not on the document's date."""


class Story:
    """Follows the dates of a text as they go by."""

    def __init__(self, expressions: Sequence[Expression], written: Period | None) -> None:
        whens = [each.meaning for each in expressions if isinstance(each.meaning, When)]
        self._dated = sum(_has_past_year(when, written) for when in whens)
        self._is_narrative = self._dated >= _DATED_PER_DEICTIC * sum(map(_is_deictic, whens))
        self._last: tuple[Period, ...] = ()
        self._noted_at: int | None = None
        self._is_history = False
        self._quarter: tuple[int, Period] | None = None

    def note(
        self,
        offset: int,
        when: When,
        periods: tuple[Period, ...],
        reference: Reference,
        opens_sentence: bool,
    ) -> None:
        """Move the story on to an expression, which has no periods if it is unresolved."""
        self._noted_at, self._is_history = offset, reference.is_history
        if periods and when.year is not None:
            # "In 1998 he moved" sets the scene; one passing "founded in 1998" does not.
            self._is_history = opens_sentence or periods[0].days < 365 or self._dated > 2
        looks_round = when.shift is not None and when.shift.amount == 0 and when.in_story
        if not (looks_round and periods and self._last and periods[0].holds(self._last[0])):
            self._last = periods

    def note_quarter(self, offset: int, when: When, period: Period) -> None:
        """Remember the quarter that a report is about, but not those that it is compared with."""
        if period.grain == "quarter" and "year" not in when.levels:
            self._quarter = (offset, period)

    def reference(self, offset: int, when: When, written: Period | None, lean: float) -> Reference:
        document = Reference((written,) if written else (), lean)
        if when.year is not None or (self._noted_at is None and not self._quarter):
            return document
        if quarter := self._quarter_meant(offset, when):
            return Reference((quarter,), lean)
        if when.in_story:
            is_followed = self._noted_at is not None and not self._has_faded(offset, when)
            return Reference(self._last, lean, self._is_history) if is_followed else document
        is_bare = when.shift.loose if when.shift else when.direction is None
        if not is_bare or not self._last or (when.levels[0] == "weekday" and written):
            return document
        if when.levels == ["clock"] and self._last[0].grain == "day":
            return Reference(self._last, HERE, self._is_history)
        return self._narrated(when) if self._is_narrating(offset, when, written, lean) else document

    def _quarter_meant(self, offset: int, when: When) -> Period | None:
        if not (when.shift and self._quarter and offset - self._quarter[0] < _QUARTER_MEMORY):
            return None
        compares = when.shift.counted and (when.shift.unit, when.shift.amount) == ("year", -1)
        recalls = when.shift.loose and when.shift.unit == "quarter"
        return self._quarter[1] if compares or recalls else None

    def _has_faded(self, offset: int, when: When) -> bool:
        is_last_year = when.shift and (when.shift.unit, when.shift.amount) == ("year", -1)
        return bool(is_last_year) and self._is_far(offset) and not self._is_narrative

    def _is_narrating(self, offset: int, when: When, written: Period | None, lean: float) -> bool:
        if written is None:
            return True
        last = self._last[0]
        reaches_the_present = last.last.year >= written.first.year - 1
        if not self._is_history or last.last >= written.first:
            return False
        if lean >= (LIKELY if reaches_the_present else AHEAD):
            return False
        # Even in news, "on 9 May" straight after "on 6 May 2015" carries on from it.
        carries_on = when.month and last.days <= 31 and (when.month - last.first.month) % 12 <= 1
        return self._is_narrative or bool(carries_on and not self._is_far(offset))

    def _is_far(self, offset: int) -> bool:
        return offset - (self._noted_at or 0) > _NEWS_MEMORY

    def _narrated(self, when: When) -> Reference:
        last = self._last[0]
        if when.shift:
            return Reference(self._last, HERE, is_history=True)
        if last.days >= 365 or when.levels[0] in ("weekday", "day", "clock"):
            return Reference(self._last, AHEAD, is_history=True)
        # A story moves forward, but may look some months back within its year.
        start = max(moved(last.first, "month", -6), last.first.replace(month=1, day=1))
        return Reference((containing("day", start),), AHEAD, is_history=True)


def _has_past_year(when: When, written: Period | None) -> bool:
    return when.year is not None and (written is None or when.year < written.first.year)


def _is_deictic(when: When) -> bool:
    if when.in_story or when.year is not None:
        return False
    if when.shift:
        return not when.shift.loose
    return when.direction is not None or when.levels[0] == "weekday"
