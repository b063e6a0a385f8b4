"""Times of day. A time zone is part of the span, and the value stays in local time."""

from kg.annotate.times.meaning import Strength, When
from kg.annotate.times.patterns import BELOW_100, DAY_PART, any_of, whole
from kg.annotate.times.rules.rule import Match, RuleSet
from kg.english.calendar import DAY_PARTS, TIME_ZONES

rule = RuleSet()

_ZONE_NAME = any_of(TIME_ZONES)
_ZONE = rf"(?: (?:{_ZONE_NAME}|(?:local|eastern|central|pacific)(?: standard| daylight)? time))"
_HOUR = rf"(?P<hour>\d\d?|{BELOW_100})"
_MINUTES = r"(?:[:.](?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?)?"
_HOUR_OF_24 = r"(?P<hour>[01]?\d|2[0-4])"
_AFTER_A_PREPOSITION = (
    r"(?:(?<=\bat\s)|(?<=\bat\sabout\s)|(?<=\buntil\s)|(?<=\baround\s)|(?<=\bbefore\s))"
)


@rule(rf"{_HOUR}{_MINUTES} ?(?P<half>[ap])(?:\. ?m\.?|m){_ZONE}?")
@rule(rf"{_HOUR}{_MINUTES}(?: o'clock)? (?:in the|at) (?P<half>{DAY_PART})")
@rule(rf"{_HOUR}{_MINUTES} o'clock(?P<half>)")
def twelve_hours(match: Match) -> When | None:
    hour = whole(match["hour"])
    if hour > 23:
        return None
    if match["half"] and hour <= 12:
        is_early = match["half"] in ("a", "morning") or (match["half"] == "night" and hour % 12 < 5)
        hour = hour % 12 + (0 if is_early else 12)
    return _clock(hour, match["minute"], match["second"])


_EXACT = rf"{_HOUR_OF_24}:(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?!:\d)"


@rule(rf"{_EXACT}(?:{_ZONE}| ?(?:hours|hrs))")
@rule(_EXACT, Strength.WEAK)
@rule(rf"{_AFTER_A_PREPOSITION}{_EXACT}")
@rule(rf"{_HOUR_OF_24}\.?(?P<minute>[0-5]\d)(?P<second>){_ZONE}(?! seq| al\b)")
@rule(r"(?<=\bat\s)(?P<hour>[01]\d|2[0-3])(?P<minute>[0-5]\d)(?P<second>) ?(?:hours|hrs)")
@rule(rf"{_HOUR_OF_24}:(?P<minute>[0-5]\d):(?P<second>[0-5]\d) [-+][01]\d[03]0")
@rule(rf"(?<=\bat\s){_HOUR_OF_24}\.(?P<minute>[0-5]\d)(?P<second>)(?![.,]?\d)", Strength.VETOED)
def twenty_four_hours(match: Match) -> When:
    """A price looks like "at 16.30", so that counts only once it is joined to a date."""
    return _clock(int(match["hour"]), match["minute"], match["second"])


@rule(rf"(?P<share>half past|(?:a )?quarter (?:past|to)) {_HOUR}(?! (?:percent|million|billion))")
def past_the_hour(match: Match) -> When | None:
    hour, share = whole(match["hour"]), match["share"]
    if not 1 <= hour <= 12:
        return None
    if share.endswith("to"):
        return _clock(hour - 1, "45", None)
    return _clock(hour, "30" if share.startswith("half") else "15", None)


def _clock(hour: int, minute: str | None, second: str | None) -> When:
    return When(clock=f"{hour:02}:{minute or '00'}" + (f":{second}" if second else ""))


rule.fixed(rf"(?:12 )?(?:noon|midday){_ZONE}?", When(clock="12:00"), Strength.LIKELY)
rule.fixed(rf"(?:12 )?midnight{_ZONE}?", When(clock="24:00"), Strength.LIKELY)
rule.fixed("overnight", When(clock="NI"), Strength.WEAK)
rule.fixed("the early hours", When(clock="MO"), Strength.WEAK)


@rule(rf"(?:the )?(?P<part>{DAY_PART})", Strength.WEAK)
def part_of_day(match: Match) -> When:
    return When(clock=DAY_PARTS[match["part"]])
