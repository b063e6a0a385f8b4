"""Places one expression in the calendar, given the period that it counts from."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from kg.annotate.times.holidays import HOLIDAYS, nth_weekday
from kg.annotate.times.meaning import AHEAD, BACK, HERE, LAST, Shift, When
from kg.annotate.times.periods import Period, containing, moved, period_of

_YEARS_AHEAD = 20
"""How far past the reference date a two-digit year can lie."""
_LAST_SHORT_YEAR = 2049
"""The same limit, where there is no reference date."""
_LEAP_YEAR = 2000
_CYCLES = {"weekday": "week", "clock": "day"}
"""How often an expression recurs, by its coarsest level, if not once a year."""


@dataclass(frozen=True, slots=True)
class Placing:
    period: Period
    value: str
    doubt: Literal["invalid", "unresolved"] | None = None
    """Invalid: `period` is the month that lacks the day. Unresolved: it encloses what is meant."""


def place(when: When, reference: Period | None, lean: float) -> Placing | None:
    """Return where the expression falls; `lean` says on which side of the reference to look."""
    if when.year is not None:
        found = _within(when, date(_full_year(when.year, reference), 1, 1), "year")
    elif reference is None:
        return None
    elif when.shift:
        found = _shifted(when, when.shift, reference)
    else:
        found = _nearby(when, reference, lean)
    if not found or found.doubt == "invalid":
        return found
    if when.widen_to and not found.doubt:
        return _whole(containing(when.widen_to, found.period.first))
    return replace(found, value=found.value + _clock(when))


def unplaced_value(when: When) -> str:
    """Return a TIMEX3 value with X for all that the expression leaves open."""
    if when.part:
        return f"XXXX-{when.part}"
    if when.weekend or (when.weekday and not when.month):
        return f"XXXX-WXX-{when.weekday or 'WE'}{_clock(when)}"
    month = f"XXXX-{when.month:02}" if when.month else "XXXX-XX"
    day = f"{when.day:02}" if when.day and when.day != LAST and not is_impossible(when) else "XX"
    shapes = {"century": "XXXX", "year": "XXXX", "part": "XXXX-QX", "week": "XXXX-WXX"}
    return (shapes | {"month": month}).get(when.levels[-1], f"{month}-{day}{_clock(when)}")


def is_impossible(when: When) -> bool:
    """Tell whether no year has the day, as with 31 June."""
    return bool(when.month and when.day and when.day > monthrange(_LEAP_YEAR, when.month)[1])


def _clock(when: When) -> str:
    return f"T{when.clock}" if when.clock else ""


def _whole(period: Period) -> Placing:
    return Placing(period, period.value)


def _full_year(year: int, reference: Period | None) -> int:
    if year >= 100:
        return year
    latest = reference.last.year + _YEARS_AHEAD if reference else _LAST_SHORT_YEAR
    return min(max(latest - (latest - year) % 100, 1), date.max.year)


def _within(when: When, day: date, grain: str) -> Placing | None:
    """Apply the expression's fields inside the year, month, week or day that holds `day`."""
    if when.part:
        period = period_of(f"{day.year:04}-{when.part}")
        return _whole(period) if period else None
    if when.holiday:
        return _whole(containing("day", HOLIDAYS[when.holiday](day.year)))
    if when.month and when.month > 12:
        return Placing(containing("year", day), f"{day.year:04}-XX-XX", "invalid")
    if when.month or when.day:
        return _in_month(when, containing("month", date(day.year, when.month or day.month, 1)))
    if when.weekday and grain == "week":
        return _whole(containing("day", moved(day, "day", when.weekday - day.isoweekday())))
    return _whole(containing("weekend" if when.weekend else grain, day))


def _in_month(when: When, month: Period) -> Placing:
    if when.nth and when.weekday:
        day = nth_weekday(month.first.year, month.first.month, when.weekday, when.nth)
    elif not when.day:
        return _whole(month)
    elif when.day > month.days:
        return Placing(month, f"{month.value}-XX", "invalid")
    else:
        day = month.last if when.day == LAST else month.first.replace(day=when.day)
    return _whole(containing("day", day))


def _shifted(when: When, shift: Shift, reference: Period) -> Placing | None:
    grain = _grain(when, shift, reference)
    early, late = (
        _within(when, moved(day, shift.unit, shift.amount), grain)
        for day in (reference.first, reference.last)
    )
    if not early or not late or early == late:
        return early
    if shift.unit == "year" and reference.grain in ("week", "season"):
        return late  # One that straddles two years is named for the later.
    enclosing = Period("", grain, early.period.first, late.period.last)
    return Placing(enclosing, unplaced_value(replace(when, clock=None)), "unresolved")


def _grain(when: When, shift: Shift, reference: Period) -> str:
    """A week after a story's day is a day, and a year before a quarter is a quarter."""
    steps_days = when.in_story and (shift.unit, reference.grain) == ("week", "day")
    compares = (shift.unit, shift.amount, reference.grain) == ("year", -1, "quarter")
    return reference.grain if shift.counted and (steps_days or compares) else shift.unit


def _nearby(when: When, reference: Period, lean: float) -> Placing | None:
    """Choose among the Junes, Fridays or Christmases round the reference."""
    cycle = "month" if when.day and not when.month else _CYCLES.get(when.levels[0], "year")
    if reference.days > containing(cycle, reference.first).days:
        return None
    if when.direction == HERE and cycle == "year" and when.part != "WI":
        return _within(when, reference.last, cycle)
    if when.direction == HERE and cycle == "week":
        lean = BACK if lean < -0.5 else AHEAD
    is_leap_day = (when.month, when.day) == (2, 29)
    steps = range(-4, 5) if is_leap_day else range(-2, 2)
    recurrences = (_within(when, moved(reference.last, cycle, step), cycle) for step in steps)
    options = [(each, _offset(each.period, reference)) for each in recurrences if each]
    if is_leap_day and reference.grain == "day":
        options = [pair for pair in options if not pair[0].doubt]
    if when.direction:
        # "Last June" is never the June that we are in; nor, in July, the one just ended.
        margin = (
            31 if when.direction == BACK and when.levels == ["month"] and not when.in_story else 0
        )
        options = [pair for pair in options if pair[1] * when.direction > margin]
    elif when.part and when.part[0] == "Q" and reference.grain == "day" and lean < 1:
        lean = min(lean, 0)  # Firms "expect" the results of a quarter that is over.

    def cost(option: tuple[Placing, int]) -> tuple[bool, float, int]:
        placing, offset = option
        wrong_weekday = bool(when.day) and when.weekday not in (
            None,
            placing.period.first.isoweekday(),
        )
        return wrong_weekday, abs(offset) - lean * offset, abs(offset)

    return min(options, key=cost)[0] if options else None


def _offset(period: Period, reference: Period) -> int:
    """Return by how many days the period follows the reference; negative if it precedes it."""
    gap = period.bounds.days_from(reference.bounds)
    return gap if period.first > reference.last else -gap
