"""Where the times are: by the rules alone, or with the encoder's proposals."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kg.annotate.parse.words import ParsedSentence, WordIndex
from kg.annotate.times.compose import join_neighbours
from kg.annotate.times.meaning import Expression, Fixed, Strength
from kg.annotate.times.modifiers import take_modifiers
from kg.annotate.times.patterns import fold
from kg.annotate.times.ranges import add_bare_ends
from kg.annotate.times.scanner import scan
from kg.annotate.times.vetoes import judge

# The probability that the encoder must give an expression of each strength.
_NEEDED = {Strength.SURE: 0.0, Strength.LIKELY: 0.3, Strength.WEAK: 0.8, Strength.VETOED: 2.0}
_NEEDED_WITHOUT_A_RULE = 0.9


@dataclass(frozen=True, slots=True)
class TimeSpan:
    start: int
    end: int
    type: str = ""
    """DATE, TIME, DURATION or SET, where whoever found the span knows."""
    probability: float = 1.0
    expression: Expression | None = field(default=None, compare=False, repr=False)
    """What the rules made of it, so that they need not run again."""


def find_times(text: str, sentences: Sequence[ParsedSentence]) -> list[TimeSpan]:
    """Return the spans that the rules find unaided."""
    likely = (
        each for each in read_expressions(text, sentences) if each.strength >= Strength.LIKELY
    )
    return _in_sentences((TimeSpan(e.start, e.end, expression=e) for e in likely), sentences)


def reconcile_times(
    text: str, sentences: Sequence[ParsedSentence], proposed: Iterable[TimeSpan]
) -> list[TimeSpan]:
    """Return the rules' explicit forms, and the doubtful ones that the encoder bears out."""
    expressions = read_expressions(text, sentences)
    index = ExpressionIndex(expressions)
    support: dict[Expression, TimeSpan] = {}
    spans = []
    for span in sorted(proposed, key=lambda span: span.probability):
        overlapping = index.overlapping(span.start, span.end)
        standing = [each for each in overlapping if each.strength >= Strength.LIKELY]
        support.update(dict.fromkeys(standing or overlapping[-1:], span))
        if not overlapping and _stands_alone(text, span):
            spans.append(TimeSpan(span.start, span.end, span.type, span.probability, unread(span)))
    for each in expressions:
        backing = support.get(each, TimeSpan(each.start, each.end, probability=0.0))
        if backing.probability >= _NEEDED[each.strength]:
            spans.append(TimeSpan(each.start, each.end, backing.type, backing.probability, each))
    return _in_sentences(sorted(spans, key=lambda span: span.start), sentences)


def read_expressions(text: str, sentences: Sequence[ParsedSentence]) -> list[Expression]:
    """Return all that could be a time, in order and not overlapping."""
    folded, index = fold(text), WordIndex(sentences)
    judged = (judge(text, folded, index, expression) for expression in scan(folded))
    return join_neighbours(folded, take_modifiers(folded, add_bare_ends(folded, judged)))


def unread(span: TimeSpan) -> Expression:
    """Return the expression for a span that no rule can read."""
    value = "PXX" if span.type in ("DURATION", "SET") else "XXXX-XX-XX"
    return Expression(span.start, span.end, Fixed(span.type or "DATE", value), Strength.WEAK)


class ExpressionIndex:
    def __init__(self, expressions: Sequence[Expression]) -> None:
        self._expressions = expressions
        self._starts = [each.start for each in expressions]
        self._ends = [each.end for each in expressions]

    def overlapping(self, start: int, end: int) -> Sequence[Expression]:
        return self._expressions[bisect_right(self._ends, start) : bisect_left(self._starts, end)]


def _stands_alone(text: str, span: TimeSpan) -> bool:
    """A number that no rule reads as a time is none, whatever the encoder thinks."""
    written = text[span.start : span.end]
    is_worded = any(map(str.isalpha, written)) and not any(map(str.isdigit, written))
    return is_worded and span.probability >= _NEEDED_WITHOUT_A_RULE


def _in_sentences(spans: Iterable[TimeSpan], sentences: Sequence[ParsedSentence]) -> list[TimeSpan]:
    starts = [sentence.start for sentence in sentences]
    kept: list[TimeSpan] = []
    for span in spans:
        index = bisect_right(starts, span.start) - 1
        is_inside = index >= 0 and span.start < sentences[index].end
        if is_inside and not (kept and span.start < kept[-1].end):
            kept.append(span)
    return kept
