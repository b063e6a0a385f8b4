"""The links that the wording states outright, and a baseline that uses nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from kg.annotate.parse.words import Word, WordIndex
from kg.english.time_signals import (
    BOUNDING,
    COMPARING,
    ORDERING,
    RANGING,
    SCHEDULING,
    SHADING,
    WITHIN,
)
from kg.model import DOCUMENT_TIME, EventMention, TimeMention, TLink

STATED = 0.9
"""The confidence of a link that the wording states."""
_BY_TENSE = 0.8
_MODIFIERS = {"poss", "compound", "nmod", "amod"}


def find_tlinks(
    index: WordIndex, events: Sequence[EventMention], times: Sequence[TimeMention]
) -> tuple[TLink, ...]:
    """The baseline: stated links, and a link to the document's date by tense."""
    return (*stated_links(index, events, times), *_by_tense(events))


def stated_links(
    index: WordIndex, events: Sequence[EventMention], times: Sequence[TimeMention]
) -> Iterator[TLink]:
    """Yield the links of a date, or of a "before" or "after", that hangs directly on an event."""
    event_at = {word: event for event in events if (word := index.head(event.start, event.end))}
    yield from _to_times(index, event_at, times)
    for word, event in event_at.items():
        main, marker = marked_clause(word)
        if main in event_at and marker in ORDERING:
            yield TLink(event_at[main].id, event.id, ORDERING[marker], STATED, "extracted")


def time_relations(index: WordIndex, times: Sequence[TimeMention]) -> dict[str, str]:
    """By time id, how an event stands to a date according to the words before the date."""
    placed = (t for t in times if t.type in ("DATE", "TIME") or t.bounds.earliest)
    dates = [time for time in placed if index.within(time.start, time.end)]
    relations = {time.id: relation for time in dates if (relation := _signalled(index, time))}
    for first, second in pairwise(dates):
        gap = " ".join(word.lower for word in index.within(first.end, second.start)[:2])
        if first.type == "DURATION" or gap.startswith(("ended", "ending")):
            # The date in "the three months to June" only says which three.
            relations.pop(second.id, None)
        elif gap in RANGING or (gap == "and" and _words_before(index, first)[-1:] == ["between"]):
            relations[first.id], relations[second.id] = "BEGUN_BY", "ENDED_BY"
    return relations


def _signalled(index: WordIndex, time: TimeMention) -> str | None:
    word = index.head(time.start, time.end)
    if word is None or word.dep in _MODIFIERS:  # "After Monday's vote": the vote was on Monday.
        return "IS_INCLUDED"
    before = [signal for signal in _words_before(index, time) if signal not in SHADING]
    preposition = word.head if word.dep in ("pobj", "pcomp") else None
    if before[-1:] == ["from"] and preposition and preposition.head:
        # "Sales rose from 2019" compares with that year; "a letter from 2019" is of that year.
        if any(above.lemma in COMPARING for above in islice(preposition.ancestors(), 2)):
            return None
        if preposition.head.pos == "NOUN":
            return "IS_INCLUDED"
    if bound := BOUNDING.get(" ".join(before[-2:])) or BOUNDING.get(" ".join(before[-1:])):
        return bound
    if preposition and preposition.lower == "for" and time.type == "DURATION":
        return "IS_INCLUDED"
    if preposition:
        return "IS_INCLUDED" if preposition.lower in WITHIN or _planned(word) else None
    return "IS_INCLUDED" if word.dep in ("npadvmod", "advmod", "nummod", "prep") else None


def _words_before(index: WordIndex, time: TimeMention) -> list[str]:
    first, sentence = index.within(time.start, time.end)[0], index.sentence(time.start)
    words = sentence.words[max(0, first.index - 4) : first.index] if sentence else []
    return [word.lower for word in words]


def _to_times(
    index: WordIndex, event_at: Mapping[Word, EventMention], times: Sequence[TimeMention]
) -> Iterator[TLink]:
    relations = time_relations(index, times)
    dated = {
        time.id: (word, event)
        for time in times
        if time.id in relations
        and (word := index.head(time.start, time.end))
        and (event := _planned(word) or _modified(word, event_at))
        and event in event_at
    }
    have_dates = {event for _, event in dated.values()}
    for time_id, (word, event) in dated.items():
        # A date that opens its clause covers "and sold" too: "On Monday it closed and sold it."
        sharing = event.kids("conj") if word.index < event.index else []
        sharing = [w for w in sharing if w not in have_dates and not w.child("nsubj", "nsubjpass")]
        for verb in (event, *sharing):
            if verb in event_at:
                yield TLink(event_at[verb].id, time_id, relations[time_id], STATED, "extracted")


def _modified(time: Word, event_at: Mapping[Word, EventMention]) -> Word | None:
    """Return the word that a time modifies, looking through prepositions and other times."""
    for word in time.ancestors():
        is_link = word.pos in ("ADP", "ADV", "SCONJ", "NUM") or word.dep == "prep"
        if word in event_at or not (is_link or word.entity in ("DATE", "TIME")):
            return word
    return None


def _planned(time: Word) -> Word | None:
    """Return "launch" for the date in "The launch is scheduled for May"."""
    plan = time.head.head if time.head and time.head.lower == "for" else None
    if plan is None or plan.lemma not in SCHEDULING:
        return None
    return plan.child("dobj", "nsubjpass", "nsubj") or (plan.head if plan.dep == "acl" else None)


def marked_clause(word: Word) -> tuple[Word | None, str]:
    """Return the word that a clause or phrase hangs on, and the word that introduces it."""
    if word.dep in ("pobj", "pcomp") and (marker := word.head):
        if marker.lower == "to" and marker.head and marker.head.lower == "prior":
            marker = marker.head
        return marker.head, marker.lower
    marker = word.child("mark")
    return (word.head, marker.lower) if marker and word.dep == "advcl" else (None, "")


def _by_tense(events: Sequence[EventMention]) -> Iterator[TLink]:
    for event in events:
        if event.tense == "FUTURE":
            yield TLink(event.id, DOCUMENT_TIME, "AFTER", _BY_TENSE, "extracted")
        elif event.tense == "PAST" or (event.tense, event.aspect) == ("PRESENT", "PERFECTIVE"):
            yield TLink(event.id, DOCUMENT_TIME, "BEFORE", _BY_TENSE, "extracted")
