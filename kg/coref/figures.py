"""The figures that a report gives for an event: "150 jobs", "more than 12 million euros"."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kg.coref.events.words import Words
from kg.english.amounts import AT_LEAST, AT_MOST, CURRENCY_CODES, ROUGHLY, SCALES, UNIT_NAMES
from kg.english.happenings import STAFF
from kg.english.numerals import BELOW_TWENTY, MULTIPLIERS, NUMBERED_THINGS, TENS
from kg.model import AnnotatedDocument

_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.(\d{1,6}))?([a-z]*)")
_NUMBER_WORDS = BELOW_TWENTY | TENS
_FACTORS = SCALES | MULTIPLIERS
_REACH = 10
"""How many words may stand between an event and its figure."""
_ROUGH, _OPEN = 0.15, 10


class Range(NamedTuple):
    """The values that would make the words true."""

    low: float
    high: float
    text: str = ""


Figures = Mapping[str, Range]
"""By unit. Several figures of one unit, as in "from 5% to 7%", make one range."""


def figures_by_event(document: AnnotatedDocument, words: Words) -> dict[str, Figures]:
    """Give each figure to the event in whose party it stands, or else to the one before it."""
    annotations = document.annotations
    entities = {entity.id: entity for entity in annotations.entities}
    holders = {
        place: event.id
        for event in reversed(annotations.events)
        for party in event.participants
        if party.role in ("ARG0", "ARG1") and event.pos == "VERB"
        for place in words.of(entities[party.mention])
    }
    events = sorted((words.of(event).start, event.id) for event in annotations.events)
    dates = {p for time in annotations.times for p in words.of(time)}
    found: defaultdict[str, dict[str, Range]] = defaultdict(dict)
    for sentence in map(words.of, annotations.sentences):
        for place, unit, figure in _figures(words, sentence):
            before = bisect_right(events, (place, "")) - 1
            is_near = before >= 0 and events[before][0] >= max(sentence.start, place - _REACH)
            owner = holders.get(place) or (events[before][1] if is_near else None)
            if owner and place not in dates:
                known = found[owner].get(unit)
                found[owner][unit] = _both(known, figure) if known else figure
    return dict(found)


def agree(ours: Figures, theirs: Figures) -> bool:
    return any(_overlap(ours[unit], theirs[unit]) for unit in ours.keys() & theirs.keys())


def differ(ours: Figures, theirs: Figures) -> bool:
    return not all(_overlap(ours[unit], theirs[unit]) for unit in ours.keys() & theirs.keys())


def _overlap(one: Range, other: Range) -> bool:
    return one.low <= other.high and other.low <= one.high


def _both(one: Range, other: Range) -> Range:
    return Range(min(one.low, other.low), max(one.high, other.high), f"{one.text}, {other.text}")


def _figures(words: Words, sentence: range) -> Iterator[tuple[int, str, Range]]:
    end = sentence.start
    for place in sentence:
        if place < end or words.tags[place] != "NUM":
            continue
        end, amount = _amount(words, place, sentence.stop)
        before = words.lemmas[max(sentence.start, place - 3) : place]
        sign = _sign(words.texts[place - 1]) if before else None
        if sign:
            unit, quoted = sign, words.texts[place - 1] + " ".join(words.texts[place:end])
        else:
            unit, last = _unit(words, end, sentence.stop)
            quoted = " ".join(words.texts[place:last])
        if amount and unit and (sign or NUMBERED_THINGS.isdisjoint(before[-1:])):
            yield place, unit, _hedged(amount, before)._replace(text=quoted)


def _sign(word: str) -> str | None:
    """Return the currency that a sign or a code such as CHF names."""
    unit = UNIT_NAMES.get(word.lower(), word.lower() if word in CURRENCY_CODES else None)
    return None if unit == "percent" else unit


def _amount(words: Words, place: int, stop: int) -> tuple[int, Range | None]:
    """Return where the number ends, and what could have been rounded to it."""
    text, end = words.texts[place].lower(), place + 1
    if match := _NUMBER.fullmatch(text):
        digits, decimals, suffix = match[1].replace(",", ""), match[2] or "", match[3]
        value, step = float(f"{digits}.{decimals}"), 10.0 ** -len(decimals)
        if suffix and suffix not in SCALES:
            return end, None
        scale = SCALES.get(suffix, 1.0)
    elif text in _NUMBER_WORDS and text != "one":  # That is as often a pronoun.
        value, step, scale = _NUMBER_WORDS[text], 1.0, 1.0
        rest = words.lemmas[end : min(end + 2, stop)]
        if text in TENS and len(rest) == 2 and rest[0] == "-" and rest[1] in BELOW_TWENTY:
            value, end = value + BELOW_TWENTY[rest[1]], end + 2
    else:
        return end, None
    while end < min(stop, place + 4) and (factor := _FACTORS.get(words.texts[end].lower())):
        scale, end = scale * factor, end + 1
    return end, Range((value - 0.49 * step) * scale, (value + 0.49 * step) * scale)


def _unit(words: Words, start: int, stop: int) -> tuple[str, int]:
    """Return what is counted, as "ferry" in "six electric ferries", and where that ends."""
    unit, end = "", start
    for place in range(start, min(start + 4, stop)):
        lemma, tag = words.lemmas[place], words.tags[place]
        if lemma in UNIT_NAMES or lemma in UNIT_NAMES.values():
            return UNIT_NAMES.get(lemma, lemma), place + 1
        if tag == "NOUN":
            unit, end = "job" if lemma in STAFF else lemma, place + 1
            if lemma != words.texts[place].lower():  # A plural ends the phrase.
                break
        elif unit or (tag not in ("ADJ", "PROPN") and lemma not in ("per", "-")):
            break
    return unit, end


def _hedged(amount: Range, before: list[str]) -> Range:
    """Widen the amount by a word such as "about", or two such as "more than", just before it."""
    low, high, _ = amount
    hedge = [word for word in before if word not in UNIT_NAMES][-2:]
    if hedge[-1:] not in (["than"], ["to"]):
        hedge = hedge[-1:]
    if not AT_LEAST.isdisjoint(hedge):
        return Range(low, high * _OPEN)
    if not AT_MOST.isdisjoint(hedge):
        return Range(0.0, high)
    return Range(low * (1 - _ROUGH), high * (1 + _ROUGH)) if ROUGHLY.intersection(hedge) else amount
