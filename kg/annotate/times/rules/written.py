"""Dates in words: months, years, weekdays, holidays, seasons, quarters, decades, centuries."""

from kg.annotate.times.holidays import HOLIDAYS
from kg.annotate.times.meaning import LAST, Fixed, Strength, When
from kg.annotate.times.patterns import (
    BELOW_100,
    COUNTED,
    DAY,
    MONTH,
    NO_QUANTITY,
    ORDINAL,
    SEASON,
    UNIT,
    WEEKDAY,
    YEAR,
    any_of,
    whole,
)
from kg.annotate.times.rules.rule import Match, RuleSet
from kg.english.calendar import DECADES, FULL_MONTHS, MONTHS, SEASONS, WEEKDAYS

rule = RuleSet()

_MONTH = rf"(?P<month>{MONTH})"
_DOT = r"(?:(?<=\b[a-z]{3})(?<!may)\.|(?<=sept)\.)?"
_NOT_A_COUNT = rf"{NO_QUANTITY}(?! (?:{COUNTED}|(?:day|week|month|year|hour)s)\b)"
_YEAR = rf"(?P<year>(?!1[0-8]\d0 {COUNTED}){YEAR}|'\d\d){NO_QUANTITY}"
_DAY = rf"(?P<day>{ORDINAL}|{DAY})"
_THEN_YEAR = rf"(?:(?:{_DOT},? |, ?| of ){_YEAR})?"


@rule(rf"(?:(?:the|this) (?={ORDINAL} ))?{_DAY}(?: (?:day )?of | |-)?{_MONTH}{_THEN_YEAR}")
@rule(
    rf"{_MONTH}{_DOT} ?(?:the )?{_DAY}(?:,(?=\d{{4}})|{_NOT_A_COUNT}(?!-{UNIT}\b))"
    rf"(?:(?:, ?| | of |(?<=,)){_YEAR})?"
)
def day_and_month(match: Match) -> When | None:
    day = whole(match["day"])
    year = int(match["year"].lstrip("'")) if match["year"] else None
    return When(year=year, month=MONTHS[match["month"]], day=day) if 1 <= day <= 39 else None


@rule(rf"(?P<day>{DAY}) {_MONTH} (?P<year>\d\d)(?=[.,;)](?!\d)|$| (?:at|and|to|by|in|for)\b)")
def day_month_and_short_year(match: Match) -> When:
    return When(year=int(match["year"]), month=MONTHS[match["month"]], day=whole(match["day"]))


@rule(rf"{_MONTH}{_DOT}(?:,? | of |-|/)?{_YEAR}")
@rule(rf"{_MONTH}(?<=\b[a-z]{{3}})-(?P<year>\d\d)(?![-/.,]\d)", Strength.LIKELY)
def month_and_year(match: Match) -> When:
    return When(year=int(match["year"].lstrip("'")), month=MONTHS[match["month"]])


@rule(rf"(?:the month of )?(?P<month>{any_of(FULL_MONTHS)})", Strength.LIKELY)
@rule(_MONTH, Strength.WEAK)
def month(match: Match) -> When:
    return When(month=MONTHS[match["month"]])


@rule(rf"the (?P<day>{ORDINAL})(?: day)?(?= of (?:this|that|last|next|the \w+) month)")
@rule(r"(?<=\bon\s)the (?P<day>\d\d?(?:st|nd|rd|th))(?=[.,;]|$| (?:and|at|to|in|the|he|she|it)\b)")
def day_of_month(match: Match) -> When | None:
    day = whole(match["day"])
    return When(day=day) if 1 <= day <= 31 else None


rule.fixed(rf"the (?:last|final) day(?= of (?:{MONTH}|\w+ month))", When(day=LAST))


@rule(rf"(?P<year>{YEAR})", Strength.LIKELY)
@rule(rf"(?:the (?:calendar )?year|calendar(?: year)?) (?P<year>{YEAR})")
@rule(r"(?:a\.?d\.?) (?P<year>[1-9]\d{2,3})")
@rule(r"(?P<year>[1-9]\d{2,3}) (?:ad|a\.d\.|ce)", Strength.LIKELY)
@rule(r"(?<=\bin\s')(?P<year>\d\d)(?!')")
def year(match: Match) -> When:
    return When(year=int(match["year"]))


@rule(r"(?P<year>[1-9]\d{0,3}) (?:bce?|b\.c\.(?:e\.)?)")
def year_before_christ(match: Match) -> Fixed:
    return Fixed("DATE", f"BC{int(match['year']):04}")


@rule(rf"(?P<century>eighteen|nineteen|twenty(?= (?:\w+teen|twenty))) (?P<rest>{BELOW_100})")
@rule(rf"(?:the year )?(?P<century>two) thousand(?: and)? (?P<rest>{BELOW_100})", Strength.WEAK)
@rule(r"the year (?P<century>two) thousand(?P<rest>)")
def spelt_year(match: Match) -> When:
    century = 20 if match["century"] == "two" else whole(match["century"])
    return When(year=century * 100 + whole(match["rest"]))


@rule(
    rf"(?:the )?(?:(?:fiscal|financial|tax)~year |fiscal~|fy ?'?)"
    rf"(?:{YEAR}[-/](?=\d\d))?(?P<year>{YEAR}|\d\d){NO_QUANTITY}"
)
@rule(rf"(?:the )?(?:{YEAR}[-/])?(?P<year>{YEAR}|(?<=[-/])\d\d) (?:fiscal|financial|tax) year")
def fiscal_year(match: Match) -> When:
    return When(year=int(match["year"]), fiscal=True)


@rule(rf"(?P<name>{WEEKDAY})")
@rule(rf"(?P<name>{any_of(WEEKDAYS)})\.?(?=,? (?:\d\d?[-/.\sa-z]|{MONTH}\.? \d))", Strength.VETOED)
def weekday(match: Match) -> When:
    """An abbreviation such as "sat" counts only once it is joined to a date."""
    return When(weekday=WEEKDAYS[match["name"]])


@rule(rf"(?P<name>{WEEKDAY}) (?:the )?(?P<day>\d\d?(?:st|nd|rd|th))(?!(?: of)?~{MONTH})")
@rule(rf"(?P<name>{WEEKDAY}) (?P<day>{DAY})(?=~(?:to |until |and )?{WEEKDAY},? \d)")
def weekday_and_day(match: Match) -> When | None:
    day = whole(match["day"])
    return When(weekday=WEEKDAYS[match["name"]], day=day) if 1 <= day <= 31 else None


@rule(rf"the (?P<nth>first|second|third|fourth|last) (?P<name>{WEEKDAY}) (?:of|in) {_MONTH}")
def nth_weekday(match: Match) -> When:
    nth = LAST if match["nth"] == "last" else whole(match["nth"])
    return When(month=MONTHS[match["month"]], weekday=WEEKDAYS[match["name"]], nth=nth)


for _name in HOLIDAYS:
    rule.fixed(_name.replace("'", "'?"), When(holiday=_name))


@rule(rf"the (?P<season>{SEASON})(?<!fall)|the (?P<fall>fall)(?= of \d)", Strength.LIKELY)
@rule(rf"(?:the )?(?P<season>{SEASON})(?P<fall>)", Strength.WEAK)
def season(match: Match) -> When:
    return When(part=SEASONS[match["season"] or match["fall"]])


@rule(rf"(?:the )?winter (?:of )?(?P<year>{YEAR})[-/](?:{YEAR}|\d\d)")
def winter_of_two_years(match: Match) -> When:
    return When(year=int(match["year"]) + 1, part="WI")


_FISCAL = r"(?P<fiscal>fiscal~)?"


@rule(
    rf"(?:the )?{_FISCAL}(?P<nth>first|second|third|fourth|final|1st|2nd|3rd|4th)"
    r"~(?:fiscal )?quarter",
    Strength.LIKELY,
)
@rule(rf"the {_FISCAL}(?P<nth>last) quarter(?= of )", Strength.LIKELY)
@rule(rf"the {_FISCAL}(?P<nth>first|last|final) three months(?= of (?:\d|\w+ year))")
@rule(rf"{_FISCAL}quarter (?P<nth>[1-4]|one|two|three|four)(?=(?: of|,)? (?:{YEAR}|f))")
def quarter(match: Match) -> When:
    return When(part=f"Q{whole(match['nth']) or 4}", fiscal=bool(match["fiscal"]))


@rule(r"the (?P<month>march|june|september|december) quarter")
def quarter_by_its_last_month(match: Match) -> When:
    return When(part=f"Q{MONTHS[match['month']] // 3}")


@rule(r"(?:the )?(?P<nth>first|second|last|latter|1st|2nd)~half", Strength.WEAK)
@rule(r"the (?P<nth>first|last|final) six months(?= of (?:\d|\w+ year))")
def half(match: Match) -> When:
    return When(part=f"H{whole(match['nth']) or 2}")


@rule(r"(?:the )?(?P<decade>(?:1\d|20)\d)0'?s")
def decade(match: Match) -> Fixed:
    digits = match["decade"]
    is_century = digits.endswith("0") and digits < "190"
    return Fixed("DATE", digits[:2] if is_century else digits)


@rule(rf"the '?(?P<tens>[2-9])0'?s|the (?P<name>{any_of(DECADES)})", Strength.LIKELY)
@rule(rf"(?P<tens>[2-9])0'?s|(?P<name>{any_of(DECADES)})", Strength.WEAK)
def short_decade(match: Match) -> Fixed:
    return Fixed("DATE", f"19{match['tens'] or DECADES[match['name']]}")


@rule(rf"(?:the )?(?P<nth>{ORDINAL})~century(?! fox)")
def century(match: Match) -> Fixed | None:
    nth = whole(match["nth"])
    return Fixed("DATE", f"{nth - 1:02}") if nth else None
