"""What a time expression says, before the document's date and its story are brought in."""

from dataclasses import dataclass
from enum import IntEnum

BACK, HERE, AHEAD = -1, 0, 1
LAST = -1
"""As a day or an nth weekday: the last of its month."""


@dataclass(frozen=True, slots=True)
class Shift:
    """A step from the reference date: "last week" is one week back."""

    unit: str
    amount: int
    counted: bool = False
    """Whether it measures a distance ("a year earlier") or names a period ("the year before")."""
    loose: bool = False
    """Whether it means the period under discussion, if there is one: "the quarter"."""


@dataclass(frozen=True, slots=True)
class When:
    """The calendar fields that an expression states. Neighbours combine by merging theirs."""

    year: int | None = None
    """Below 100 where the century is left out."""
    part: str | None = None
    """A part of a year as TIMEX3 writes it: Q1, H2, SU or W07."""
    month: int | None = None
    day: int | None = None
    holiday: str | None = None
    weekday: int | None = None
    """Monday is 1."""
    nth: int | None = None
    """Which such weekday of the month."""
    weekend: bool = False
    clock: str | None = None
    """15:30, or a part of the day such as MO."""
    shift: Shift | None = None
    direction: int | None = None
    """BACK, HERE or AHEAD, for "last June", "this June" and "next June"."""
    in_story: bool = False
    """Whether it counts from the story's last date instead of the document's."""
    swappable: bool = False
    """Whether `month` and `day` were written as numbers that could be the other way round."""
    day_first: bool | None = None
    """The order in which numbers for the day and month were written, where that shows."""
    fiscal: bool = False
    widen_to: str | None = None
    """The unit that is meant, for "the week of 5 May"."""

    @property
    def is_placed(self) -> bool:
        """Whether its own words say which year it is in."""
        return self.year is not None or self.shift is not None or self.direction is not None

    @property
    def levels(self) -> list[str]:
        """The levels of the calendar that it speaks of, from the coarsest."""
        unit = self.shift.unit if self.shift else None
        stated = {
            "century": unit in ("decade", "century"),
            "year": self.year is not None or unit == "year",
            "part": self.part or unit == "quarter",
            "month": self.month or self.holiday or unit == "month",
            "week": unit == "week",
            "weekday": self.weekday or self.weekend,
            "day": self.day or self.holiday or self.nth or unit == "day",
            "clock": self.clock,
        }
        return [level for level, is_stated in stated.items() if is_stated]


@dataclass(frozen=True, slots=True)
class Fixed:
    """A TIMEX3 value that needs no context."""

    type: str
    value: str
    if_ahead: When | None = None
    """What it means instead when the tense is future: "in two weeks"."""


Meaning = When | Fixed


class Strength(IntEnum):
    """How far the words alone show that an expression is a time."""

    VETOED = 0
    WEAK = 1
    """A time only if the encoder finds one there."""
    LIKELY = 2
    """A time unless the encoder finds none there."""
    SURE = 3


@dataclass(frozen=True, slots=True)
class Expression:
    start: int
    end: int
    meaning: Meaning
    strength: Strength
    mod: str | None = None
