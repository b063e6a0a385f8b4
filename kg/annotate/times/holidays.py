"""The day on which each holiday falls; where countries differ, in the United States."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter

_MONDAY, _THURSDAY = 1, 4
DayOfYear = Callable[[int], date]


def nth_weekday(year: int, month: int, weekday: int, nth: int) -> date:
    """Return the month's nth Monday (1) to Sunday (7); -1 is the last."""
    days = [date(year, month, day + 1) for day in range(monthrange(year, month)[1])]
    return [day for day in days if day.isoweekday() == weekday][nth - 1 if nth > 0 else nth]


def _on(month: int, day: int) -> DayOfYear:
    return lambda year: date(year, month, day)


def _from_easter(days: int) -> DayOfYear:
    return lambda year: easter(year) + timedelta(days)


def _nth(month: int, weekday: int, nth: int) -> DayOfYear:
    return lambda year: nth_weekday(year, month, weekday, nth)


HOLIDAYS: dict[str, DayOfYear] = {
    "new year's day": _on(1, 1),
    "valentine's day": _on(2, 14),
    "patrick's day": _on(3, 17),
    "may day": _on(5, 1),
    "independence day": _on(7, 4),
    "bastille day": _on(7, 14),
    "halloween": _on(10, 31),
    "armistice day": _on(11, 11),
    "veterans day": _on(11, 11),
    "christmas eve": _on(12, 24),
    "christmas": _on(12, 25),
    "christmas day": _on(12, 25),
    "boxing day": _on(12, 26),
    "new year's eve": _on(12, 31),
    "ash wednesday": _from_easter(-46),
    "palm sunday": _from_easter(-7),
    "good friday": _from_easter(-2),
    "easter": _from_easter(0),
    "easter sunday": _from_easter(0),
    "easter monday": _from_easter(1),
    "memorial day": _nth(5, _MONDAY, -1),
    "labor day": _nth(9, _MONDAY, 1),
    "thanksgiving": _nth(11, _THURSDAY, 4),
    "thanksgiving day": _nth(11, _THURSDAY, 4),
}
