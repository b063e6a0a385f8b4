"""Dates in figures: 2020-08-27, 08/27/2020, 23-Mar-17."""

from dataclasses import replace

from kg.annotate.times.meaning import Strength, When
from kg.annotate.times.patterns import MONTH, NO_QUANTITY, YEAR
from kg.annotate.times.rules.rule import Match, RuleSet
from kg.english.calendar import MONTHS

rule = RuleSet()

_AFTER_ON = r"(?:(?<=\bon\s)|(?<=\bdated\s)|(?<=\bdate:\s))"
_END = r"(?![-/.]\d)"
_ISO_CLOCK = r"t(?P<clock>(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)(?:\.\d+)?(?:z|[-+]\d\d:?\d\d)?"


@rule(
    rf"(?P<year>{YEAR})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?:{_ISO_CLOCK}|{_END})"
)
def year_first(match: Match) -> When | None:
    month, day = int(match["month"]), int(match["day"])
    if not (1 <= month <= 12 and 1 <= day <= 39):
        return None
    return When(year=int(match["year"]), month=month, day=day, clock=match["clock"])


@rule(rf"(?P<a>\d\d?)(?P<mark>[-/.])(?P<b>\d\d?)(?P=mark)(?P<year>{YEAR})(?![/.]\d|-\d+(?![\d/.]))")
@rule(r"(?P<a>\d\d?)(?P<mark>/)(?P<b>\d\d?)/(?P<year>\d\d)(?![/.]\d)")
@rule(rf"(?P<a>\d\d)(?P<mark>[-.])(?P<b>\d\d)(?P=mark)(?P<year>\d\d){_END}", Strength.LIKELY)
@rule(rf"{_AFTER_ON}(?P<a>\d\d?)(?P<mark>[-.])(?P<b>\d\d?)(?P=mark)(?P<year>\d\d){_END}")
@rule(rf"(?P<a>\d\d?)(?P<mark>[./]) (?P<b>\d\d?)(?P=mark) (?P<year>{YEAR})")
@rule(rf"(?P<a>\d\d?) (?P<mark>/) (?P<b>\d\d?) / (?P<year>{YEAR})")
def year_last(match: Match) -> When | None:
    when = _day_and_month(int(match["a"]), int(match["b"]), dotted=match["mark"] == ".")
    return when and replace(when, year=int(match["year"]))


@rule(rf"{_AFTER_ON}(?P<a>\d\d?)/(?P<b>\d\d?){NO_QUANTITY}(?! of\b)(?<!9/11)")
def no_year(match: Match) -> When | None:
    return _day_and_month(int(match["a"]), int(match["b"]), dotted=False)


@rule(rf"{_AFTER_ON}(?P<year>{YEAR})[-/.](?:1[3-9]|[23]\d)[-/.][0-3]\d{_END}")
@rule(rf"{_AFTER_ON}(?:1[3-9]|[23]\d)[-/.](?:1[3-9]|[23]\d)[-/.](?P<year>{YEAR}){_END}")
def no_such_month(match: Match) -> When:
    return When(year=int(match["year"]), month=13, day=1)


@rule(rf"{_AFTER_ON}(?P<year>(?:19|20)\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-2]\d|3[01])")
def compact(match: Match) -> When | None:
    year, month, day = map(int, match.group("year", "month", "day"))
    return When(year=year, month=month, day=day) if day else None


def _day_and_month(first: int, second: int, dotted: bool) -> When | None:
    if not (1 <= min(first, second) <= 12 and max(first, second) <= 39):
        return None
    if first == second:
        return When(month=first, day=second)
    swappable = max(first, second) <= 12
    # Where nothing else tells, dots suggest Europe and slashes America.
    if first > 12 or (swappable and dotted):
        return When(month=second, day=first, day_first=True, swappable=swappable)
    return When(month=first, day=second, day_first=False, swappable=swappable)


_NAME, _LONG_OR_SHORT_YEAR = rf"(?P<month>{MONTH})", rf"(?P<year>{YEAR}|\d\d)"


@rule(rf"(?P<day>[0-3]?\d)(?P<mark>[-/.]?){_NAME}(?P=mark){_LONG_OR_SHORT_YEAR}")
@rule(rf"{_NAME}(?P<mark>[-/.])(?P<day>[0-3]?\d)(?P=mark){_LONG_OR_SHORT_YEAR}")
@rule(rf"(?P<year>{YEAR})(?P<mark>[-/.]){_NAME}(?P=mark)(?P<day>[0-3]?\d)")
@rule(rf"(?P<year>{YEAR}) {_NAME} (?P<day>[0-3]?\d){NO_QUANTITY}(?!,? \d{{4}})")
@rule(rf"(?P<day>[0-3]?\d)\. {_NAME} (?P<year>{YEAR})")
@rule(rf"(?P<day>3[2-9]) {_NAME} (?P<year>{YEAR})")
@rule(rf"{_NAME} (?P<day>3[2-9]),? (?P<year>{YEAR})")
@rule(rf"{_AFTER_ON}(?P<day>[0-3]?\d) {_NAME} (?P<year>[1-9]\d\d)(?=[.,;](?!\d))")
def named_month(match: Match) -> When | None:
    year, day = int(match["year"]), int(match["day"])
    return When(year=year, month=MONTHS[match["month"]], day=day) if day else None


@rule(rf"(?P<month>0[1-9]|1[0-2])/(?P<year>(?:19|20)\d\d){_END}")
@rule(rf"(?<=\bin\s)(?P<month>[1-9])/(?P<year>(?:19|20)\d\d){_END}")
def month_and_year(match: Match) -> When:
    return When(year=int(match["year"]), month=int(match["month"]))


@rule(rf"(?P<year>(?:19|20)\d\d)-(?P<month>0[1-9]|1[0-2]){_END}")
def iso_month(match: Match) -> When | None:
    year, month = int(match["year"]), int(match["month"])
    is_two_years = month == year % 100 + 1
    return None if is_two_years else When(year=year, month=month)


@rule(rf"(?P<year>{YEAR})-?w(?P<week>\d\d)")
@rule(rf"week (?P<week>\d\d?)(?: of|,)? (?P<year>{YEAR})")
def iso_week(match: Match) -> When | None:
    week = int(match["week"])
    return When(year=int(match["year"]), part=f"W{week:02}") if 1 <= week <= 53 else None


@rule(rf"(?P<part>q[1-4]|h[12])(?: |-|/)?(?P<fiscal>fy ?)?'?{_LONG_OR_SHORT_YEAR}{NO_QUANTITY}")
@rule(rf"(?P<fiscal>fy ?)?(?P<year>{YEAR})~?(?P<part>q[1-4]|h[12])")
@rule(rf"(?P<part>[1-4]q|[12]h) ?(?P<fiscal>fy ?)?(?P<year>{YEAR}|(?<=q)\d\d)")
@rule(rf"(?P<part>q[1-4]|h[12]) (?:of )?(?:fy ?)?{YEAR}(?P<fiscal>[-/]){_LONG_OR_SHORT_YEAR}")
def coded_quarter(match: Match) -> When:
    part = "".join(sorted(match["part"].upper(), reverse=True))
    return When(year=int(match["year"]), part=part, fiscal=bool(match["fiscal"]))


@rule(r"q[1-4]", Strength.WEAK)
@rule(r"(?<=\bin\s)q[1-4]")
def bare_quarter(match: Match) -> When:
    return When(part=match[0].upper())
