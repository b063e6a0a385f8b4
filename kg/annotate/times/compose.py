"""Builds larger expressions from neighbours: "3 pm" + "on" + "5 May" + "last year"."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from kg.annotate.times.meaning import Expression, Strength, When
from kg.annotate.times.patterns import pattern

_LONGEST_GAP = 20
# By the coarsest level of the left and the finest of the right: "June" + "last year".
_FINE_FIRST = {
    ("clock", "day"): pattern(r",? (?:on |of )?"),
    ("clock", "weekday"): pattern(r",? (?:on |of )?"),
    ("clock", "clock"): pattern(r" (?:on )?"),
    ("weekday", "day"): pattern(r",? (?:of )?"),
    ("weekday", "week"): pattern(r" (?:of )?"),
    ("day", "month"): pattern(r" of "),
    ("month", "year"): pattern(r" (?:of |in )?|, (?=\d|in \d)(?:in )?"),
    ("part", "year"): pattern(r" (?:of |in )?|, (?=\d)"),
}
# By the finest level of the left and the coarsest of the right: "Friday" + "night".
_COARSE_FIRST = {
    ("day", "clock"): pattern(r",? (?:at |- |@ |in (?=the [mae]))?"),
    ("weekday", "clock"): pattern(r",? (?:at )?"),
    ("clock", "clock"): pattern(r",? at "),
    ("year", "part"): pattern(r"(?:'s)? "),
}


def join_neighbours(folded: str, expressions: Iterable[Expression]) -> list[Expression]:
    joined: list[Expression] = []
    for right in expressions:
        whole = _join(folded, joined[-1], right) if joined else None
        if whole:
            joined[-1] = whole
        else:
            joined.append(right)
    return joined


def _join(folded: str, left: Expression, right: Expression) -> Expression | None:
    first, second = left.meaning, right.meaning
    if right.start - left.end > _LONGEST_GAP:
        return None
    if not (isinstance(first, When) and isinstance(second, When)):
        return None
    if not (_can_join(left, first, second) and _can_join(right, second, first)):
        return None
    gaps = (
        _FINE_FIRST.get((first.levels[0], second.levels[-1])),
        _COARSE_FIRST.get((first.levels[-1], second.levels[0])),
    )
    matches = (gap.match(folded, left.end) for gap in gaps if gap)
    if not any(match and match.end() == right.start for match in matches):
        return None
    merged = _merge(first, second)
    if merged is None:
        return None
    strength = min(max(left.strength, right.strength) + 1, Strength.SURE)
    mod = left.mod or right.mod
    return Expression(left.start, right.end, merged, Strength(strength), mod)


def _can_join(expression: Expression, own: When, other: When) -> bool:
    """A calendar date beside it is all that redeems "sat" or "16.30"."""
    is_redeemed = own.levels in (["weekday"], ["clock"]) and bool(other.day or other.clock)
    return expression.strength != Strength.VETOED or is_redeemed


def _merge(first: When, second: When) -> When | None:
    """Return the fields of both; None if they contradict each other."""
    if first.clock and second.clock:
        if first.clock.isalpha() == second.clock.isalpha():
            return None
        exact = _in_its_part(*sorted((first.clock, second.clock)))
        first, second = replace(first, clock=exact), replace(second, clock=exact)
    if first.weekday and second.shift and second.shift.unit == "day":
        return None
    if first.weekend and second.day:
        first = replace(first, weekend=False, widen_to="weekend")
    merged: dict[str, Any] = {}
    for field in fields(When):
        stated = {getattr(each, field.name) for each in (first, second)} - {field.default}
        if len(stated) > 1:
            return None
        merged[field.name] = stated.pop() if stated else field.default
    return When(**merged)


def _in_its_part(clock: str, part_of_day: str) -> str:
    """Return 21:30 for "9:30" and "last night"."""
    hour = int(clock[:2])
    is_late = part_of_day in ("AF", "EV") or (part_of_day == "NI" and hour >= 6)
    return f"{hour + 12}{clock[2:]}" if is_late and hour < 12 else clock
