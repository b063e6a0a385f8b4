"""What all the dates of a text say together: whether it tells a story, and of which years."""

from bisect import bisect_left
from collections.abc import Sequence

from kg.annotate.parse.words import WordIndex
from kg.annotate.times.meaning import Expression, When
from kg.annotate.times.periods import Period
from kg.annotate.times.tense import LIKELY, Grammar, grammar_of

_DATED_PER_DEICTIC = 4
"""How many old dates outweigh one "yesterday" or "Tuesday", which mark a text as news."""
_DATES_OF_A_HISTORY = 8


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
        self._days = [(start, when) for start, when in self._past if when.day]
        self._years_of = {(when.month, when.day): (start, when) for start, when in self._days[::-1]}

    def first_year(self, when: When, start: int) -> tuple[int, When] | None:
        """For a date that comes before any year, return the place of one that can lend it."""
        if self.is_narrative and (same_day := self._years_of.get((when.month, when.day))):
            return same_day
        following = bisect_left(self._days, start, key=lambda day: day[0])
        return self._days[following] if self.is_history and following < len(self._days) else None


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
