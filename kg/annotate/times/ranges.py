"""Ranges and lists, whose members share their parts: "11-14 October", "from May to June 2016"."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kg.annotate.times.meaning import Expression, Strength, When
from kg.annotate.times.patterns import DAY, NO_QUANTITY, YEAR, pattern, whole

_TO = r"(?: ?- ?| (?:to|through|thru|until|till|up to|and ending(?: on| in)?) )"
_AND = r"(?:,? (?:and|or|&) |, )"
_RANGE_GAP = pattern(rf"{_TO}(?:on |in |the )?")
_LIST_GAP = pattern(rf"{_AND}(?:again )?(?:on |in |the )?")
_OPENS_LIST = r"(?:(?<=\bon\s)|(?<=\bof\s)|(?<=\bthe\s)|(?<=between\s)|(?<=dated\s)|(?<=for\s))"
_DAYS_BEFORE = pattern(
    rf"(?:(?<![\w.,/:$-]){DAY}{_TO}|{_OPENS_LIST}(?:{DAY}{_AND}){{1,5}})(?:the )?$"
)
_DAY_AFTER = pattern(
    rf"(?:{_TO}|{_AND})(?P<day>{DAY})(?![\w-]){NO_QUANTITY}"
    rf"(?:(?:,| of| in)? (?P<year>{YEAR})\b"
    r"|(?= ?[^\w\s]|\s*$| (?:and|or|in|at|to|the|when|but|with|for)\b))"
)
_DAY = pattern(DAY)
_OPENS_WITH_DAY = pattern(rf"(?:the )?{DAY}\b")
_HOUR_BEFORE = pattern(
    rf"(?<![\w.,/:$-])(?P<clock>(?P<hour>1[0-2]|[1-9])(?::(?P<minute>[0-5]\d))?)"
    rf"(?:{_TO}| and )$"
)
_SHORT_YEAR_AFTER = pattern(r"[-/](?P<year>\d\d)(?![\w/-]|\.\d)")
_REACH = 48


def groups(folded: str, expressions: Iterable[Expression]) -> Iterator[list[Expression]]:
    """Yield the expressions in order, with those that share their parts in one list."""
    group: list[Expression] = []
    for expression in expressions:
        if group and not _share_parts(folded, group[-1], expression):
            yield group
            group = []
        group.append(expression)
    if group:
        yield group


def _share_parts(folded: str, left: Expression, right: Expression) -> bool:
    first, second = left.meaning, right.meaning
    if not (isinstance(first, When) and isinstance(second, When)):
        return False
    levels = {first.levels[-1], second.levels[-1]}
    are_alike = (
        len(levels) == 1 or levels <= {"weekday", "day", "clock"} or levels == {"month", "day"}
    )
    if not are_alike or (first.is_placed and second.is_placed):
        return False
    if _RANGE_GAP.fullmatch(folded, left.end, right.start):
        return True
    lends = (
        "year" in second.levels
        or first.levels[0] in ("day", "clock")
        or (first.month is not None and first.month == second.month)
        or folded.endswith("between ", 0, left.start)
    )
    return lends and bool(_LIST_GAP.fullmatch(folded, left.end, right.start))


def add_bare_ends(folded: str, expressions: Iterable[Expression]) -> Iterator[Expression]:
    """Add the numbers that are times only as one end of a range: the 11 of "11-14 October"."""
    found = list(expressions)
    floor = 0
    for index, expression in enumerate(found):
        if expression.start < floor:
            continue
        members, when = [expression], expression.meaning
        if isinstance(when, When) and expression.strength >= Strength.LIKELY:
            following = (e.start for e in found[index + 1 : index + 3] if not _is_year(e))
            ceiling = next(following, len(folded))
            before = (folded, expression.start, when, max(floor, expression.start - _REACH))
            after = (folded, expression.end, when, ceiling)
            members = [*_days_before(*before), *_hour_before(*before), expression]
            members += _year_after(*after)
            members += _days_after(*after) if folded[expression.start].isalpha() else ()
        floor = members[-1].end
        yield from members


def _is_year(expression: Expression) -> bool:
    return isinstance(expression.meaning, When) and expression.meaning.levels == ["year"]


def _days_before(folded: str, start: int, when: When, floor: int) -> Iterator[Expression]:
    opens_with_day = when.day and when.day_first is None and _OPENS_WITH_DAY.match(folded, start)
    if opens_with_day and (days := _DAYS_BEFORE.search(folded, floor, start)):
        for day in _DAY.finditer(folded, days.start(), start):
            yield Expression(*day.span(), When(day=whole(day[0])), Strength.SURE)


def _hour_before(folded: str, start: int, when: When, floor: int) -> Iterator[Expression]:
    """Read "9 to 5 pm" as from the last nine o'clock before five."""
    if when.levels == ["clock"] and (match := _HOUR_BEFORE.search(folded, floor, start)):
        hour, minute = int(match["hour"]) % 12, match["minute"] or "00"
        am, pm = f"{hour:02}:{minute}", f"{hour + 12}:{minute}"
        clock = am if am < (when.clock or "") <= pm else pm
        yield Expression(*match.span("clock"), When(clock=clock), Strength.SURE)


def _days_after(folded: str, end: int, when: When, ceiling: int) -> Iterator[Expression]:
    while when.month and when.day and when.year is None:
        match = _DAY_AFTER.match(folded, end)
        if not match or match.end() > ceiling or whole(match["day"]) <= when.day:
            return
        year = int(match["year"]) if match["year"] else None
        when, end = replace(when, day=whole(match["day"]), year=year), match.end()
        yield Expression(match.start("day"), end, when, Strength.SURE)


def _year_after(folded: str, end: int, when: When, ceiling: int) -> Iterator[Expression]:
    if when.year and when.levels == ["year"] and (match := _SHORT_YEAR_AFTER.match(folded, end)):
        years_on = (int(match["year"]) - when.year) % 100
        if 0 < years_on < 50 and match.end() <= ceiling:
            yield Expression(*match.span("year"), When(year=when.year + years_on), Strength.SURE)
