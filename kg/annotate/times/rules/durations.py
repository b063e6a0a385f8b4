"""Lengths of time, and times that recur."""

from kg.annotate.times.meaning import Fixed, Strength, When
from kg.annotate.times.patterns import (
    COUNT,
    DAY_PART,
    UNIT,
    VAGUE_COUNT,
    WEEKDAY,
    any_of,
    number,
    pattern,
)
from kg.annotate.times.rules.relative import counted_shift
from kg.annotate.times.rules.rule import Match, RuleSet
from kg.english.calendar import DAY_PARTS, FULL_MONTHS, FULL_WEEKDAYS, SEASONS, UNITS

rule = RuleSet()

_CODES = {
    "second": "PT{}S",
    "minute": "PT{}M",
    "hour": "PT{}H",
    "day": "P{}D",
    "week": "P{}W",
    "month": "P{}M",
    "quarter": "P{}Q",
    "year": "P{}Y",
    "decade": "P{}E",
    "century": "P{}C",
}
_MULTIPLES = {"fortnight": ("week", 2), "decade": ("year", 10), "century": ("year", 100)}
_FRACTIONS = {
    "year": ("M", 12),
    "month": ("D", 30),
    "day": ("H", 24),
    "hour": ("M", 60),
    "minute": ("S", 60),
}


def length(count: float | None, unit: str) -> str:
    """Return TIMEX3's value for a length of time; None is an unknown count."""
    if count is None:
        return _CODES.get(unit, _CODES["week"]).format("X")
    unit, factor = _MULTIPLES.get(unit, (unit, 1))
    if count % 1 and unit == "week":
        unit, factor = "day", 7
    units, fraction = divmod(count * factor, 1)
    if not fraction or unit not in _FRACTIONS:
        return _CODES[unit].format(int(units))
    letter, size = _FRACTIONS[unit]
    head = _CODES[unit].format(int(units)) if units else _CODES[unit].partition("{")[0]
    return f"{head}{'T' if unit == 'day' else ''}{round(fraction * size)}{letter}"


_IN = pattern(r"(?<=\bin\s)(?!the|last|next)")
_THROUGHOUT = r"(?:(?<=\bover\s)|(?<=\bwithin\s)|(?<=\bduring\s)|(?=the next decade))"
_WHICH = r"(?:(?:the )?(?:past|last|next|first|final|previous|following|coming|latest) )"
_KIND = (
    r"(?:(?:more|additional|further|consecutive|straight|full|business|working|calendar|trading) )"
)
_COUNTED = rf"(?P<count>{COUNT})(?: \(\d+\))?~{_KIND}?(?P<unit>{UNIT})(?P<half> and a half)?"


@rule(rf"{_COUNTED}~old", Strength.WEAK)
@rule(
    rf"(?:{_WHICH}|the (?=\w+ \w+s\b))?{_COUNTED}(?<!\ba\ssecond)(?<!quarter)(?<!quarters)"
    r"(?:-long)?",
)
@rule(rf"{_WHICH}?{_COUNTED}(?<!\ba\ssecond)", Strength.WEAK)
def counted(match: Match) -> Fixed:
    count = number(match["count"]) + (0.5 if match["half"] else 0)
    unit = UNITS[match["unit"]]
    is_distance = _IN.match(match.string, match.start()) and "-" not in match[0]
    # "It recharges in twelve minutes" says how long it takes, not on which day.
    is_date = is_distance and unit not in ("second", "minute", "hour")
    if_ahead = When(shift=counted_shift(count, unit)) if is_date else None
    return Fixed("DURATION", length(count, unit), if_ahead)


@rule(
    rf"(?:{_WHICH}?{VAGUE_COUNT} |{_WHICH}|recent ){_KIND}?(?P<unit>{UNIT})(?<=s)", Strength.LIKELY
)
@rule(rf"(?<=\bfor\s)(?P<unit>{UNIT})(?<=s)", Strength.LIKELY)
@rule(rf"(?:the )?(?P<unit>{UNIT})(?<=s)(?:-long)?", Strength.WEAK)
def uncounted(match: Match) -> Fixed:
    return Fixed("DURATION", length(None, UNITS[match["unit"]]))


@rule(rf"the (?:past|last) (?P<unit>{UNIT})(?<!s)(?! of\b)", Strength.LIKELY)
@rule(rf"(?P<unit>{UNIT})(?<!s)-?long", Strength.LIKELY)
@rule(r"(?:the (?:first|last) |another )?(?P<unit>hour|day|week|month|year|decade)", Strength.WEAK)
@rule(rf"{_THROUGHOUT}the next (?P<unit>hour|day|week|month|year|decade|century)")
def single(match: Match) -> Fixed:
    return Fixed("DURATION", length(1, UNITS[match["unit"]]))


_ADVERBS = {
    "hourly": "PT1H",
    "daily": "P1D",
    "nightly": "XXXX-XX-XXTNI",
    "weekly": "P1W",
    "fortnightly": "P2W",
    "monthly": "P1M",
    "yearly": "P1Y",
    "annually": "P1Y",
}
for _adverb, _value in _ADVERBS.items():
    rule.fixed(_adverb, Fixed("SET", _value), Strength.LIKELY)
rule.fixed("quarterly", Fixed("SET", "P3M"), Strength.WEAK)
rule.fixed("annual|per annum", Fixed("SET", "P1Y"), Strength.WEAK)


@rule(rf"(?:every|each) (?:(?P<count>other|{COUNT}) )?(?P<unit>{UNIT})(?<!night)")
@rule(rf"(?:once|twice|{COUNT} times) (?:an?|per) (?P<count>)(?P<unit>{UNIT})")
@rule(rf"per (?P<count>)(?P<unit>{UNIT})", Strength.WEAK)
def every(match: Match) -> Fixed:
    count = 2 if match["count"] == "other" else number(match["count"] or "1")
    return Fixed("SET", length(count, UNITS[match["unit"]]))


@rule(rf"(?:every|each) (?:other )?(?P<name>{WEEKDAY})(?: (?P<part>{DAY_PART}))?")
@rule(rf"(?P<name>{WEEKDAY})(?:s| (?P<part>{DAY_PART})s)")
def every_weekday(match: Match) -> Fixed:
    part = f"T{DAY_PARTS[match['part']]}" if match["part"] else ""
    return Fixed("SET", f"XXXX-WXX-{FULL_WEEKDAYS[match['name']]}{part}")


_RECURRING = (
    {name: f"XXXX-{month:02}" for name, month in FULL_MONTHS.items()}
    | {name: f"XXXX-{code}" for name, code in SEASONS.items()}
    | {name: f"XXXX-XX-XXT{code}" for name, code in DAY_PARTS.items()}
    | {"weekend": "XXXX-WXX-WE"}
)


@rule(rf"(?:every|each) (?P<name>{any_of(_RECURRING)})")
def every_named(match: Match) -> Fixed:
    return Fixed("SET", _RECURRING[match["name"]])
