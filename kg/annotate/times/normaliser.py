"""Gives each span its TIMEX3 type, value and modifier, its bounds, and any doubt."""

from collections.abc import Sequence
from dataclasses import replace

from kg.annotate.parse.words import ParsedSentence, WordIndex
from kg.annotate.times.bounds import bounds_of, hull, on_its_side
from kg.annotate.times.meaning import Expression, Fixed, When
from kg.annotate.times.periods import period_of
from kg.annotate.times.placer import Placer
from kg.annotate.times.resolve import Placing, is_impossible, unplaced_value
from kg.annotate.times.spans import ExpressionIndex, TimeSpan, read_expressions, unread
from kg.annotate.times.stretches import with_stretches
from kg.model import Document, TimeMention


def normalise_times(
    document: Document, sentences: Sequence[ParsedSentence], spans: Sequence[TimeSpan]
) -> tuple[TimeMention, ...]:
    """Return a mention for each span; or the file's own times, if it gives any, with bounds."""
    given = sorted(document.given.times, key=lambda time: time.start)
    spans = [TimeSpan(time.start, time.end, time.type) for time in given] or spans
    expressions = _expressions(document.text, sentences, sorted(spans, key=lambda span: span.start))
    names = [time.id for time in given] or [f"t{n}" for n in range(1, len(expressions) + 1)]
    ids: dict[int | None, str] = {
        expression.start: name for expression, name in zip(expressions, names, strict=True)
    }
    index = WordIndex(sentences)
    found = [
        replace(_mention(document, name, expression, placings), counts_from=ids.get(lender))
        for name, (expression, placings, lender) in zip(
            names, Placer(document, index, expressions), strict=True
        )
    ]
    stretched = with_stretches(document, index, found)
    return tuple(map(_completed, given, stretched) if given else stretched)


def _expressions(
    text: str, sentences: Sequence[ParsedSentence], spans: Sequence[TimeSpan]
) -> list[Expression]:
    are_read = all(span.expression for span in spans)
    index = ExpressionIndex([] if are_read else read_expressions(text, sentences))

    def read(span: TimeSpan) -> Expression:
        options = index.overlapping(span.start, span.end)
        best = max(options, key=lambda each: (each.strength, each.end - each.start), default=None)
        return replace(best, start=span.start, end=span.end) if best else unread(span)

    return [span.expression or read(span) for span in spans]


def _mention(
    document: Document, id: str, expression: Expression, placings: list[Placing]
) -> TimeMention:
    start, end, meaning = expression.start, expression.end, expression.meaning
    time = TimeMention(id, start, end, document.text[start:end], mod=expression.mod)
    if isinstance(meaning, Fixed):
        return _bounded_by_value(replace(time, type=meaning.type, value=meaning.value))
    time = replace(time, type="TIME" if meaning.clock else "DATE")
    if not placings:
        value = unplaced_value(meaning)
        return replace(
            time, value=value, doubt="invalid" if is_impossible(meaning) else "unresolved"
        )
    return _placed(time, meaning, placings, document.date_at(start))


def _placed(
    time: TimeMention, when: When, placings: list[Placing], written: str | None
) -> TimeMention:
    mod = None if when.clock and time.mod == "APPROX" else time.mod  # "Around noon" keeps its day.
    bounds = hull(bounds_of(each.period, mod, fiscal=when.fiscal) for each in placings)
    return replace(
        time,
        value=placings[0].value,
        bounds=on_its_side(bounds, when, period_of(written or "")),
        doubt=placings[0].doubt or ("ambiguous" if len(placings) > 1 else None),
    )


def _completed(given: TimeMention, found: TimeMention) -> TimeMention:
    """Keep all that the file says, and take bounds from the words only where the two agree."""
    kind = given.type or found.type
    if not given.value or (given.value, given.mod) == (found.value, found.mod):
        return replace(found, type=kind, mod=given.mod or found.mod)
    return _bounded_by_value(replace(given, type=kind))


def _bounded_by_value(time: TimeMention) -> TimeMention:
    if time.type in ("DURATION", "SET"):
        return time
    if period := period_of(time.value):
        mod = None if time.type == "TIME" and time.mod == "APPROX" else time.mod
        return replace(time, bounds=bounds_of(period, mod))
    if month := period_of(time.value[:7]):
        return replace(time, bounds=month.bounds, doubt="invalid")
    return replace(time, doubt="unresolved") if time.value.startswith("X") else time
