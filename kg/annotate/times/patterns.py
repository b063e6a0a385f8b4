"""The pieces of pattern that the rules share.

Patterns match folded text (see `fold`), so they need lower case and plain punctuation only.
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase

from kg.english.calendar import DAY_PARTS, FULL_MONTHS, FULL_WEEKDAYS, MONTHS, SEASONS, UNITS
from kg.english.numerals import BELOW_TWENTY, COUNTED_THINGS, MEASURES, MULTIPLIERS, ORDINALS, TENS

_FOLDING = str.maketrans(
    ascii_uppercase + "‐‑‒–—−" + "’‘" + "\t\r\n\xa0\u2009\u202f",
    ascii_lowercase + "------" + "''" + "      ",
)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_NOTE_MARK = re.compile(
    rf"\b(?P<date>(?:(?:{'|'.join(FULL_MONTHS).title()})\s+(?:\d\d?,?\s*)?|[Ii]n\s+)\d{{4}}\.|"
    rf"(?:{'|'.join(FULL_MONTHS).title()})\s+\d\d?\.)\d{{1,3}}(?=\s*[A-Z]|\s*$)"
)
"""A footnote's number that plain text has glued to a date: "in May 1998.24 The"."""
_LOOSE_MARK = re.compile(r" (,|\.(?= )|'s\b)")


def fold(text: str) -> str:
    """Simplify case, dashes and white space, and keep every offset.

    No match can span paragraphs, and a mark that a tokeniser set apart rejoins its word.
    """
    text = _NOTE_MARK.sub(lambda found: found["date"].ljust(len(found[0])), text)
    plain = _BLANK_LINE.sub(lambda gap: "|" * len(gap[0]), text).translate(_FOLDING)
    return _LOOSE_MARK.sub(r"\1 ", plain)


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern in which a space stands for a run of them, and ~ for that or a hyphen."""
    spaced = source.replace("~", "(?: ?- ?| )")
    return re.compile(spaced.replace(" ", "(?:[ ]{1,12})"), re.ASCII)


def any_of(words: Iterable[str]) -> str:
    return "(?:" + "|".join(sorted(words, key=lambda word: (-len(word), word))) + ")"


_NUMBER_WORDS = BELOW_TWENTY | TENS | ORDINALS | {"a": 1, "an": 1, "couple": 2}
_ONE_TO_NINE = any_of(word for word, number in BELOW_TWENTY.items() if number < 10)
BELOW_100 = rf"(?:{any_of(TENS)}(?:~{_ONE_TO_NINE})?|{any_of(BELOW_TWENTY)})"
COUNT = (
    rf"(?:\d{{1,3}},\d{{3}}|(?!(?:19|20)\d\d)\d{{1,4}}(?:\.\d\d?|~1/2|½)?"
    rf"|(?:an?|{BELOW_100}) (?:dozen|hundred|thousand)(?: (?:and )?{BELOW_100})?"
    rf"|{BELOW_100}(?:~and~a~half)?|a couple(?: of)?|couple of|half an?|an?)"
)
VAGUE_COUNT = r"(?:a few|few|several|many|some|a number of|dozens of|hundreds of|thousands of)"
ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)|(?:(?:twenty|thirty)~)?{any_of(ORDINALS)})"
UNIT = any_of(UNITS)
MONTH = any_of(MONTHS)
WEEKDAY = any_of(FULL_WEEKDAYS)
SEASON = any_of(SEASONS)
DAY_PART = any_of(DAY_PARTS)
DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
YEAR = r"(?:1\d|2[01])\d\d"

MEASURE = rf"(?:{any_of(MEASURES)}s?|per\scent)"
COUNTED = any_of(COUNTED_THINGS)
NO_QUANTITY = rf"(?![.,:/]\d| ?{MEASURE}(?![a-z]))"
"""Follows a number that must not be the start of an amount."""


def number(written: str) -> float:
    """Return the value of what COUNT, ORDINAL or DAY matched."""
    half = 0.5 if re.search("half|1/2|½", written) else 0
    if digits := re.match(r"\d+(?:\.\d+)?", written.replace(",", ""), re.ASCII):
        return float(digits[0]) + half
    total = 0
    for word in re.findall("[a-z]+", re.sub(r"a.{1,12}half|half +an?|^a +(?=couple)", "", written)):
        if word in MULTIPLIERS:
            total = max(total, 1) * MULTIPLIERS[word]
        else:
            total += _NUMBER_WORDS.get(word, 0)
    return total + half


def whole(written: str) -> int:
    return int(number(written))
