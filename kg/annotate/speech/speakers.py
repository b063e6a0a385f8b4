"""Joins "I", "we", "you" and the names in what is said to those who speak and are addressed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, dropwhile

from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import ParsedSentence
from kg.english.correspondence import (
    FIRST_PERSON,
    GREETINGS,
    GROUP_WORDS,
    SECOND_PERSON,
)
from kg.english.names import GIVEN_NAMES, LEGAL_FORMS, TITLES
from kg.model import Document, EntityMention
from kg.model.speech import Party, Turn
from kg.model.words import fold

_LONGEST_NAME = 5
_SMALL_CIRCLE = 12
"""Among more people than this, a first name alone is as likely to be an outsider's."""


def join_speakers(
    document: Document, sentences: Sequence[ParsedSentence], entities: Sequence[EntityMention]
) -> tuple[EntityMention, ...]:
    """Return the mentions, with one for each party where the document names them."""
    if not document.turns:
        return tuple(entities)
    fresh = count(max((mention.chain for mention in entities), default=0) + 1)
    parties = list(dict.fromkeys(party for turn in document.turns for party in turn.parties))
    chains: defaultdict[str, int] = defaultdict(lambda: next(fresh))
    chain_of = {party: chains[fold(party.name).replace(".", "")] for party in parties}
    added = [m for party in parties for m in _mentions_of(document.text, party, chain_of[party])]
    for start, end, head, party in _pronouns(document, sentences):
        text, chain = document.text[start:end], chain_of[party] if party else next(fresh)
        kind = _type(party) if party else "PERSON"
        added.append(EntityMention(f"p{start}", start, end, text, "pronoun", kind, head, chain))

    joined = dict(_namesakes(document, entities, parties))
    names = {offset for m in added if m.form == "name" for offset in range(m.start, m.end)}
    spans = {(mention.start, mention.end) for mention in added}
    kept = [
        replace(m, chain=chain_of[same], type=_type(same)) if (same := joined.get(m.chain)) else m
        for m in entities
        if (m.start, m.end) not in spans and not (m.form == "name" and m.end - 1 in names)
    ]
    return tuple(sorted([*kept, *added], key=lambda mention: (mention.start, mention.end)))


def mention_id(party: Party) -> str:
    return f"n{party.start}"


def _mentions_of(text: str, party: Party, chain: int) -> Iterator[EntityMention]:
    head = party.name.split()[-1].lower()
    named = EntityMention(
        mention_id(party), party.start, party.end, party.name, "name", _type(party), head, chain
    )
    if named.type == "OTHER":
        yield replace(named, form="description")
        return
    yield named
    if party.address and party.address[0] != party.start:
        start, end = party.address
        yield replace(named, id=f"n{start}", start=start, end=end, text=text[start:end].lower())


def _type(party: Party) -> str:
    """A list or a shared mailbox is OTHER."""
    words = re.findall(r"\w+", party.name.partition("@")[0].lower())
    if len(words) > 1 and words[-1] in LEGAL_FORMS:
        return "ORGANIZATION"
    return "PERSON" if GROUP_WORDS.isdisjoint(words) and len(words) <= _LONGEST_NAME else "OTHER"


def _pronouns(
    document: Document, sentences: Sequence[ParsedSentence]
) -> Iterator[tuple[int, int, str, Party | None]]:
    quotes = Quotes(document.text, sentences)
    for word in (word for sentence in sentences for word in sentence.words):
        is_personal = word.lower in FIRST_PERSON or word.lower in SECOND_PERSON
        if not is_personal or word.pos != "PRON" or word.text == "US" or quotes.contains(word):
            continue
        if turn := document.turn_at(word.start):
            party = turn.speaker if word.lower in FIRST_PERSON else _addressee(document.text, turn)
            yield word.start, word.end, word.lemma, party


def _addressee(text: str, turn: Turn) -> Party | None:
    """Return the only one addressed, or else the one who is greeted."""
    if len(turn.addressees) == 1:
        return turn.addressees[0]
    greeting = re.match(r"\s*([\w .]{2,40})(?:[,:\n]| -)", text[turn.body : turn.body + 80])
    words = [word for word in _words(greeting[1]) if word not in GREETINGS] if greeting else []
    greeted = [party for party in turn.addressees if _fits(words, _words(party.name))]
    return greeted[0] if len(greeted) == 1 else None


def _namesakes(
    document: Document, entities: Sequence[EntityMention], parties: Sequence[Party]
) -> Iterator[tuple[int, Party]]:
    """Yield each chain whose names all fit one party, and no other."""
    people = {tuple(_words(party.name)): party for party in parties if _type(party) != "OTHER"}
    chains = defaultdict(list)
    for mention in entities:
        if mention.form == "name":
            chains[mention.chain].append(mention)
    for chain, mentions in chains.items():
        names = {tuple(_words(mention.text)) for mention in mentions}
        fitting = [party for full, party in people.items() if all(_fits(n, full) for n in names)]
        if len(fitting) != 1:
            continue
        turn = document.turn_at(mentions[0].start)
        is_oneself = turn is not None and turn.speaker == fitting[0]
        is_likely = mentions[0].type == "PERSON" and len(people) <= _SMALL_CIRCLE and not is_oneself
        if is_likely or any(len(name) > 1 for name in names):
            yield chain, fitting[0]


def _words(name: str) -> list[str]:
    """Leave out titles and initials."""
    return list(dropwhile(TITLES.__contains__, re.findall(r"\w[\w@-]+", fold(name))))


def _fits(short: Sequence[str], full: Sequence[str]) -> bool:
    """Tell whether "Steve", "Vance" or "Nora Vance" could be a form of the full name."""
    if not short or not full:
        return False
    is_first = GIVEN_NAMES.get(short[0], short[0]) == GIVEN_NAMES.get(full[0], full[0])
    return (is_first and set(short[1:]) <= set(full[1:])) or list(short) == [full[-1]]
