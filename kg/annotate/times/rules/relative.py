"""Expressions that count from the document's date, or from the story's."""

from dataclasses import replace

from kg.annotate.times.holidays import HOLIDAYS
from kg.annotate.times.meaning import AHEAD, BACK, HERE, Fixed, Shift, Strength, When
from kg.annotate.times.patterns import (
    COUNT,
    DAY_PART,
    MONTH,
    UNIT,
    VAGUE_COUNT,
    any_of,
    number,
    pattern,
)
from kg.annotate.times.rules.rule import Match, RuleSet
from kg.english.calendar import DAY_PARTS, FULL_MONTHS, FULL_WEEKDAYS, SEASONS, UNITS

rule = RuleSet()

PAST, PRESENT, FUTURE = (Fixed("DATE", f"{name}_REF") for name in ("PAST", "PRESENT", "FUTURE"))

rule.fixed("today", When(shift=Shift("day", 0)))
rule.fixed("tonight", When(shift=Shift("day", 0), clock="NI"))
rule.fixed("yesterday", When(shift=Shift("day", -1)))
rule.fixed("tomorrow", When(shift=Shift("day", 1)))
rule.fixed("the day before yesterday", When(shift=Shift("day", -2)))
rule.fixed("the day after tomorrow", When(shift=Shift("day", 2)))
rule.fixed("the (?:date hereof|date of this letter)", When(shift=Shift("day", 0)))
rule.fixed("right now|currently", PRESENT)
rule.fixed("now", PRESENT, Strength.LIKELY)
rule.fixed(
    "current|nowadays|these days|(?:at )?present|the (?:present|moment)", PRESENT, Strength.WEAK
)
rule.fixed(r"(?:more )?recently|(?<=\bin\s)the past(?! \w+s\b)", PAST)
rule.fixed("recent|previously|the past|(?:that|the) time|long ago", PAST, Strength.WEAK)
rule.fixed("the (?:near |foreseeable )?future(?! of)", FUTURE)
rule.fixed("(?:the )?future|soon|a later date|the (?:near|short|long) term", FUTURE, Strength.WEAK)

# The words that point from a reference date: which way, and whether from the story's.
_POINTERS = {
    "last|this past": (BACK, False),
    "this|the current|the present": (HERE, False),
    "next|this coming|the coming": (AHEAD, False),
    "the previous|the preceding|the prior": (BACK, True),
    "that same|the same|that very|that": (HERE, True),
    "the very next|the next|the following|the subsequent|the ensuing": (AHEAD, True),
}
_POINTER_PATTERNS = [(pattern(source), sense) for source, sense in _POINTERS.items()]
_POINTER = f"(?P<pointer>{'|'.join(_POINTERS)})"
_FISCAL = "(?P<fiscal>(?:fiscal|financial|tax) )?(?:calendar |business |working )?"
_PERIOD = "(?P<unit>day|week|month|quarter|year|decade|century)"
_NAMED = (
    {name: When(month=month) for name, month in FULL_MONTHS.items()}
    | {name: When(weekday=weekday) for name, weekday in FULL_WEEKDAYS.items()}
    | {name: When(part=part) for name, part in SEASONS.items()}
    | {name: When(holiday=name) for name in HOLIDAYS if " " not in name}
    | {"weekend": When(weekend=True)}
)


def _sense(match: Match) -> tuple[int, bool]:
    return next(sense for words, sense in _POINTER_PATTERNS if words.fullmatch(match["pointer"]))


@rule(rf"(?<!\bthe\s){_POINTER} {_FISCAL}{_PERIOD}(?<!last\sday)")
def pointed_period(match: Match) -> When:
    direction, in_story = _sense(match)
    in_story |= match["unit"] == "day" and direction == AHEAD
    shift = Shift(match["unit"], direction)
    return When(shift=shift, in_story=in_story, fiscal=bool(match["fiscal"]))


@rule(rf"{_POINTER} (?P<part>{DAY_PART})")
def pointed_part_of_day(match: Match) -> When:
    direction, in_story = _sense(match)
    clock = DAY_PARTS[match["part"]]
    return When(shift=Shift("day", direction), clock=clock, in_story=in_story or direction == AHEAD)


@rule(rf"{_POINTER} (?P<name>{any_of(_NAMED)})(?!\.? \d)(?<!that\sfall)")
def pointed_name(match: Match) -> When:
    direction, in_story = _sense(match)
    return replace(_NAMED[match["name"]], direction=direction, in_story=in_story)


@rule(rf"(?P<name>{any_of(FULL_WEEKDAYS)}) (?P<pointer>last|next)(?=[.,;])")
def name_then_pointer(match: Match) -> When:
    return replace(_NAMED[match["name"]], direction=_sense(match)[0])


rule.fixed("the weekend", When(weekend=True), Strength.LIKELY)
rule.fixed("weekend", When(weekend=True), Strength.WEAK)

_OF_AN_EVENT = pattern(r" (?:before|after|when|that|of|in which|s?he|they|it|i|we)\b")
_ENDS_A_PHRASE = r"(?= ?[^a-z0-9\s]|\s*$| (?:and|but|that|when|with|to|in|at|on|by|for)\b)"


@rule(rf"the (?P<unit>day|week|month|year|{DAY_PART}) (?P<way>before|after){_ENDS_A_PHRASE}")
def period_before_or_after(match: Match) -> When:
    shift = Shift(UNITS.get(match["unit"], "day"), BACK if match["way"] == "before" else AHEAD)
    return When(shift=shift, clock=DAY_PARTS.get(match["unit"]), in_story=True)


@rule(rf"the (?:full |whole |entire )?{_FISCAL}{_PERIOD}", Strength.WEAK)
@rule(r"(?:the )?(?P<fiscal>)(?P<unit>year|month|quarter)(?=(?:'s)?~end\b)", Strength.LIKELY)
@rule(rf"the {_FISCAL}(?P<unit>year|quarter)(?= end(?:ed|ing) (?:on )?(?:\d|{MONTH}))")
def the_period(match: Match) -> When | Fixed:
    if match["unit"] == "year" and match.string.startswith((" ended", " ending"), match.end()):
        return Fixed("DURATION", "P1Y")
    if _OF_AN_EVENT.match(match.string, match.end()):
        return Fixed("DATE", "XXXX" if match["unit"] == "year" else "XXXX-XX-XX")
    return When(shift=Shift(match["unit"], 0, loose=True), fiscal=bool(match["fiscal"]))


@rule(
    rf"the (?:latest|most recent) {_FISCAL}(?P<unit>week|month|quarter|year|period)",
    Strength.LIKELY,
)
@rule(rf"the last {_FISCAL}(?P<unit>quarter)(?! of)")
def latest_period(match: Match) -> When:
    return When(shift=Shift(match["unit"].replace("period", "quarter"), BACK))


@rule(r"(?:the |a )?year-(?:ago|earlier)(?: period| quarter)?", Strength.LIKELY)
@rule(r"the (?:same|comparable|corresponding) (?:period|quarter) (?:of )?(?:last year|a year \w+)")
def a_year_before(_: Match) -> When:
    return When(shift=Shift("year", -1, counted=True), in_story=True)


_WAY = (
    r"(?P<way>ago|later|earlier(?! than)|previously|from (?:now|today)|hence|thereafter"
    r"|afterwards?|beforehand|after that|before that|on(?=,)"
    rf"|(?:before|after|prior|back){_ENDS_A_PHRASE}(?! (?:to|in|at|on)\b))"
)
_BACKWARDS = ("ago", "earlier", "previously", "before", "prior", "back")
_PER_DAY = {"hour": 24, "minute": 1440, "second": 86400}
_SMALLER = {
    "century": ("year", 100),
    "decade": ("year", 10),
    "year": ("month", 12),
    "month": ("day", 30),
    "fortnight": ("week", 2),
    "week": ("day", 7),
}


@rule(rf"(?P<count>{COUNT})(?: \(\d+\))? (?P<unit>{UNIT})(?P<half> and a half)?(?: or so)? {_WAY}")
@rule(rf"(?<=\bin\s)(?P<count>{COUNT}) (?P<unit>{UNIT})(?P<half>)(?P<way>'s?|) time")
def distance(match: Match) -> When:
    count, way = number(match["count"]) + (0.5 if match["half"] else 0), match["way"]
    shift = counted_shift(-count if way.startswith(_BACKWARDS) else count, UNITS[match["unit"]])
    from_today = not way or way.startswith(("ago", "back", "from", "hence", "'"))
    return When(shift=shift, in_story=not from_today)


def counted_shift(count: float, unit: str) -> Shift:
    """Return the step in whole days, weeks, months, quarters or years."""
    if unit in ("century", "decade", "fortnight") or (count % 1 and unit in _SMALLER):
        unit, factor = _SMALLER[unit]
        count *= factor
    if unit in _PER_DAY:
        unit, count = "day", count / _PER_DAY[unit]
    return Shift(unit, int(count), counted=True)


@rule(rf"(?:{VAGUE_COUNT} )?(?P<unit>{UNIT})(?<=s) {_WAY}")
def vague_distance(match: Match) -> When | Fixed:
    if UNITS[match["unit"]] in _PER_DAY:
        return When(shift=Shift("day", 0), in_story=match["way"] != "ago")
    if match["way"].startswith(("ago", "back")):
        return PAST
    return FUTURE if match["way"].startswith(("from", "hence")) else Fixed("DATE", "XXXX-XX-XX")
