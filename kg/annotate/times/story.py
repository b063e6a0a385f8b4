"""Chooses the date that an expression counts from: the document's, or the story's last."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg.annotate.times.meaning import AHEAD, BACK, HERE, Expression, When
from kg.annotate.times.periods import Period, containing, moved
from kg.annotate.times.tense import LIKELY, Grammar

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
        self, when: When, grammar: Grammar, reference: Reference, periods: tuple[Period, ...]
    ) -> None:
        """Move the story on to an expression, which has no periods if it is unresolved."""
        if periods and periods[0].grain == "quarter" and "year" not in when.levels:
            self._quarter = (grammar.start, periods[0])
        if grammar.is_aside or (grammar.is_pluperfect and not when.year and self._last):
            return
        self._noted_at, self._is_history = grammar.start, reference.is_history
        if periods and when.year is not None:
            # "In 1998 he moved" sets the scene; one passing "founded in 1998" does not.
            self._is_history = grammar.opens_sentence or periods[0].days < 365 or self._dated > 2
        looks_round = when.in_story and when.shift and when.shift.amount == 0  # "That year"
        if not (looks_round and periods and self._last and periods[0].holds(self._last[0])):
            self._last = periods

    def reference(self, when: When, grammar: Grammar, written: Period | None) -> Reference:
        document = Reference((written,) if written else (), grammar.lean)
        if when.year is not None:
            return document
        if quarter := self._quarter_meant(when, grammar):
            return Reference((quarter,), grammar.lean)
        if self._noted_at is None:
            return document
        if when.in_story:
            has_faded = _is_year_before(when) and self._is_far(grammar) and not self._is_narrative
            return document if has_faded else Reference(self._last, grammar.lean, self._is_history)
        is_bare = when.shift.loose if when.shift else when.direction is None
        if not is_bare or not self._last or (when.levels[0] == "weekday" and written):
            return document
        if when.levels == ["clock"] and self._last[0].grain == "day":
            return Reference(self._last, HERE, self._is_history)
        is_narrated = written is None or self._is_narrating(when, grammar, written)
        return self._narrated(when, grammar) if is_narrated else document

    def _quarter_meant(self, when: When, grammar: Grammar) -> Period | None:
        if not (when.shift and self._quarter) or grammar.start - self._quarter[0] > _QUARTER_MEMORY:
            return None
        compares = when.shift.counted and _is_year_before(when)
        recalls = when.shift.loose and when.shift.unit == "quarter"
        return self._quarter[1] if compares or recalls else None

    def _is_far(self, grammar: Grammar) -> bool:
        return grammar.start - (self._noted_at or 0) > _NEWS_MEMORY

    def _is_narrating(self, when: When, grammar: Grammar, written: Period) -> bool:
        last = self._last[0]
        if not self._is_history or last.last >= written.first:
            return False
        reaches_the_present = last.last.year >= written.first.year - 1
        if grammar.lean >= (LIKELY if reaches_the_present else AHEAD):
            return False
        if self._is_narrative or (self._noted_at or 0) >= grammar.sentence_start:
            return True
        # Even in news, "on 9 May" straight after "on 6 May 2015" carries on from it.
        carries_on = when.month and last.days <= 31 and (when.month - last.first.month) % 12 <= 1
        return bool(carries_on) and not self._is_far(grammar)

    def _narrated(self, when: When, grammar: Grammar) -> Reference:
        last = self._last[0]
        if when.shift or grammar.is_pluperfect:
            return Reference(self._last, BACK, is_history=True)
        if last.days >= 365 or when.levels[0] in ("weekday", "day", "clock") or grammar.lean > 0:
            return Reference(self._last, AHEAD, is_history=True)
        # A story moves forward, but may look some months back within its year.
        start = max(moved(last.first, "month", -6), last.first.replace(month=1, day=1))
        return Reference((containing("day", start),), AHEAD, is_history=True)


def _is_year_before(when: When) -> bool:
    return when.shift is not None and (when.shift.unit, when.shift.amount) == ("year", -1)


def _has_past_year(when: When, written: Period | None) -> bool:
    return when.year is not None and (written is None or when.year < written.first.year)


def _is_deictic(when: When) -> bool:
    if when.in_story or when.year is not None:
        return False
    if when.shift:
        return not when.shift.loose
    return when.direction is not None or when.levels[0] == "weekday"
