"""Settles whether 03/04/2020 is in March or in April."""

from collections.abc import Sequence
from dataclasses import replace

from kg.annotate.times.meaning import Expression, When
from kg.annotate.times.patterns import DAY, MONTH, fold, pattern

_WORDED = pattern(rf"\b(?P<day>{DAY}~(?:of )?)?{MONTH}")


class DayOrder:
    """The user's setting decides; else the document's other dates, if they all agree."""

    def __init__(self, text: str, expressions: Sequence[Expression], setting: bool | None) -> None:
        plain = [
            (text[each.start : each.end], when)
            for each in expressions
            if isinstance(when := each.meaning, When)
            and when.day
            and when.month
            and not when.swappable
        ]
        shown = {when.day_first for _, when in plain} - {None}
        self._settled = setting if setting is not None or len(shown) != 1 else shown.pop()
        self._stated = {(when.year, when.month, when.day) for _, when in plain}
        # "5 May" hints at day first, but too weakly to rule the other reading out.
        styles = {
            bool(found["day"]) for written, _ in plain if (found := _WORDED.search(fold(written)))
        }
        self._hinted = styles.pop() if len(styles) == 1 else None

    def readings(self, when: When) -> list[When]:
        """Return what a date can mean, the likelier first."""
        if not when.swappable:
            return [when]
        both = [when, replace(when, month=when.day, day=when.month, day_first=not when.day_first)]
        if self._settled is not None:
            return [each for each in both if each.day_first == self._settled]
        echoed = [each for each in both if (each.year, each.month, each.day) in self._stated]
        return echoed or sorted(both, key=lambda each: each.day_first != self._hinted)
