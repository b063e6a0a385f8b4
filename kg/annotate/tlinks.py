"""The links that the wording states outright, and a baseline that uses nothing else."""

from collections.abc import Iterator, Mapping, Sequence

from kg.annotate.words import Word, WordIndex
from kg.model import DOCUMENT_TIME, EventMention, TimeMention, TLink

_STATED = 0.9
_BY_TENSE = 0.8
_BY_PREPOSITION = {
    **dict.fromkeys(("in", "on", "at", "during", "around", "throughout", "over"), "IS_INCLUDED"),
    **dict.fromkeys(("before", "prior", "ahead"), "BEFORE"),
    **dict.fromkeys(("after", "following"), "AFTER"),
    **dict.fromkeys(("since", "from", "between"), "BEGUN_BY"),
    **dict.fromkeys(("until", "till", "through", "by"), "ENDED_BY"),
}
_BY_CONJUNCTION = {"before": "BEFORE", "prior": "BEFORE", "after": "AFTER", "following": "AFTER"}
_RANGE_WORDS = {"to", "-", "–", "—"}
_BETWEEN = (["between"], ["and"])
_BEFORE_A_TIME = {"the", "early", "late", "mid", "about", "around", "at", "least"}
_MODIFIERS = {"poss", "compound", "nmod", "amod"}
# "Sales rose from 2019" compares with that year, and "a letter from 2019" dates the letter.
_COMPARING = {"rise", "fall", "drop", "increase", "decrease", "decline", "climb", "up", "down"}


def find_tlinks(
    index: WordIndex, events: Sequence[EventMention], times: Sequence[TimeMention]
) -> tuple[TLink, ...]:
    """The baseline: stated links, and a link to the document's date by tense."""
    return (*stated_links(index, events, times), *_by_tense(events))


def stated_links(
    index: WordIndex, events: Sequence[EventMention], times: Sequence[TimeMention]
) -> Iterator[TLink]:
    """Yield the links of a date or a "before" or "after" that hangs directly on an event."""
    event_at = {word: event for event in events if (word := index.head(event.start, event.end))}
    relations = time_relations(index, times)
    for time in times:
        word = index.head(time.start, time.end)
        if word and time.id in relations and (dated := _dated_word(word, event_at)):
            yield TLink(event_at[dated].id, time.id, relations[time.id], _STATED, "extracted")
    for word, event in event_at.items():
        main, marker = _marked_clause(word)
        if main in event_at and marker in _BY_CONJUNCTION:
            relation = _BY_CONJUNCTION[marker]
            yield TLink(event_at[main].id, event.id, relation, _STATED, "extracted")


def time_relations(index: WordIndex, times: Sequence[TimeMention]) -> dict[str, str]:
    """By time id, how an event stands to a date according to the word before the date."""
    relations: dict[str, str] = {}
    previous: TimeMention | None = None
    for time in times:
        word = index.head(time.start, time.end)
        if word is None or time.type not in ("DATE", "TIME"):
            continue
        gap = [w.lower for w in index.within(previous.end, time.start)[:3]] if previous else []
        opener = previous and _words_before(index, previous)[-1:]
        if previous and len(gap) == 1 and (gap[0] in _RANGE_WORDS or (opener, gap) == _BETWEEN):
            relations[previous.id], relations[time.id] = "BEGUN_BY", "ENDED_BY"
        elif relation := _signalled(word, _words_before(index, time)):
            relations[time.id] = relation
        previous = time
    return relations


def _words_before(index: WordIndex, time: TimeMention) -> list[str]:
    first, sentence = index.within(time.start, time.end)[0], index.sentence(time.start)
    words = sentence.words[max(0, first.index - 4) : first.index] if sentence else []
    return [word.lower for word in words]


def _signalled(word: Word, before: list[str]) -> str | None:
    if word.dep in _MODIFIERS:  # "After Monday's vote": the vote itself was on Monday.
        return "IS_INCLUDED"
    bounding = [signal for signal in before if signal not in _BEFORE_A_TIME]
    signal = bounding[-1] if bounding else ""
    if bounding[-2:] in (["prior", "to"], ["ahead", "of"]):
        signal = bounding[-2]
    elif bounding[-2:] == ["up", "to"]:
        signal = "until"
    elif word.dep == "pobj" and word.head and _BY_PREPOSITION.get(word.head.lower) == "IS_INCLUDED":
        signal = signal if signal in ("since", "until", "before") else word.head.lower
    elif word.dep in ("npadvmod", "advmod", "nummod") and signal not in ("since", "until"):
        return "IS_INCLUDED"
    governor = word.head.head if word.head else None
    if signal == "from" and governor and (governor.lemma in _COMPARING or governor.pos == "NOUN"):
        return None
    return _BY_PREPOSITION.get(signal)


def _dated_word(time: Word, event_at: Mapping[Word, EventMention]) -> Word | None:
    """Return the event that a time modifies, looking through prepositions and other times."""
    for word in time.ancestors():
        if word in event_at:
            return word
        if word.pos not in ("ADP", "ADV", "SCONJ", "NUM") and word.entity not in ("DATE", "TIME"):
            if word.dep not in ("prep", "aux"):
                return None
    return None


def _marked_clause(word: Word) -> tuple[Word | None, str]:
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
