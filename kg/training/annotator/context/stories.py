"""Makes up short stories whose references are plain to any reader.

The corpora seldom mark a list as what "they" means, and often leave "the company" on its own.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from kg.evaluation.parties.sample import Sample, Span
from kg.model import Document
from kg.training.annotator.context.cast import Party, invent

_SLOT = re.compile(r"(\{\w+\}|@|%)")
_OWNING = {"he": "his", "she": "her", "it": "its", "they": "their"}
_AS_OBJECT = {"he": "him", "she": "her"}
_DATES = ("in May", "in June 2012", "on Tuesday", "last year", "in 1998", "on 4 March 2021")
_RETURNING, _POINTING = 0.75, 0.8
"""The chances that a slot goes to a known party, and that it is then not named."""
_MEMORY = 3
"""Sentences."""


def make_stories(count: int, seed: int = 0) -> Iterator[Sample]:
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    lines, chance = [line for line in text.splitlines() if line[0] != "#"], Random(seed)
    for number in range(count):
        story = _Story(chance)
        for _ in range(chance.randint(2, 7)):
            # Of a few lines, one about somebody known makes the better story.
            story.tell(max(chance.sample(lines, 3), key=story.is_about_someone_known))
        yield story.sample(f"story {number}")


class _Story:
    def __init__(self, chance: Random) -> None:
        self._chance, self._text = chance, ""
        self._spans: dict[Party, list[Span]] = defaultdict(list)
        self._names: dict[Span, tuple[str, ...]] = {}
        self._told: list[list[Party]] = []
        """The parties of each sentence, its subject first."""
        self._lines: set[str] = set()

    def is_about_someone_known(self, line: str) -> bool:
        return any(f"{{{party.kind}}}" in line for party in self._spans if party.pronoun)

    def tell(self, line: str) -> None:
        if line in self._lines:
            return
        self._lines.add(line)
        start, own, speaking = len(self._text), list[Party](), list[Span]()
        self._told.append(own)
        parts = _SLOT.split(line)
        for part, following in zip(parts, [*parts[1:], ""], strict=True):
            slot = part[1:-1] if part.startswith("{") else ""
            if slot in _OWNING:
                self._write(own[0], own[0].pronoun)
            elif slot in _OWNING.values():
                self._write(own[0], _OWNING[own[0].pronoun])
            elif slot == "we":
                speaking.append((len(self._text), len(self._text) + len("We")))
                self._text += "We"
            elif slot:
                party = self._cast(slot, own)
                self._refer(party, may_be_pronoun=not (speaking or following[:1] in "',"))
                own += [party, *party.members]
            else:
                fillers = {"@": self._chance.choice(_DATES), "%": self._chance.randint(2, 400)}
                self._text += str(fillers.get(part, part))
        if speaking:
            self._spans[own[0]] += speaking
        sentence = self._text[start:].removesuffix("." * self._text.endswith(".."))
        gap = self._chance.choice([" ", " ", "\n\n"])
        self._text = self._text[:start] + sentence[0].upper() + sentence[1:] + gap

    def sample(self, name: str) -> Sample:
        document = Document(name, self._text.rstrip())
        return Sample("stories", document, chains=list(self._spans.values()), names=self._names)

    def _cast(self, kind: str, present: list[Party]) -> Party:
        known = [
            party
            for party in self._spans
            if party.kind == kind and {party, *party.members}.isdisjoint(present)
        ]
        if known and self._chance.random() < _RETURNING and known[0].pronoun:
            return self._chance.choice(known)
        new = invent(kind, self._chance)
        return next((p for p in self._spans if p.name and p.name == new.name), new)

    def _refer(self, party: Party, *, may_be_pronoun: bool) -> None:
        ways = [f"the {noun}" for noun in party.nouns if self._alone_is(noun, party)]
        if may_be_pronoun and (pronoun := self._pronoun(party)):
            ways += [pronoun] * max(len(ways) // 2, 1)
        if ways and self._chance.random() < _POINTING:
            self._write(party, self._chance.choice(ways))
        else:
            self._name(party)

    def _recent(self) -> list[Party]:
        return [party for own in self._told[-_MEMORY - 1 :] for party in own]

    def _alone_is(self, noun: str, party: Party) -> bool:
        """Of two that fit, a subject means the subject before it, or whom the story is about."""
        rivals = {other for other in self._recent() if noun in other.nouns} - {party}
        if party not in self._recent() or not rivals:
            return party in self._recent()
        is_main = all(len(self._spans[party]) > len(self._spans[other]) for other in rivals)
        is_free = not self._told[-1] and not any(map(self._stays_subject, rivals))
        return self._stays_subject(party) or (is_main and is_free)

    def _stays_subject(self, party: Party) -> bool:
        *earlier, own = self._told
        return not own and bool(earlier) and earlier[-1][:1] == [party]

    def _pronoun(self, party: Party) -> str | None:
        fitting = {other for other in self._recent() if other.pronoun == party.pronoun}
        if not party.pronoun:
            return None
        is_last = len(self._told) > 1 and party in self._told[-2]
        if self._stays_subject(party) or (fitting == {party} and is_last and party.pronoun != "it"):
            return _AS_OBJECT.get(party.pronoun) if self._told[-1] else party.pronoun
        return None

    def _name(self, party: Party) -> None:
        if party.members:
            start = len(self._text)
            for number, member in enumerate(party.members, 1):
                self._text += "" if number == 1 else ", " if party.members[number:] else " and "
                self._name(member)
            self._spans[party].append((start, len(self._text)))
            return
        is_short = party in self._spans and party.short and self._chance.random() < 0.6
        self._text += party.article
        self._write(party, party.short if is_short else party.name)
        if party.type:
            self._names[self._spans[party][-1]] = (party.type,)

    def _write(self, party: Party, words: str) -> None:
        self._spans[party].append((len(self._text), len(self._text) + len(words)))
        self._text += words
