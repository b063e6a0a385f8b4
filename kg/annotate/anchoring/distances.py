"""Events that are dated by their distance from another: "two months before her death"."""

import re
from collections.abc import Iterator

from kg.annotate.anchoring.options import Options
from kg.annotate.layers import Layers
from kg.annotate.tlinks import STATED, marked_clause
from kg.english.time_signals import ORDERING, SPANNING
from kg.model import Anchor

_LENGTH = re.compile(r"P(?:(?P<count>\d{1,3})(?P<unit>[DWMY])|T(?:[1-5]H|\d\d?[MS]))")


def find_distances(options: Options, layers: Layers) -> Iterator[Anchor]:
    """Where the main event has a date of its own, it is the other one that is counted."""
    index, event_at = options.index, options.event_at
    dates = {date.times[0].id for date in options.dates}
    dated = {k.source for k in layers.tlinks if k.target in dates and k.confidence == STATED}
    for time in layers.times:
        length = _LENGTH.fullmatch(time.value) if time.type == "DURATION" else None
        words, sentence = index.within(time.start, time.end), index.sentence(time.start)
        if not (length and words and sentence) or time.mod not in (None, "APPROX"):
            continue
        marker, *rest = sentence.words[words[-1].index + 1 :] or words
        opening = sentence.words[max(words[0].index - 1, 0) : words[0].index + 1]
        if marker.lower not in ORDERING or any(word.lower in SPANNING for word in opening):
            continue
        for word in rest:
            main, introduced_by = marked_clause(word)
            if introduced_by == marker.lower:
                if main and main in event_at and word in event_at:
                    one, other = event_at[main].id, event_at[word].id
                    is_back = ORDERING[marker.lower] == "BEFORE"
                    if one in dated:
                        one, other, is_back = other, one, not is_back
                    yield Anchor(one, other, "distance", 1.0, _distance(length, is_back=is_back))
                break


def _distance(length: re.Match[str], *, is_back: bool) -> str:
    """A few hours stay within the day."""
    count, unit = int(length["count"] or 0), length["unit"] or "D"
    count, unit = (7 * count, "D") if unit == "W" else (count, unit)
    return f"P{-count if is_back else count}{unit}"
