"""What all the dates of a text say together: whether it tells a story, and of which years."""

from bisect import bisect_left
from collections.abc import Sequence

from kg.annotate.parse.words import ParsedSentence, WordIndex
from kg.annotate.times.meaning import Expression, When
from kg.annotate.times.periods import Period
from kg.annotate.times.tense import LIKELY, Grammar, grammar_of

_DATED_PER_DEICTIC = 4
"""How many old dates outweigh one "yesterday" or "Tuesday", which mark a text as news."""
_DATES_OF_A_HISTORY = 8
_HEADING_WORDS = 12
_SECTION_REACH = 6000
"""Characters."""


class Genre:
    def __init__(
        self, words: WordIndex, expressions: Sequence[Expression], written: Period | None
    ) -> None:
        whens = [(each, each.meaning) for each in expressions if isinstance(each.meaning, When)]
        self._past = [(each.start, when) for each, when in whens if _has_past_year(when, written)]
        deictics = sum(
            _marks_news(when, grammar_of(words, each.start, each.end))
            for each, when in whens
            if is_deictic(when)
        )
        self.past_years = len(self._past)
        distant = sum(_is_a_distant_day(when, written) for _, when in whens)
        dated = self.past_years + (distant if self.past_years else 0)
        self.is_narrative = dated >= _DATED_PER_DEICTIC * deictics
        self.is_history = self.is_narrative and self.past_years > 2 and dated >= _DATES_OF_A_HISTORY
        """So surely a narrative that the day of writing is no guide to its past."""
        self._words = words
        self._months = [(start, when) for start, when in self._past if when.month]
        days = [(start, when) for start, when in self._months if when.day]
        self._years_of = {(when.month, when.day): (start, when) for start, when in days[::-1]}
        self._headings = [s.start for s in words.sentences if self.is_history and _is_heading(s)]

    def first_year(self, when: When, start: int) -> tuple[int, When] | None:
        """For a date that comes before any year, return the place of one that can lend it."""
        if self.is_narrative and (same_day := self._years_of.get((when.month, when.day))):
            return same_day
        return self._next_dated(start) if self.is_history else None

    def year_of_section(self, last_year_at: int, start: int) -> tuple[int, When] | None:
        """The same before a section's first year, since a new subject may go back in time."""
        section = bisect_left(self._headings, start)
        if section == bisect_left(self._headings, last_year_at):
            return None
        found = self._next_dated(start)
        is_near = found is not None and found[0] - start < _SECTION_REACH
        return (
            found
            if found and is_near and bisect_left(self._headings, found[0]) == section
            else None
        )

    def _next_dated(self, start: int) -> tuple[int, When] | None:
        following = bisect_left(self._months, start, key=lambda month: month[0])
        for place, when in self._months[following : following + _DATES_OF_A_HISTORY]:
            if when.day or not grammar_of(self._words, place, place + 1).is_aside:
                return place, when
        return None


def _is_heading(sentence: ParsedSentence) -> bool:
    words = sentence.words
    is_short = len(words) <= _HEADING_WORDS and words[-1].text.isalpha()
    return is_short and all(len(word.text) < 5 or word.text[0].isupper() for word in words)


def is_deictic(when: When) -> bool:
    if when.in_story or when.year is not None:
        return False
    if when.shift:
        return not when.shift.loose
    return when.direction is not None or when.levels[0] == "weekday"


def _marks_news(when: When, grammar: Grammar) -> bool:
    """Histories, too, quote people who say "tonight", and tell how things stand "today"."""
    is_today = when.shift is not None and (when.shift.unit, when.shift.amount) == ("day", 0)
    return not grammar.is_quoted and not (is_today and grammar.lean > -LIKELY)


def _is_a_distant_day(when: When, written: Period | None) -> bool:
    """News leaves out the year only of days that are near its own."""
    if not (written and when.month and when.day) or when.is_placed:
        return False
    return 3 <= (written.first.month - when.month) % 12 <= 10


def _has_past_year(when: When, written: Period | None) -> bool:
    return when.year is not None and (written is None or when.year < written.first.year)
