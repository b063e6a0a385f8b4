"""Gives each span its TIMEX3 type, value and modifier, its bounds, and any doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from kg.annotate.times.bounds import bounds_of, hull
from kg.annotate.times.day_order import DayOrder
from kg.annotate.times.lexicon import fold
from kg.annotate.times.meaning import AHEAD, BACK, HERE, Expression, Fixed, When
from kg.annotate.times.periods import Period, period_of
from kg.annotate.times.ranges import is_list, is_range
from kg.annotate.times.resolve import Placing, place, unplaced_value
from kg.annotate.times.spans import ExpressionIndex, TimeSpan, read_expressions, unread
from kg.annotate.times.story import Reference, Story
from kg.annotate.times.tense import is_aside, is_pluperfect, lean_of
from kg.annotate.words import ParsedSentence, WordIndex
from kg.model import Document, Interval, TimeMention

Doubt = Literal["ambiguous", "invalid", "unresolved"] | None


def normalise_times(
    document: Document, sentences: Sequence[ParsedSentence], spans: Sequence[TimeSpan]
) -> tuple[TimeMention, ...]:
    """Return a mention for each span; or the file's own times, if it gives any, with bounds."""
    given = document.given.times
    if given:
        spans = [TimeSpan(time.start, time.end, time.type) for time in given]
    spans = sorted(spans, key=lambda span: span.start)
    found = _Normaliser(document, sentences, _expressions(document.text, spans)).run()
    if given:
        return tuple(map(_completed, sorted(given, key=lambda time: time.start), found))
    return tuple(found)


def _expressions(text: str, spans: Sequence[TimeSpan]) -> list[Expression]:
    index = ExpressionIndex([] if all(s.expression for s in spans) else read_expressions(text))

    def read(span: TimeSpan) -> Expression:
        options = index.overlapping(span.start, span.end)
        best = max(options, key=lambda each: (each.strength, each.end - each.start), default=None)
        return replace(best, start=span.start, end=span.end) if best else unread(span)

    return [span.expression or read(span) for span in spans]


def _completed(given: TimeMention, found: TimeMention) -> TimeMention:
    if not given.value or (given.value, given.mod) == (found.value, found.mod):
        return replace(
            found, id=given.id, type=given.type or found.type, mod=given.mod or found.mod
        )
    bounds, doubt = _bounds_of_value(given.type, given.value, given.mod)
    return replace(given, type=given.type or found.type, bounds=bounds, doubt=doubt)


def _bounds_of_value(kind: str, value: str, mod: str | None) -> tuple[Interval, Doubt]:
    if kind in ("DURATION", "SET"):
        return Interval(), None
    if period := period_of(value):
        return bounds_of(period, None if "T" in value else mod), None
    if month := period_of(value[:7]):
        return month.bounds, "invalid"
    return Interval(), "unresolved" if value.startswith("X") else None


class _Normaliser:
    """Goes through one document's expressions in order, a range or list at a time."""

    def __init__(
        self, document: Document, sentences: Sequence[ParsedSentence], expressions: list[Expression]
    ) -> None:
        self._document = document
        self._folded = fold(document.text) if expressions else ""
        self._words = WordIndex(sentences)
        self._expressions = expressions
        self._order = DayOrder(document.text, expressions, document.day_first)
        self._story = Story(expressions, period_of(document.date or ""))

    def run(self) -> Iterator[TimeMention]:
        count = 0
        for group in self._groups():
            for expression, placings in zip(group, self._place_group(group), strict=True):
                count += 1
                yield self._mention(f"t{count}", expression, placings)

    def _groups(self) -> Iterator[list[Expression]]:
        group: list[Expression] = []
        for expression in self._expressions:
            if group and not self._shares_parts(group[-1], expression):
                yield group
                group = []
            group.append(expression)
        if group:
            yield group

    def _shares_parts(self, left: Expression, right: Expression) -> bool:
        first, second = left.meaning, right.meaning
        if not (isinstance(first, When) and isinstance(second, When)):
            return False
        if first.is_placed and second.is_placed:
            return False
        if first.levels[-1] in ("year", "century") or second.levels[-1] in ("year", "century"):
            return False
        lends = second.year is not None or first.levels[0] in ("day", "clock")
        lends |= first.month == second.month and first.month is not None
        lends |= second.shift is not None and second.shift.unit == "year"
        return is_range(self._folded, left, right) or (lends and is_list(self._folded, left, right))

    def _place_group(self, group: list[Expression]) -> list[list[Placing]]:
        """Place the member that says most, and the others before and after it."""
        whens = [each.meaning for each in group if isinstance(each.meaning, When)]
        if not whens:
            return [[]]
        head = self._words.head(group[0].start, group[0].end)
        lean = lean_of(head) if head else HERE
        order = range(len(whens))[:: -1 if lean == BACK else 1]
        lead = max(
            order, key=lambda i: (whens[i].is_placed, whens[i].levels[0] not in ("day", "clock"))
        )
        written = period_of(self._document.date_at(group[lead].start) or "")
        reference = self._story.reference(group[lead].start, whens[lead], written, lean)
        placed = {lead: self._place(whens[lead], reference)}
        for index in (*range(lead - 1, -1, -1), *range(lead + 1, len(whens))):
            side = BACK if index < lead else AHEAD
            periods = tuple(each.period for each in placed[index - side])
            stands_alone = whens[index].is_placed
            placed[index] = self._place(
                whens[index], reference if stands_alone else Reference(periods, side)
            )
        self._tell_story(group[-1], whens[lead], placed[len(whens) - 1], reference)
        return [placed[index] for index in range(len(whens))]

    def _place(self, when: When, reference: Reference) -> list[Placing]:
        if when.shift and when.shift.counted and reference.periods:
            when = replace(when, in_story=when.in_story or reference.periods[0].grain == "quarter")
        options = (
            place(reading, period, reference.lean)
            for reading in self._order.readings(when)
            for period in reference.periods[:2] or [None]
        )
        return list(dict.fromkeys(filter(None, options)))

    def _tell_story(
        self, expression: Expression, when: When, placings: list[Placing], reference: Reference
    ) -> None:
        periods = tuple(each.period for each in placings)
        if not periods:
            return
        if (
            periods[0].grain == "quarter"
            and when.year is None
            and not (when.shift and when.shift.unit == "year")
        ):
            self._story.note_quarter(expression.start, periods[0])
        head = self._words.head(expression.start, expression.end)
        if head and (is_aside(head) or (when.in_story and is_pluperfect(head))):
            return
        is_fronted = head is not None and head.index <= 3
        states_year = when.year is not None and self._story.sets_the_scene(
            periods[0], is_fronted=is_fronted
        )
        self._story.note(periods, is_history=states_year or reference.in_story)

    def _mention(self, id: str, expression: Expression, placings: list[Placing]) -> TimeMention:
        start, end, meaning, mod = (
            expression.start,
            expression.end,
            expression.meaning,
            expression.mod,
        )
        bare = TimeMention(id, start, end, self._document.text[start:end], mod=mod)
        if isinstance(meaning, Fixed):
            bounds, doubt = _bounds_of_value(meaning.type, meaning.value, mod)
            return replace(bare, type=meaning.type, value=meaning.value, bounds=bounds, doubt=doubt)
        bare = replace(bare, type="TIME" if meaning.clock else "DATE")
        if not placings:
            return replace(bare, value=unplaced_value(meaning), doubt="unresolved")
        mod = None if meaning.clock and mod == "APPROX" else mod
        bounds = hull(bounds_of(each.period, mod, fiscal=meaning.fiscal) for each in placings)
        written = period_of(self._document.date_at(start) or "")
        bounds = _on_its_side(bounds, meaning, written)
        return replace(bare, value=placings[0].value, bounds=bounds, doubt=_doubt(placings))


def _on_its_side(bounds: Interval, when: When, written: Period | None) -> Interval:
    """Cut "earlier this year" and "later this year" off at the document's date."""
    if not written or when.in_story or not when.shift or when.shift.amount or when.shift.loose:
        return bounds
    if when.direction == BACK and bounds.latest:
        return replace(bounds, latest=min(bounds.latest, written.last))
    if when.direction == AHEAD and bounds.earliest:
        return replace(bounds, earliest=max(bounds.earliest, written.first))
    return bounds


def _doubt(placings: list[Placing]) -> Doubt:
    if placings[0].invalid:
        return "invalid"
    if placings[0].vague:
        return "unresolved"
    return "ambiguous" if len(placings) > 1 else None
