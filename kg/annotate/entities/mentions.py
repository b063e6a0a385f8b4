"""Mentions, and the chains that gather what is known of each thing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from kg.annotate.entities import lexicon
from kg.annotate.entities.lexicon import OTHER, Sense
from kg.annotate.entities.names import NameFinder
from kg.annotate.entities.nationalities import nationality
from kg.annotate.parse.words import ParsedSentence, Word, head_of
from kg.english import word_set

PRONOUNS = {
    form: forms.split()[0]
    for forms in (
        "he him his himself",
        "she her hers herself",
        "it its itself",
        "they them their theirs themselves",
        "we us our ours ourselves",
        "i me my myself",
    )
    for form in forms.split()
}
_PREMODIFIERS = word_set("det predet poss amod compound nummod nmod quantmod")
_NO_THINGS = word_set("DATE TIME MONEY PERCENT QUANTITY")
_LONGEST_DESCRIPTION = 14


@dataclass(slots=True, eq=False)
class Chain:
    mentions: list[Mention] = field(default_factory=list)
    votes: Counter[str] = field(default_factory=Counter)
    """The evidence for each type."""
    type: str = OTHER
    sorts: set[str] = field(default_factory=set)
    nouns: set[str] = field(default_factory=set)
    """The common nouns that have described it."""
    is_named: bool = False
    is_location: bool = False
    """Whether something is said to be in it."""
    gender: str = ""
    nationality: str = ""
    employer: Mention | None = None

    def vote(self, type_: str, weight: int) -> None:
        self.votes[type_] += weight
        if self.votes[type_] > self.votes[self.type]:
            self.type = type_

    def describe(self, noun: str, sense: Sense | None, weight: int) -> None:
        self.nouns.add(noun)
        if sense:
            self.vote(sense.type, weight)
            if sense.sort and sense.type == self.type:
                self.sorts.add(sense.sort)


@dataclass(slots=True, eq=False, repr=False)
class Mention:
    words: list[Word]
    head: Word
    form: Literal["name", "description", "pronoun"]
    sentence: ParsedSentence
    position: int
    """The number of its sentence."""
    chain: Chain = field(default_factory=Chain)

    def __post_init__(self) -> None:
        self.chain.mentions.append(self)
        self.chain.is_named = self.form == "name"

    @property
    def is_plural(self) -> bool:
        return self.head.tag == "NNS"

    def neighbour(self, step: int) -> Word | None:
        """Return the word so many places before (negative) or after the mention."""
        index = self.words[0 if step < 0 else -1].index + step
        return self.sentence.words[index] if 0 <= index < len(self.sentence.words) else None


def merge(one: Mention, other: Mention) -> None:
    """Put two mentions, with all that refers to the same as either, in one chain."""
    kept, gone = one.chain, other.chain
    if kept is gone:
        return
    if len(gone.mentions) > len(kept.mentions):
        kept, gone = gone, kept
    for mention in gone.mentions:
        mention.chain = kept
    kept.mentions.extend(gone.mentions)
    for type_, weight in gone.votes.items():
        kept.vote(type_, weight)
    kept.sorts |= gone.sorts
    kept.nouns |= gone.nouns
    kept.is_named |= gone.is_named
    kept.is_location |= gone.is_location
    kept.gender = kept.gender or gone.gender
    kept.nationality = kept.nationality or gone.nationality
    kept.employer = kept.employer or gone.employer


def find_mentions(sentences: Sequence[ParsedSentence], in_times: set[Word]) -> list[Mention]:
    """Return every name, pronoun and noun phrase, in the order of their head words."""
    finder = NameFinder(sentences, in_times)
    found: list[Mention] = []
    for position, sentence in enumerate(sentences):
        names = [
            Mention(run, head_of(run), "name", sentence, position) for run in finder.find(sentence)
        ]
        taken = {word for name in names for word in name.words}
        free = [word for word in sentence.words if word not in taken and word not in in_times]
        others = _unnamed(free, sentence, position) if sentence.kind != "dateline" else ()
        found.extend(sorted([*names, *others], key=lambda mention: mention.head.index))
    return found


def _unnamed(words: list[Word], sentence: ParsedSentence, position: int) -> Iterator[Mention]:
    for word in words:
        if word.pos == "PRON" and word.lower in PRONOUNS:
            yield Mention([word], word, "pronoun", sentence, position)
        elif _heads_description(word):
            mention = Mention(_phrase(word, sentence), word, "description", sentence, position)
            mention.chain.describe(word.lemma, lexicon.sense_of(word.lemma), 1)
            mention.chain.nationality = nationality(word)
            yield mention


def _heads_description(word: Word) -> bool:
    if word.pos not in ("NOUN", "PROPN") or word.entity in _NO_THINGS:
        return False
    modifies = word.dep in ("compound", "amod", "nmod", "npadvmod", "quantmod")
    return not modifies and word.text[0].isalpha()


def _phrase(noun: Word, sentence: ParsedSentence) -> list[Word]:
    """Return a noun with what stands before it and its "of" phrase, but no clause."""
    first, last = noun, noun
    while before := [k for k in first.children if k.index < first.index and k.dep in _PREMODIFIERS]:
        first = before[0]
    of = noun.child("prep")
    if of and of.lower == "of" and of.index == noun.index + 1 and noun.dep != "poss":
        last = of.child("pobj") or noun
    if not noun.index <= last.index < first.index + _LONGEST_DESCRIPTION:
        last = noun
    return sentence.words[max(first.index, last.index - _LONGEST_DESCRIPTION) : last.index + 1]
