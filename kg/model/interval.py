"""Ranges of days, and the ISO text that names them."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date

_CALENDAR_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d)(?:T.*)?)?)?")


@dataclass(frozen=True, slots=True)
class Interval:
    """The days from `earliest` to `latest`, both included. None is unbounded."""

    earliest: date | None = None
    latest: date | None = None

    @classmethod
    def of(cls, text: str) -> "Interval":
        """Return the days of `2019`, `2019-07` or `2019-07-04`; raise ValueError for other text."""
        match = _CALENDAR_DATE.fullmatch(text)
        if not match:
            raise ValueError(f"{text!r} is not YYYY, YYYY-MM or YYYY-MM-DD")
        year = int(match[1])
        if match[3]:
            day = date(year, int(match[2]), int(match[3]))
            return cls(day, day)
        if match[2]:
            month = int(match[2])
            return cls(date(year, month, 1), date(year, month, monthrange(year, month)[1]))
        return cls(date(year, 1, 1), date(year, 12, 31))

    @property
    def iso(self) -> str | None:
        """The finest day, month or year that holds the whole interval."""
        if self.earliest is None or self.latest is None:
            return None
        first, last = self.earliest.isoformat(), self.latest.isoformat()
        return next((first[:size] for size in (10, 7, 4) if first[:size] == last[:size]), None)

    def holds(self, other: "Interval") -> bool:
        """Tell whether both are bounded, and all of the other's days are among these."""
        if not (self.earliest and self.latest and other.earliest and other.latest):
            return False
        return self.earliest <= other.earliest and other.latest <= self.latest

    def days_from(self, other: "Interval") -> int:
        """Return the gap between two intervals: 0 where they may overlap."""
        gaps = [
            (later.earliest - earlier.latest).days
            for earlier, later in ((self, other), (other, self))
            if later.earliest and earlier.latest
        ]
        return max([0, *gaps])
