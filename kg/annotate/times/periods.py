"""Named stretches of the calendar, and the TIMEX3 values that name them."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from kg.model import Interval

_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12, "decade": 120, "century": 1200}
_DAYS_IN = {"day": 1, "week": 7}
# Northern seasons, wide enough for the weather's reckoning and the sun's. Winter has its
# January's year.
_SEASON_STARTS = {"SP": 3, "SU": 6, "FA": 9, "WI": 0}
_VALUE = re.compile(
    r"(?P<year>\d{4})"
    r"(?:-(?:(?P<month>\d\d)(?:-(?P<day>\d\d))?|W(?P<week>\d\d?)(?:-(?P<weekday>[1-7]|WE))?"
    r"|(?P<part>Q[1-4]|H[12]|SP|SU|FA|WI)))?(?:-[WQH]?X+)*(?:T.*)?"
    r"|(?P<era>\d{2,3})X{0,2}",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Period:
    value: str
    grain: str
    """day, weekend, week, month, quarter, season, half, year, decade or century."""
    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def bounds(self) -> Interval:
        return Interval(self.first, self.last)

    def holds(self, other: "Period") -> bool:
        return self.first <= other.first and other.last <= self.last


def moved(day: date, unit: str, amount: int) -> date:
    """Return the day so many units on, held within the years that a date can have."""
    if unit in _DAYS_IN:
        ordinal = day.toordinal() + amount * _DAYS_IN[unit]
        return date.fromordinal(min(max(ordinal, 1), date.max.toordinal()))
    year, month = divmod(day.year * 12 + day.month - 1 + amount * _MONTHS_IN[unit], 12)
    if not date.min.year <= year <= date.max.year:
        return date.min if year < date.min.year else date.max
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def containing(grain: str, day: date) -> Period:
    """Return the day, week, weekend, month, quarter, year, decade or century of a day."""
    if grain == "day":
        return Period(day.isoformat(), grain, day, day)
    if grain in ("week", "weekend"):
        year, week, weekday = day.isocalendar()
        opens, suffix = (1, "") if grain == "week" else (6, "-WE")
        first, last = moved(day, "day", opens - weekday), moved(day, "day", 7 - weekday)
        return Period(f"{year:04}-W{week:02}{suffix}", grain, first, last)
    size, year_text = _MONTHS_IN[grain], f"{day.year:04}"
    value = {
        "month": f"{year_text}-{day.month:02}",
        "quarter": f"{year_text}-Q{(day.month + 2) // 3}",
        "year": year_text,
        "decade": year_text[:3],
        "century": year_text[:2],
    }[grain]
    year, month = divmod((day.year * 12 + day.month - 1) // size * size, 12)
    return _months(value, grain, year, month + 1, size)


def period_of(value: str) -> Period | None:
    """Return the period that a TIMEX3 value names; None if it names none, or an impossible one."""
    match = _VALUE.fullmatch(value)
    if not match:
        return None
    try:
        return _read(match)
    except (ValueError, OverflowError):
        return None


def _read(match: re.Match[str]) -> Period:
    if era := match["era"]:
        last_day = date(int(era.ljust(4, "9")), 12, 31)
        return containing("decade" if len(era) == 3 else "century", last_day)
    year = int(match["year"])
    if match["month"]:
        day = date(year, int(match["month"]), int(match["day"] or 1))
        return containing("day" if match["day"] else "month", day)
    if match["week"]:
        grain = {None: "week", "WE": "weekend"}.get(match["weekday"], "day")
        weekday = int(match["weekday"]) if grain == "day" else 1
        return containing(grain, date.fromisocalendar(year, int(match["week"]), weekday))
    return _part(year, match["part"]) if match["part"] else containing("year", date(year, 1, 1))


def _part(year: int, part: str) -> Period:
    value = f"{year:04}-{part}"
    if part in _SEASON_STARTS:
        season = _months(value, "season", year, _SEASON_STARTS[part], 3)
        return Period(value, "season", season.first, season.last + timedelta(21))
    grain, size = ("quarter", 3) if part[0] == "Q" else ("half", 6)
    return _months(value, grain, year, (int(part[1]) - 1) * size + 1, size)


def _months(value: str, grain: str, year: int, month: int, count: int) -> Period:
    january = date(max(year, 1), 1, 1)
    closing = moved(january, "month", month + count - 2 - (0 if year else 12))
    last = closing.replace(day=monthrange(closing.year, closing.month)[1])
    return Period(value, grain, moved(january, "month", month - 1), last)
