"""Goes through a document's expressions in order, and places each in the calendar."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kg.annotate.times.day_order import DayOrder
from kg.annotate.times.lexicon import fold
from kg.annotate.times.meaning import AHEAD, BACK, Expression, Fixed, When
from kg.annotate.times.periods import period_of
from kg.annotate.times.ranges import groups
from kg.annotate.times.resolve import Placing, place
from kg.annotate.times.story import Reference, Story
from kg.annotate.times.tense import LIKELY, is_aside, is_pluperfect, lean_of
from kg.annotate.words import ParsedSentence, WordIndex
from kg.model import Document

Placed = tuple[Expression, list[Placing]]
"""An expression and where it can fall, the likeliest first; nowhere if it is unresolved."""


class Placer:
    def __init__(
        self, document: Document, sentences: Sequence[ParsedSentence], expressions: list[Expression]
    ) -> None:
        self._document = document
        self._words = WordIndex(sentences)
        self._expressions = [self._by_tense(each) for each in expressions]
        self._order = DayOrder(document.text, expressions, document.day_first)
        self._story = Story(expressions, period_of(document.date or ""))

    def __iter__(self) -> Iterator[Placed]:
        for group in groups(fold(self._document.text), self._expressions):
            whens = [each.meaning for each in group if isinstance(each.meaning, When)]
            yield from zip(group, self._place_group(group, whens) if whens else [[]], strict=True)

    def _by_tense(self, expression: Expression) -> Expression:
        """Read "in two weeks" as a date where it is yet to come."""
        meaning = expression.meaning
        if isinstance(meaning, Fixed) and meaning.if_ahead and self._lean(expression) >= LIKELY:
            return replace(expression, meaning=meaning.if_ahead)
        return expression

    def _lean(self, expression: Expression) -> float:
        head = self._words.head(expression.start, expression.end)
        sentence = self._words.sentence(expression.start)
        if head is None or sentence is None:
            return 0
        if sentence.kind == "body":
            return lean_of(head)
        # Headlines tell the past in the present tense, and the future with "to".
        return LIKELY if any(word.tag in ("TO", "MD") for word in sentence.words) else -LIKELY

    def _place_group(self, group: list[Expression], whens: list[When]) -> list[list[Placing]]:
        """Place the member of a range that says most, and the others before and after it."""
        lean = self._lean(group[0])
        from_the_present = range(len(whens))[:: -1 if lean < 0 else 1]
        lead = max(from_the_present, key=lambda index: _completeness(whens[index]))
        start = group[lead].start
        written = period_of(self._document.date_at(start) or "")
        reference = self._story.reference(start, whens[lead], written, lean)
        placed = {lead: self._place(whens[lead], reference)}
        for index in (*reversed(range(lead)), *range(lead + 1, len(whens))):
            side = BACK if index < lead else AHEAD
            neighbour = Reference(tuple(each.period for each in placed[index - side]), side)
            own = self._story.reference(start, whens[index], written, lean)
            placed[index] = self._place(whens[index], own if whens[index].is_placed else neighbour)
        self._move_story(group[-1], whens[lead], placed[len(whens) - 1], reference)
        return [placed[index] for index in range(len(whens))]

    def _place(self, when: When, reference: Reference) -> list[Placing]:
        options = (
            place(reading, period, reference.lean)
            for reading in self._order.readings(when)
            for period in reference.periods[:2] or [None]
        )
        return list(dict.fromkeys(filter(None, options)))

    def _move_story(
        self, expression: Expression, when: When, placings: list[Placing], reference: Reference
    ) -> None:
        periods = tuple(each.period for each in placings)
        if periods:
            self._story.note_quarter(expression.start, when, periods[0])
        head = self._words.head(expression.start, expression.end)
        if head and (is_aside(head) or (when.in_story and is_pluperfect(head))):
            return
        first = self._words.within(expression.start, expression.start + 1)
        opens_sentence = bool(first) and first[0].index <= 2
        self._story.note(expression.start, when, periods, reference, opens_sentence)


def _completeness(when: When) -> tuple[bool, bool, bool]:
    return when.is_placed, when.levels[0] != "clock", when.levels[0] != "day"
