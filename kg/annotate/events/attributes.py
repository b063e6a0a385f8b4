"""Makes events of words, and fills in from the parse the attributes that an event lacks."""

from collections.abc import Sequence
from dataclasses import replace

from kg.annotate.parse.verb_group import verb_attributes
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.english.events import CLASS_OF, EVENT_NOUNS
from kg.model import EventMention


def event_words(sentences: Sequence[ParsedSentence]) -> list[Word]:
    """The baseline's choice: full verbs, and a short list of nouns."""
    return [w for s in sentences if s.kind != "dateline" for w in s.words if _is_event(w)]


def make_events(text: str, words: Sequence[Word]) -> tuple[EventMention, ...]:
    """An event's span takes in a particle that follows at once: "rolled out"."""
    events = []
    for number, word in enumerate(words, 1):
        particle = word.child("prt")
        end = particle.end if particle and particle.index == word.index + 1 else word.end
        events.append(EventMention(f"e{number}", word.start, end, text[word.start : end]))
    return tuple(events)


def fill_attributes(index: WordIndex, events: Sequence[EventMention]) -> tuple[EventMention, ...]:
    """Give each event the lemma and TimeML attributes that it does not have yet."""
    return tuple(_filled(event, index.head(event.start, event.end)) for event in events)


def _is_event(word: Word) -> bool:
    if word.pos == "NOUN":
        return word.lemma in EVENT_NOUNS and word.dep != "compound"
    modifies = word.dep in ("aux", "auxpass", "amod", "compound", "prep")
    return word.pos == "VERB" and not modifies and word.lemma not in ("be", "have")


def _filled(event: EventMention, word: Word | None) -> EventMention:
    if word is None:
        return event
    pos, tense, aspect, polarity = verb_attributes(word)
    lemma = " ".join([word.lemma, *(particle.lower for particle in word.kids("prt"))])
    return replace(
        event,
        lemma=event.lemma or lemma,
        pos=event.pos or pos,
        event_class=event.event_class or CLASS_OF.get(word.lemma, "OCCURRENCE"),
        tense=event.tense or tense,
        aspect=event.aspect or aspect,
        polarity=event.polarity or polarity,
    )
