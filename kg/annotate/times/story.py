"""Chooses the date that an expression counts from: the document's, or the story's last."""

from collections import deque
from dataclasses import dataclass, replace
from datetime import date

from kg.annotate.times.genre import Genre, is_deictic
from kg.annotate.times.meaning import AHEAD, BACK, HERE, When
from kg.annotate.times.periods import Period, containing, moved
from kg.annotate.times.tense import LIKELY, SLIGHTLY, VERY_LIKELY, Grammar

_QUARTER_MEMORY = 1500
"""For how many characters "a year earlier" still compares with the quarter last named."""
_NEWS_MEMORY = 250
"""For how many characters, in news, it still counts from any other date."""
_STORY_MEMORY = 2500
"""For how many characters, in a history, "a month later" counts from the last date."""
_SCENE_MEMORY = 600
"""For how many characters, in a narrative, a bare weekday counts from the last day named."""
_DATES_REMEMBERED = 6
_STEP_BACK_DAYS = 100


@dataclass(frozen=True, slots=True)
class Reference:
    periods: tuple[Period, ...]
    """Empty where unknown; two after an ambiguous date."""
    lean: float
    is_history: bool = False
    """Whether it rests on a year that the text states, and not on the document's date."""
    lender: int | None = None
    """The offset of the date that gave the periods."""


class Story:
    """The clock of a text. Asides, citations, flashbacks and prospects do not move it."""

    def __init__(self, genre: Genre) -> None:
        self._genre = genre
        self._last: tuple[Period, ...] = ()
        self._noted_at: int | None = None
        self._is_history = False
        self._quarter: tuple[int, Period] | None = None
        self._detour: Reference | None = None
        """The last date off the story's line, until the story moves on."""
        self._year_at = 0
        self._known: deque[Reference] = deque(maxlen=_DATES_REMEMBERED)
        """The last dates of the story that could be placed."""
        self._timed_day: Reference | None = None
        """The last day, while nothing shows that the story has left it."""

    def note(
        self, when: When, grammar: Grammar, reference: Reference, periods: tuple[Period, ...]
    ) -> None:
        """Move the story on to an expression, which has no periods if it is unresolved."""
        if periods and periods[0].grain == "quarter" and "year" not in when.levels:
            self._quarter = (grammar.start, periods[0])
        if self._is_detour(grammar, periods):
            if periods and not grammar.is_bracketed:
                self._detour = Reference(periods, AHEAD, when.year is not None, grammar.start)
            return
        is_step = when.in_story and when.shift and when.shift.amount
        if (not periods and not is_step) or (self._genre.is_history and is_deictic(when)):
            return  # The writer's "today" leaves the story where it was.
        self._noted_at, self._is_history, self._detour = grammar.start, reference.is_history, None
        if periods and when.year is not None:
            # "In 1998 he moved" sets the scene; one passing "founded in 1998" does not.
            is_scene = grammar.opens_sentence or periods[0].days < 365
            self._is_history = is_scene or self._genre.past_years > 2
        looks_round = when.in_story and when.shift and when.shift.amount == 0  # "That year"
        if not (looks_round and periods and self._last and periods[0].holds(self._last[0])):
            self._last = periods
        if periods:
            self._remember(when, Reference(periods, HERE, self._is_history, grammar.start), grammar)

    def _remember(self, when: When, known: Reference, grammar: Grammar) -> None:
        self._known.append(known)
        period, day = known.periods[0], self._timed_day
        if when.year is not None or when.month:
            self._year_at = grammar.start
        if period.grain == "day":
            self._timed_day = known
        elif day and grammar.opens_sentence and period.first > day.periods[0].last:
            self._timed_day = None

    def reference(self, when: When, grammar: Grammar, written: Period | None) -> Reference:
        document = Reference((written,) if written else (), grammar.lean)
        if when.year is not None:
            return document
        if quarter := self._quarter_meant(when, grammar):
            return Reference((quarter,), grammar.lean)
        is_bare = when.shift.loose if when.shift else when.direction is None
        if self._detour and self._goes_on(self._detour, when, grammar, is_bare=is_bare):
            return self._detour
        is_told = grammar.lean < LIKELY and (is_bare or when.in_story) and not is_deictic(when)
        if is_told and not self._is_history and (opening := self._opening(when, grammar)):
            return opening
        if self._noted_at is None:
            return document
        story = Reference(self._last, grammar.lean, self._is_history, self._noted_at)
        if is_told and (resumed := self._resumed(when, grammar)):
            return resumed
        if when.in_story:
            if self._genre.is_history and grammar.start - self._noted_at > _STORY_MEMORY:
                return Reference((), grammar.lean)
            is_stale = self._is_far(grammar) and not self._genre.is_narrative
            return document if is_stale and _is_year_before(when) else story
        if grammar.is_quoted and self._genre.is_history and self._is_history and not is_bare:
            return story  # "Tonight," he said.
        if not is_bare or not self._last:
            return document
        if when.levels[0] == "weekday" and written and not self._is_in_scene(grammar):
            return document
        if when.levels == ["clock"] and self._last[0].grain == "day":
            return replace(story, lean=HERE)
        is_narrated = written is None or self._is_narrating(when, grammar, written)
        return (
            self._narrated(when, grammar, replace(story, is_history=True))
            if is_narrated
            else document
        )

    def _opening(self, when: When, grammar: Grammar) -> Reference | None:
        """Before the story's first year, a later date may give it."""
        if when.month and (lent := _lent(self._genre.first_year(when, grammar.start))):
            return lent
        return Reference((), grammar.lean) if self._genre.is_history and not when.month else None

    def _resumed(self, when: When, grammar: Grammar) -> Reference | None:
        """Where the last date of a narrative is no guide, an earlier or a later one may be."""
        if when.in_story or when.shift or not (self._genre.is_narrative and self._known):
            return None
        if when.levels == ["clock"]:
            is_exact = ":" in (when.clock or "")
            return self._timed_day if is_exact and self._is_history else None
        if not (when.month and self._is_history):
            return None
        if lent := _lent(self._genre.year_of_section(self._year_at, grammar.start)):
            return lent
        if returned := self._month_returned_to(when):
            return returned
        if self._last:
            return None
        known = self._known[-1]
        return self._narrated(when, grammar, replace(known, is_history=True))

    def _month_returned_to(self, when: When) -> Reference | None:
        """After a glance at January, "on 21 December" is of the December just told of."""
        last = self._known[-1].periods[0]
        for known in reversed(self._known):
            period = known.periods[0]
            is_just_before = 0 < (last.first - period.first).days <= _STEP_BACK_DAYS
            is_that_month = period.days <= 31 and period.first.month == when.month
            if is_just_before and is_that_month and period.first.year < last.first.year:
                return known
        return None

    def _is_detour(self, grammar: Grammar, periods: tuple[Period, ...]) -> bool:
        if grammar.is_aside or not (periods and self._last):
            return grammar.is_aside
        if grammar.is_pluperfect:  # "By June she had left" is no flashback.
            return periods[0].first <= self._last[0].last
        return self._is_history and grammar.lean >= LIKELY and self._genre.is_narrative

    def _goes_on(self, detour: Reference, when: When, grammar: Grammar, *, is_bare: bool) -> bool:
        """A flashback has a clock too; and a date in passing beats none, or one far back."""
        is_yearless = (
            is_bare and bool(when.month) and self._genre.is_narrative and detour.is_history
        )
        if not (when.in_story or is_yearless):
            return False
        if not self._last:
            is_only_guide = self._genre.past_years > 2 and not (self._known and self._is_history)
            return when.in_story or (is_only_guide and grammar.lean < 0)
        if grammar.is_pluperfect:
            return detour.is_history and self._last[0].first > detour.periods[0].last
        is_nearer = self._is_far(grammar) and grammar.start - (detour.lender or 0) < _NEWS_MEMORY
        return when.in_story and is_nearer and detour.periods[0].grain == "day"

    def _is_in_scene(self, grammar: Grammar) -> bool:
        is_near = grammar.start - (self._noted_at or 0) <= _SCENE_MEMORY
        is_dated = self._is_history and self._last[0].grain == "day"
        return self._genre.is_narrative and is_near and is_dated and grammar.lean < 0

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
        if self._genre.is_narrative or (self._noted_at or 0) >= grammar.sentence_start:
            return True
        # Even in news, "on 9 May" straight after "on 6 May 2015" carries on from it.
        carries_on = when.month and last.days <= 31 and (when.month - last.first.month) % 12 <= 1
        return bool(carries_on) and not self._is_far(grammar)

    def _narrated(self, when: When, grammar: Grammar, story: Reference) -> Reference:
        last = story.periods[0]
        if when.shift:
            return replace(story, lean=BACK)
        if grammar.is_pluperfect and last.days < 365:
            return replace(story, lean=-VERY_LIKELY)
        if last.days >= 365 or when.levels[0] in ("weekday", "day", "clock") or grammar.lean > 0:
            return replace(story, lean=AHEAD)
        # A story moves forward, but may look some months back within its year.
        start = max(moved(last.first, "month", -6), last.first.replace(month=1, day=1))
        return replace(story, periods=(containing("day", start),), lean=AHEAD)


def _lent(found: tuple[int, When] | None) -> Reference | None:
    if found is None:
        return None
    start, lender = found
    if not (lender.year and lender.year >= 100 and lender.month and lender.month <= 12):
        return None
    month = containing("month", date(lender.year, lender.month, 1))
    return Reference((month,), BACK * SLIGHTLY, is_history=True, lender=start)


def _is_year_before(when: When) -> bool:
    return when.shift is not None and (when.shift.unit, when.shift.amount) == ("year", -1)
