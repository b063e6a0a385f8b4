"""The days that a period can mean, once its modifier is counted in."""

from collections.abc import Iterable
from datetime import date

from kg.annotate.times.meaning import AHEAD, BACK, When
from kg.annotate.times.periods import Period, moved
from kg.model import Interval

_LEEWAY = {
    "day": ("day", 2),
    "weekend": ("day", 2),
    "week": ("week", 1),
    "year": ("year", 1),
    "decade": ("year", 3),
    "century": ("year", 10),
}
# Shares of the period. They overlap, since nobody agrees where "early" stops.
_PORTIONS = {"START": (0, 0.41), "MID": (0.25, 0.75), "END": (0.59, 1)}


def bounds_of(period: Period, mod: str | None, *, fiscal: bool = False) -> Interval:
    first, last = period.first, period.last
    if mod in _PORTIONS:
        opens, closes = (round((period.days - 1) * share) for share in _PORTIONS[mod])
        first, last = moved(first, "day", opens), moved(first, "day", closes)
    elif mod == "APPROX":
        unit, amount = _LEEWAY.get(period.grain, ("month", 1))
        first, last = moved(first, unit, -amount), _end_moved(last, unit, amount)
    if fiscal:  # Fiscal 2020 starts as early as April 2019, or ends as late as March 2021.
        first, last = moved(first, "month", -9), _end_moved(last, "month", 3)
    open_ended = {
        "BEFORE": Interval(None, moved(first, "day", -1)),
        "ON_OR_BEFORE": Interval(None, last),
        "AFTER": Interval(moved(last, "day", 1), None),
        "ON_OR_AFTER": Interval(first, None),
    }
    return open_ended.get(mod or "", Interval(first, last))


def _end_moved(last: date, unit: str, amount: int) -> date:
    """Move a closing day so that the end of a month stays the end of a month."""
    return moved(moved(moved(last, "day", 1), unit, amount), "day", -1)


def on_its_side(bounds: Interval, when: When, written: Period | None) -> Interval:
    """Cut "earlier this year" and "later this year" off at the document's date."""
    if not written or when.in_story or not when.shift or when.shift.amount:
        return bounds
    if not (bounds.earliest and bounds.latest and bounds.days_from(written.bounds) == 0):
        return bounds
    if when.direction == BACK:
        return Interval(bounds.earliest, min(bounds.latest, written.last))
    if when.direction == AHEAD:
        return Interval(max(bounds.earliest, written.first), bounds.latest)
    return bounds


def hull(intervals: Iterable[Interval]) -> Interval:
    """Return the smallest interval that holds them all."""
    firsts, lasts = zip(*((each.earliest, each.latest) for each in intervals), strict=True)
    return Interval(min(firsts) if all(firsts) else None, max(lasts) if all(lasts) else None)
