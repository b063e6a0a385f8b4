"""Finds the mentions that tell a fact again: they are further quotes for it, and no rows."""

import re
from collections.abc import Sequence

from kg.annotate.facts.candidate import Candidate
from kg.annotate.parse.verb_group import is_verb
from kg.annotate.parse.words import Word
from kg.english.verbs import SUPPORT

_SUFFIX = re.compile(r"(?<=...)(?:ation|ate|ement|ment|ing|ion|ure|al|y|e)$")
_DAY = re.compile(r"\w{4}-\d\d-\d\d")
_CONTENT = ("NOUN", "PROPN", "VERB")
_REACH = 2000
"""Characters. Further on, "the opening" is seldom what "opened" told of."""
_OPENING = 2
"""Sentences with events, in which a report tells what its headline does."""


def find_recalls(events: Sequence[Candidate]) -> None:
    _fold_headlines(events)
    told: dict[str, list[Candidate]] = {}
    days = {event.date for event in events if event.is_fact and is_verb(event.word)}
    for fact in events:
        if fact.is_fact and is_verb(fact.word):
            for name in (fact, *_objects(fact)):
                told.setdefault(_stem(name.word), []).append(fact)
                name.recalls = fact if name is not fact else None
    for noun in events:
        if noun.word.pos != "NOUN" or noun.recalls:
            continue
        noun.recalls = _recalled(noun, told.get(_stem(noun.word), []))
        is_told = noun.recalls is not None or (noun.date in days and _DAY.match(noun.date or ""))
        if noun.is_fact and is_told and not noun.folded:
            noun.is_fact = False
        elif noun.is_fact:
            noun.recalls = None
            told.setdefault(_stem(noun.word), []).append(noun)


def _fold_headlines(events: Sequence[Candidate]) -> None:
    body = [event for event in events if event.sentence.kind == "body"]
    opening = list(dict.fromkeys(event.sentence for event in body))[:_OPENING]
    lead = {event.sentence for event in body if event.is_fact and event.sentence in opening}
    subjects = {word.lemma for sentence in lead for word in sentence.words if word.pos in _CONTENT}
    for event in events:
        if event.sentence.kind == "headline" and event.date is None:
            event.is_fact &= subjects.isdisjoint(word.lemma for word in event.sentence.words)


def _objects(fact: Candidate) -> list[Candidate]:
    """Return the "bid" of "made a bid"."""
    if fact.word.lemma not in SUPPORT or fact.word.child("xcomp"):
        return []
    nouns = [event for event in fact.folded if event.word.head is fact.word]
    return [noun for noun in nouns if noun.word.dep in ("dobj", "nsubjpass") and not noun.date]


def _recalled(noun: Candidate, alike: list[Candidate]) -> Candidate | None:
    """Return the one fact that fits; of two, a false merge would cost more than a lost quote."""
    if noun.date:
        fitting = [fact for fact in alike if fact.date == noun.date]
    else:
        article = noun.word.child("det")
        is_known = article is not None and article.lower in ("the", "this", "that")
        is_bare = noun.word.tag == "NN" and not noun.word.child("amod", "compound", "prep")
        fitting = alike if is_known and is_bare else []
    if len(fitting) != 1 or fitting[0].factuality != noun.factuality:
        return None
    is_near = 0 < noun.word.start - fitting[0].word.start < _REACH
    return fitting[0] if noun.date or is_near else None


def _stem(word: Word) -> str:
    return _SUFFIX.sub("", word.lemma)
