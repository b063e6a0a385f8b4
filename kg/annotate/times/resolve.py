"""Places one expression in the calendar, given the period that it counts from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from kg.annotate.times.holidays import HOLIDAYS, nth_weekday
from kg.annotate.times.meaning import AHEAD, BACK, HERE, LAST, Shift, When
from kg.annotate.times.periods import Period, containing, moved, period_of

_YEARS_AHEAD = 20
"""How far past the reference date a two-digit year can lie."""
_LAST_SHORT_YEAR = 2049
"""The same limit, where there is no reference date."""


@dataclass(frozen=True, slots=True)
class Placing:
    period: Period
    value: str
    invalid: bool = False
    """Whether the day does not exist, so that `period` is its month."""
    vague: bool = False
    """Whether the reference was too coarse, so that `period` only encloses what is meant."""


def place(when: When, reference: Period | None, lean: int) -> Placing | None:
    """Return where the expression falls; `lean` says on which side of the reference to look."""
    if when.year is not None:
        found = _within(when, date(_full_year(when.year, reference), 1, 1), "year")
    elif reference is None:
        return None
    elif when.shift:
        found = _shifted(when, when.shift, reference)
    else:
        found = _nearby(when, reference, lean)
    if found and when.widen_to and not found.vague:
        period = containing(when.widen_to, found.period.first)
        return Placing(period, period.value)
    return found and replace(found, value=found.value + _clock(when))


def unplaced_value(when: When) -> str:
    """Return a TIMEX3 value with X for all that the expression leaves open."""
    finest = when.levels[-1]
    if when.part:
        return f"XXXX-{when.part}"
    if when.weekend or (when.weekday and not when.month):
        return f"XXXX-WXX-{when.weekday or 'WE'}{_clock(when)}"
    month = f"{when.month:02}" if when.month else "XX"
    day = f"{when.day:02}" if when.day and when.day != LAST else "XX"
    shapes = {"century": "XXXX", "year": "XXXX", "part": "XXXX-QX", "week": "XXXX-WXX"}
    shapes["month"] = f"XXXX-{month}"
    return shapes.get(finest, f"XXXX-{month}-{day}{_clock(when)}")


def _clock(when: When) -> str:
    return f"T{when.clock}" if when.clock else ""


def _full_year(year: int, reference: Period | None) -> int:
    if year >= 100:
        return year
    latest = reference.last.year + _YEARS_AHEAD if reference else _LAST_SHORT_YEAR
    return min(max(latest - (latest - year) % 100, 1), date.max.year)


def _within(when: When, day: date, grain: str) -> Placing | None:
    """Apply the expression's fields inside the year, month, week or day that holds `day`."""
    if when.part:
        period = period_of(f"{day.year:04}-{when.part}")
    elif when.holiday:
        period = containing("day", HOLIDAYS[when.holiday](day.year))
    elif when.month or when.day:
        return _in_month(
            when, containing("month", day.replace(month=when.month or day.month, day=1))
        )
    elif when.weekend:
        period = containing("weekend", day)
    elif when.weekday and grain == "week":
        period = containing("day", moved(day, "day", when.weekday - day.isoweekday()))
    else:
        period = containing(grain, day)
    return period and Placing(period, period.value)


def _in_month(when: When, month: Period) -> Placing:
    if when.nth and when.weekday:
        day = nth_weekday(month.first.year, month.first.month, when.weekday, when.nth)
    elif not when.day:
        return Placing(month, month.value)
    elif when.day > month.days:
        return Placing(month, f"{month.value}-XX", invalid=True)
    else:
        day = month.last if when.day == LAST else month.first.replace(day=when.day)
    return Placing(containing("day", day), day.isoformat())


def _shifted(when: When, shift: Shift, reference: Period) -> Placing | None:
    grain = shift.unit
    if shift.counted and when.in_story and (grain, reference.grain) in _KEEPS_ITS_GRAIN:
        grain = reference.grain
    early, late = (
        _within(when, moved(day, shift.unit, shift.amount), grain)
        for day in (reference.first, reference.last)
    )
    if not early or not late or early == late:
        return early
    if shift.counted and grain in ("month", "year") and reference.days <= 120:
        return late  # A week or a season can straddle two years; it is named for the later.
    enclosing = Period("", grain, early.period.first, late.period.last)
    return Placing(enclosing, unplaced_value(replace(when, clock=None)), vague=True)


# "A week later" is a day if the story is at a day; "a year earlier" compares quarters.
_KEEPS_ITS_GRAIN = {("week", "day"), ("year", "quarter")}


def _nearby(when: When, reference: Period, lean: int) -> Placing | None:
    """Choose among the Junes, Fridays or Christmases round the reference."""
    coarsest = when.levels[0]
    cycle = {"day": "month", "weekday": "week", "clock": "day"}.get(coarsest, "year")
    if reference.days > containing(cycle, reference.first).days:
        return None
    options = list(_recurrences(when, reference, cycle))
    before = [each for each in options if each.period.first <= reference.last]
    after = [each for each in options if each.period.last >= reference.first]
    if when.direction in (BACK, AHEAD):  # "Last June" is never the June that we are in.
        lean = when.direction
        before, after = _less(before, after), _less(after, before)
    elif when.direction == HERE and cycle == "year" and when.part != "WI":
        return _within(when, reference.last, cycle)
    if lean == BACK and before:
        return before[-1]
    if lean == AHEAD and after:
        return after[0]
    return min(options, key=lambda o: o.period.bounds.days_from(reference.bounds), default=None)


def _recurrences(when: When, reference: Period, cycle: str) -> Iterator[Placing]:
    for step in (-1, 0, 1):
        if found := _within(when, moved(reference.last, cycle, step), cycle):
            yield found


def _less(some: list[Placing], others: list[Placing]) -> list[Placing]:
    return [each for each in some if each not in others]
