"""Tells times from what only looks like one: account 1994, clause 4.2.12, Clara May."""

import re
from dataclasses import replace

from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.times.meaning import Expression, Fixed, Meaning, Strength, When
from kg.annotate.times.patterns import COUNTED, MEASURE, SEASON, any_of, pattern
from kg.english.calendar import MONTHS
from kg.english.numerals import NUMBERED_THINGS

_MEMORY = 5000
_REACH = 32
_NAME_MEMORY = 5000

_NUMBER_WORD = "(?:no|nos|nr|number|numbered|ref|reference|id|code|pin|serial|account|acct|a/c)"
_LABEL = any_of(NUMBERED_THINGS)
_NUMBERED = pattern(
    rf"(?:\b{_NUMBER_WORD}s?[.:]? (?:(?:is|was) )?|#\s?|[a-z]-|/"
    r"|\b(?:card|account|number)s? ending (?:in |with )?)$"
)
_LABELLED = pattern(
    rf"(?:\b{_LABEL}s?:? (?:\d+(?:[-/]|, | and | to ))?|\b(?:pp?|u\.s\.c|c\.f\.r)\. |[§$€£¥₹] ?"
    r"|\b(?:price|total|sum|score|balance|count|vote) (?:of|is|was) (?:\d+ to )?)$"
)
_PLAINLY_A_DAY = pattern(r"\d+/\d+/\d+|\d+[-.]\d+[-.]\d{4}|\d{4}-\d\d-\d\d")
_GLUED_BEFORE = pattern(r"(?:\d[.,:]|[=_@\\]|\b\d{3}\)? |\b0\d+ (?:\d+ )?|\w-)$")
_GLUED_AFTER = pattern(r"[.,:]\d|[_@]|[-/](?:\d{3}(?!\d)|\d{5}|\d+[-/]\w)|/[a-z]|\.[a-z]{2,4}\b")
_QUANTITY_AFTER = pattern(rf"~?{MEASURE}(?![a-z])|~(?:hours|days|years|strong|page)\b")
_COUNTED_AFTER = pattern(rf" (?:(?!the|its|his|her|and|when)\w+ )?{COUNTED}\b")
_COUNTING_WORD = pattern(r"\b(?:some|about|than|nearly|over|least|all) $")
_PLURAL_AFTER = pattern(r" (?:(?!as|in|to|of|the|and|with)[a-z]+ )?[a-z]{2,}[^siu\W]s\b")
_OF_A_YEAR = pattern(r" (?:\w+ )?(?:earnings|sales|results|revenues|profits|levels|elections)\b")
_STREET_AFTER = pattern(
    r" (?:[A-Z]\w+ ){1,2}(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Drive|Lane)\b"
)

_FIRMLY_DATED = pattern(r"\b(?:in|since|until|till|during|circa|throughout|early|late|mid)~$")
_DATED = pattern(
    r"\b(?:before|after|from|between|by|of|around|through|year|pre|post|end|ca?\.|in about)~$"
)
_OPENS_LINE = pattern(r"(?:^|\n)[\s*•–-]*\Z")
_OPENS_ENTRY = pattern(r":\s|\s[-–—]\s|\t")
_PERIOD_BEFORE = pattern(rf"\b(?:{SEASON}|quarter|half|period|fiscal|years?|date|q\d|h\d) $")
_DETERMINED = pattern(r"(?:\b(?:the|an?|its|his|her|their|our|this|that)|'s) $")
_AFTER_A_DATE = pattern(r"(?:\b(?:1\d|20)\d\d|[a-z]{3}\.? \d\d?)(?: ?[-/] ?|,? (?:to|and|or) |, )$")

_COURT_BEFORE = pattern(r"\([A-Z\d][^()]*\s$")
_PAGE_BEFORE = pattern(r"(?:\bat |\d-)$")

_NTH_CENTURY = pattern(r"\w+(?:st|nd|rd|th) century")
_ONE_UNIT = pattern(r"(?:an?|one) [a-z]+")
_BEFORE_A_LENGTH = pattern(
    r"\b(?:for|in|within|than|about|after|over|nearly|almost|least|\w+ed|took) $"
)

_NAME_BEFORE = pattern(r"\b(?:[A-Z][\w&]*|M(?:r|s|rs)\.|Dr\.) $")
_NAME_AFTER = pattern(r" [A-Z][a-z]")
_TITLE_AFTER = pattern(r" (?:Times|Telegraph|Mail|Mirror|Herald|Express|Post|News|Island|Show)\b")
_SENTENCE_OPENER = pattern(r"\b(?:the|on|for|but|and|last|this|next|to|its|that|an?) $")


def judge(text: str, folded: str, index: WordIndex, expression: Expression) -> Expression:
    """Return the expression with the strength that its surroundings leave it."""
    around = _Surroundings(text, folded, index, expression.start, expression.end)
    written, meaning = folded[expression.start : expression.end], expression.meaning
    if written.isdigit() and len(written) <= 4:
        strength = _judge_year(around, int(written))
        if any(word.is_cited for word in index.within(expression.start, expression.end)):
            strength = _judge_cited(around, strength)
    elif written[0].isdigit() and _is_code(around, written):
        strength = Strength.VETOED
    elif written in MONTHS:
        is_person = _is_a_person(text, index.head(expression.start, expression.end))
        strength = Strength.VETOED if is_person else _judge_month(around, expression.strength)
    else:
        strength = min(expression.strength, _judge_words(around, meaning))
    return replace(expression, strength=strength)


class _Surroundings:
    def __init__(self, text: str, folded: str, index: WordIndex, start: int, end: int) -> None:
        before, after = slice(max(start - _REACH, 0), start), slice(end, end + _REACH)
        self._text, self._start = text, start
        self.written = text[start:end]
        self.before, self.after = folded[before], folded[after]
        self.cased_before, self.cased_after = text[before], text[after]
        adjacent = index.within(start - 2, start - 1) if text[start - 1 : start] == " " else []
        self.tag_before = adjacent[0].tag if adjacent else ""

    def is_dated(self) -> bool:
        return bool(_FIRMLY_DATED.search(self.before) or _DATED.search(self.before))

    def follows_a_name(self) -> bool:
        is_capitalised = _NAME_BEFORE.search(self.cased_before)
        return bool(
            is_capitalised and not (self.is_dated() or _SENTENCE_OPENER.search(self.before))
        )

    def is_a_first_name(self) -> bool:
        """Tell whether an "April Dunne" has come before."""
        name = re.compile(rf"(?<![Ii]n ){self.written} (?!The\b)[A-Z][a-z]+ [a-z]")
        return bool(name.search(self._text, max(self._start - _NAME_MEMORY, 0), self._start))

    def precedes_a_name(self) -> bool:
        return bool(_NAME_AFTER.match(self.cased_after))


def _is_code(around: _Surroundings, written: str) -> bool:
    """Tell "no. 03/04/2020" and "clause 10.11.12" from "invoice 03/04/2020"."""
    before = around.before
    if before[-1:] in (".", ",") and before[-2:-1].isdigit() and "/" not in written:
        return before[-1] == "." or not any(mark in written for mark in "-.")
    if any(map(str.isalpha, written)):
        return False
    is_labelled = _LABELLED.search(before) and not _PLAINLY_A_DAY.fullmatch(written)
    return bool(is_labelled or _NUMBERED.search(before))


def _judge_year(around: _Surroundings, year: int) -> Strength:
    before = around.before
    if _OPENS_LINE.search(around.cased_before) and _OPENS_ENTRY.match(around.cased_after):
        return Strength.SURE  # A line of a chronology
    is_recent = year < 100 or 1800 <= year <= 2060
    is_dated = around.is_dated() or bool(_AFTER_A_DATE.search(before))
    if _is_identifier(around, is_dated) or _QUANTITY_AFTER.match(around.after):
        return Strength.VETOED
    if _FIRMLY_DATED.search(before):
        is_round_count = year % 100 == 0 and year != 2000 and _COUNTED_AFTER.match(around.after)
        return Strength.VETOED if is_round_count else Strength.SURE
    if _DETERMINED.search(before):
        return Strength.SURE if is_recent else Strength.WEAK
    if _is_count(around, year) or _STREET_AFTER.match(around.cased_after):
        return Strength.VETOED
    if is_dated or around.tag_before == "JJ" or (before.endswith("(") and around.after[:1] in ")-"):
        return Strength.SURE if is_recent else Strength.LIKELY if year % 50 else Strength.WEAK
    if around.tag_before == "NN" and not _PERIOD_BEFORE.search(before):
        return Strength.VETOED  # Any noun can label a number: "warrant 2004".
    if around.follows_a_name():
        return Strength.WEAK if is_recent and year != 2000 else Strength.VETOED
    return Strength.LIKELY if is_recent and not before.endswith(" at ") else Strength.WEAK


def _judge_cited(around: _Surroundings, strength: Strength) -> Strength:
    """A citation ends in its year, as in "(9th Cir. 2007)", and its pages are none."""
    if around.after.startswith(")") and _COURT_BEFORE.search(around.cased_before):
        return Strength.SURE
    is_page = _PAGE_BEFORE.search(around.before) or around.after.startswith("-")
    return Strength.VETOED if is_page else strength


def _is_identifier(around: _Surroundings, is_dated: bool) -> bool:
    if _LABELLED.search(around.before) or _GLUED_AFTER.match(around.after):
        return True
    if numbered := _NUMBERED.search(around.before):
        return not is_dated or "ending" in numbered[0]
    return not is_dated and bool(_GLUED_BEFORE.search(around.before))


def _is_count(around: _Surroundings, year: int) -> bool:
    if _COUNTED_AFTER.match(around.after):
        return year % 10 == 0 or not _AFTER_A_DATE.search(around.before)
    is_plural = _PLURAL_AFTER.match(around.cased_after) and not _OF_A_YEAR.match(around.after)
    is_counted = around.tag_before.startswith("VB") or _COUNTING_WORD.search(around.before)
    return bool(is_plural and is_counted)


def _is_a_person(text: str, month: Word | None) -> bool:
    """After "April Dunne joined", the April who is thanked is no month."""
    if month is None or month.dep not in ("nsubj", "nsubjpass", "dobj", "dative"):
        return False
    before = text[max(month.start - _MEMORY, 0) : month.start]
    name = re.escape(month.text)
    return bool(re.search(rf"(?<![Ii]n )\b{name} [A-Z][a-z]|\bM(?:rs?|s|iss)\.? {name}\b", before))


def _judge_month(around: _Surroundings, strength: Strength) -> Strength:
    if around.written.islower():
        return Strength.WEAK if around.is_dated() else Strength.VETOED
    if _FIRMLY_DATED.search(around.before):  # "In April Dunne resigned"
        return Strength(strength + 1)
    if around.follows_a_name() or around.precedes_a_name():
        return Strength.WEAK
    if around.is_dated():
        return Strength(strength + 1)
    if around.tag_before != "IN" and around.is_a_first_name():
        return Strength.VETOED
    opens_question = around.written == "May" and around.before.rstrip()[-1:] in '.!?"|'
    return Strength.WEAK if opens_question else strength


def _judge_words(around: _Surroundings, meaning: Meaning) -> Strength:
    written = around.written
    if written.isalpha() and written.istitle() and _TITLE_AFTER.match(around.cased_after):
        return Strength.VETOED
    if _NTH_CENTURY.fullmatch(written) and around.tag_before == "PRP$":
        return Strength.VETOED  # "Its second century" counts from a founding, or runs at cricket.
    if isinstance(meaning, When) and (meaning.month or meaning.weekday or meaning.holiday):
        has_verb = {"may", "march", "mar"} & set(written.split())  # "Clause 5 may be waived"
        is_dated = meaning.year or around.is_dated() or around.before.endswith(" on ")
        return Strength.VETOED if has_verb and not is_dated else Strength.SURE
    is_one_unit = isinstance(meaning, Fixed) and _ONE_UNIT.fullmatch(written)
    if is_one_unit and not _BEFORE_A_LENGTH.search(around.before):
        return Strength.WEAK  # "$5 a day" is a rate, and "one day" may be any day.
    in_a_name = written.isalpha() and written.istitle() and around.follows_a_name()
    return Strength.WEAK if in_a_name else Strength.SURE
