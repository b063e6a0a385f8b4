"""Events that are dated by their distance from another: "two months before her death"."""

import re
from collections.abc import Iterator, Mapping, Sequence

from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.tlinks import marked_clause
from kg.english.time_signals import ORDERING, SPANNING
from kg.model import Anchor, EventMention, TimeMention

_LENGTH = re.compile(r"P(?:(?P<count>\d{1,3})(?P<unit>[DWMY])|T(?:[1-5]H|\d\d?[MS]))")


def find_distances(
    index: WordIndex, event_at: Mapping[Word, EventMention], times: Sequence[TimeMention]
) -> Iterator[Anchor]:
    for time in times:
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
                if main in event_at and word in event_at:
                    distance = _distance(length, is_back=ORDERING[marker.lower] == "BEFORE")
                    yield Anchor(event_at[main].id, event_at[word].id, "distance", 1.0, distance)
                break


def _distance(length: re.Match[str], *, is_back: bool) -> str:
    """A few hours stay within the day."""
    count, unit = int(length["count"] or 0), length["unit"] or "D"
    count, unit = (7 * count, "D") if unit == "W" else (count, unit)
    return f"P{-count if is_back else count}{unit}"
