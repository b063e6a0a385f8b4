"""The words of the calendar, and the pieces of pattern that the rules share.

Patterns match folded text (see `fold`), so they need lower case and plain punctuation only.
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase

_FOLDING = str.maketrans(
    ascii_uppercase + "‐‑‒–—−" + "’‘" + "\t\r\n\xa0\u2009\u202f",
    ascii_lowercase + "------" + "''" + "      ",
)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_LOOSE_MARK = re.compile(r" (,|\.(?= )|'s\b)")


def fold(text: str) -> str:
    """Simplify case, dashes and white space, and keep every offset.

    No match can span paragraphs, and a mark that a tokeniser set apart rejoins its word.
    """
    plain = _BLANK_LINE.sub(lambda gap: "|" * len(gap[0]), text).translate(_FOLDING)
    return _LOOSE_MARK.sub(r"\1 ", plain)


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern in which a space stands for a run of them, and ~ for that or a hyphen."""
    spaced = source.replace("~", "(?: ?- ?| )")
    return re.compile(spaced.replace(" ", "(?:[ ]{1,12})"), re.ASCII)


def any_of(words: Iterable[str]) -> str:
    return "(?:" + "|".join(sorted(words, key=lambda word: (-len(word), word))) + ")"


def words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def _numbered(listed: str, start: int = 1, step: int = 1) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(listed.split())}


FULL_MONTHS = _numbered(
    "january february march april may june july august september october november december"
)
MONTHS = {name[:3]: number for name, number in FULL_MONTHS.items()} | {"sept": 9} | FULL_MONTHS
FULL_WEEKDAYS = _numbered("monday tuesday wednesday thursday friday saturday sunday")
WEEKDAYS = (
    {name[:3]: number for name, number in FULL_WEEKDAYS.items()}
    | {"tues": 2, "thur": 4, "thurs": 4}
    | FULL_WEEKDAYS
)
SEASONS = {"spring": "SP", "summer": "SU", "autumn": "FA", "fall": "FA", "winter": "WI"}
DAY_PARTS = {"morning": "MO", "afternoon": "AF", "evening": "EV", "night": "NI"}

_UNIT_NAMES = words("second minute hour day week fortnight month quarter year decade century")
UNITS = (
    {name: name for name in _UNIT_NAMES}
    | {f"{name}s": name for name in _UNIT_NAMES}
    | {"centuries": "century", "hrs": "hour", "mins": "minute", "yrs": "year"}
    | {"night": "day", "nights": "day"}
)

_SMALL = _numbered(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
    " fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
) | {"thirtieth": 30}
_NUMBER_WORDS = _SMALL | _TENS | _ORDINALS | {"a": 1, "an": 1, "couple": 2}
_MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000}
DECADES = _numbered("twenties thirties forties fifties sixties seventies eighties nineties", 2)

_ONE_TO_NINE = any_of(word for word, number in _SMALL.items() if number < 10)
BELOW_100 = rf"(?:{any_of(_TENS)}(?:~{_ONE_TO_NINE})?|{any_of(_SMALL)})"
COUNT = (
    rf"(?:\d{{1,3}},\d{{3}}|(?!(?:19|20)\d\d)\d{{1,4}}(?:\.\d\d?|~1/2|½)?"
    rf"|(?:an?|{BELOW_100}) (?:dozen|hundred|thousand)(?: (?:and )?{BELOW_100})?"
    rf"|{BELOW_100}(?:~and~a~half)?|a couple(?: of)?|couple of|half an?|an?)"
)
VAGUE_COUNT = r"(?:a few|few|several|many|some|a number of|dozens of|hundreds of|thousands of)"
ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)|(?:(?:twenty|thirty)~)?{any_of(_ORDINALS)})"
UNIT = any_of(UNITS)
MONTH = any_of(MONTHS)
WEEKDAY = any_of(FULL_WEEKDAYS)
SEASON = any_of(SEASONS)
DAY_PART = any_of(DAY_PARTS)
DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
YEAR = r"(?:1\d|2[01])\d\d"

MEASURE = any_of(
    words(
        r"% percent per\scent pc percentage points? million billion trillion thousand bn dollars?"
        r" euros? pounds? yen yuan francs? rupees? cents? usd eur gbp chf tons? tonnes? kg kilos?"
        r" kilograms? grams? mg lbs? km kilomet(?:er|re)s? met(?:er|re)s? miles? feet foot ft"
        r" inch(?:es)? acres? hectares? lit(?:er|re)s? gallons? barrels? square sq cubic mw kw kwh"
        r" megawatts? watts? volts? mhz ghz mb gb rpm mph cc degrees? calories units? times"
    )
)
COUNTED = any_of(
    words(
        "people persons men women children workers employees staff jobs troops soldiers officers"
        " police students members residents passengers customers patients victims prisoners"
        " protesters refugees others shares votes copies pages words items pieces cases documents"
        " files emails homes houses cars vehicles trucks containers boxes crates seats stores"
        " complaints claims signatures tickets more"
    )
)
NO_QUANTITY = rf"(?![.,:/]\d| ?{MEASURE}(?![a-z]))"
"""Follows a number that must not be the start of an amount."""


def number(written: str) -> float:
    """Return the value of what COUNT, ORDINAL or DAY matched."""
    half = 0.5 if re.search("half|1/2|½", written) else 0
    if digits := re.match(r"\d+(?:\.\d+)?", written.replace(",", ""), re.ASCII):
        return float(digits[0]) + half
    total = 0
    for word in re.findall("[a-z]+", re.sub(r"a.{1,12}half|half +an?|^a +(?=couple)", "", written)):
        if word in _MULTIPLIERS:
            total = max(total, 1) * _MULTIPLIERS[word]
        else:
            total += _NUMBER_WORDS.get(word, 0)
    return total + half


def whole(written: str) -> int:
    return int(number(written))
