"""Goes through a document's expressions in order, and places each in the calendar."""

from collections.abc import Iterator
from dataclasses import replace

from kg.annotate.parse.words import WordIndex
from kg.annotate.times.day_order import DayOrder
from kg.annotate.times.genre import Genre
from kg.annotate.times.meaning import AHEAD, BACK, Expression, Fixed, When
from kg.annotate.times.patterns import fold
from kg.annotate.times.periods import Period, period_of
from kg.annotate.times.ranges import groups
from kg.annotate.times.resolve import Placing, place
from kg.annotate.times.story import Reference, Story
from kg.annotate.times.tense import LIKELY, grammar_of
from kg.model import Document, Note

Placed = tuple[Expression, list[Placing], int | None]
"""An expression; where it can fall, the likeliest first, or nowhere if it is unresolved; and the
offset of the date in another sentence that it counts from."""


class Placer:
    def __init__(self, document: Document, words: WordIndex, expressions: list[Expression]) -> None:
        self._document = document
        self._words = words
        self._expressions = [self._by_tense(each) for each in expressions]
        self._order = DayOrder(document.text, expressions, document.day_first)
        self._genre = Genre(words, expressions, period_of(document.date or ""))
        self._stories: dict[Note | None, Story] = {}
        """The main text has a clock, and each footnote its own."""

    def __iter__(self) -> Iterator[Placed]:
        for group in groups(fold(self._document.text), self._expressions):
            whens = [each.meaning for each in group if isinstance(each.meaning, When)]
            yield from self._place_group(group, whens) if whens else [(group[0], [], None)]

    def _by_tense(self, expression: Expression) -> Expression:
        """Read "in two weeks" as a date where it is yet to come."""
        meaning = expression.meaning
        if not (isinstance(meaning, Fixed) and meaning.if_ahead):
            return expression
        is_ahead = grammar_of(self._words, expression.start, expression.end).lean >= LIKELY
        return replace(expression, meaning=meaning.if_ahead) if is_ahead else expression

    def _place_group(self, group: list[Expression], whens: list[When]) -> list[Placed]:
        """Place the member of a range that says most, and the others before and after it."""
        grammar = grammar_of(self._words, group[0].start, group[0].end)
        written = period_of(self._document.date_at(grammar.start) or "")
        note = self._document.note_at(grammar.start)
        story = self._stories.setdefault(note, Story(self._genre))
        references = [story.reference(when, grammar, written) for when in whens]
        from_the_present = range(len(whens))[:: -1 if grammar.lean < 0 else 1]
        lead = max(from_the_present, key=lambda index: _completeness(whens[index]))
        placed = {lead: self._place(whens[lead], references[lead])}
        for index in (*reversed(range(lead)), *range(lead + 1, len(whens))):
            side = BACK if index < lead else AHEAD
            neighbour = Reference(_periods(placed[index - side]), side)
            when = whens[index]
            placed[index] = self._place(when, references[index] if when.is_placed else neighbour)
        closing = _periods(placed[len(whens) - 1])
        story.note(whens[lead], grammar, references[lead], closing)
        lender = references[lead].lender
        if lender is None or grammar.sentence_start <= lender < grammar.start or not placed[lead]:
            lender = None
        return [(expression, placed[index], lender) for index, expression in enumerate(group)]

    def _place(self, when: When, reference: Reference) -> list[Placing]:
        options = (
            place(reading, period, reference.lean)
            for reading in self._order.readings(when)
            for period in reference.periods[:2] or [None]
        )
        return list(dict.fromkeys(filter(None, options)))


def _periods(placings: list[Placing]) -> tuple[Period, ...]:
    return tuple(placing.period for placing in placings)


def _completeness(when: When) -> tuple[bool, bool, bool]:
    return when.is_placed, bool(when.month), when.levels[0] != "clock"
