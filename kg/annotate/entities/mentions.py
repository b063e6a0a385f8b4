"""The phrases that can refer to something: names, descriptions, pronouns and lists of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from kg.annotate.entities.names import Name
from kg.annotate.parse.words import ParsedSentence, Word, head_of
from kg.english import word_set
from kg.english.nouns import type_of_noun
from kg.english.pronouns import PRONOUNS

_PREMODIFIERS = word_set("det predet poss amod compound nummod nmod quantmod")
_MODIFIERS = word_set("compound amod nmod npadvmod quantmod")
_NO_THINGS = word_set("DATE TIME MONEY PERCENT QUANTITY")
_LONGEST_DESCRIPTION = 14


@dataclass(slots=True, eq=False, repr=False)
class Mention:
    words: list[Word]
    head: Word
    form: Literal["name", "description", "pronoun", "list"]
    sentence: ParsedSentence
    position: int
    """The number of its sentence."""
    type: str | None = None
    """As far as its own words tell."""
    confidence: float = 1.0
    members: Sequence[Mention] = ()
    """Those of a list: "Vell and Brek"."""

    @property
    def pronoun(self) -> str | None:
        """Return a pronoun's nominative."""
        return PRONOUNS.get(self.head.lower) if self.form == "pronoun" else None

    @property
    def is_plural(self) -> bool:
        return self.form == "list" or self.head.tag == "NNS" or self.pronoun in ("they", "we")

    def neighbour(self, step: int) -> Word | None:
        """Return the word so many places before (negative) or after the mention."""
        index = self.words[0 if step < 0 else -1].index + step
        return self.sentence.words[index] if 0 <= index < len(self.sentence.words) else None


def find_mentions(
    sentences: Sequence[ParsedSentence], names: Sequence[Name], barred: set[Word] | None = None
) -> list[Mention]:
    """Return the mentions in the order of their head words. No barred word heads one."""
    opened_by = {name.words[0]: name for name in names}
    taken = {word for name in names for word in name.words} | (barred or set())
    found: list[Mention] = []
    for position, sentence in enumerate(sentences):
        own = []
        for word in sentence.words:
            if name := opened_by.get(word):
                head = head_of(name.words)
                own.append(
                    Mention(
                        name.words, head, "name", sentence, position, name.type, name.confidence
                    )
                )
            elif word not in taken and (mention := _unnamed(word, sentence, position)):
                own.append(mention)
        found += sorted([*own, *_lists(own)], key=lambda mention: mention.head.index)
    return found


def by_word(mentions: Sequence[Mention]) -> Mapping[Word, Mention]:
    """Return the name that each word is part of, or the phrase that it heads."""
    return {
        word: mention
        for mention in mentions
        if mention.form != "list"
        for word in (mention.words if mention.form == "name" else [mention.head])
    }


def own_type(head: Word) -> str | None:
    """Return the type that a pronoun or a common noun tells."""
    return "PERSON" if PRONOUNS.get(head.lower) in ("he", "she", "i") else type_of_noun(head.lemma)


def _unnamed(word: Word, sentence: ParsedSentence, position: int) -> Mention | None:
    if word.pos == "PRON" and word.lower in PRONOUNS:
        return Mention([word], word, "pronoun", sentence, position, own_type(word))
    if word.pos not in ("NOUN", "PROPN") or word.entity in _NO_THINGS or not word.text[0].isalpha():
        return None
    if word.dep in _MODIFIERS:
        return None
    words = _phrase(word, sentence)
    return Mention(words, word, "description", sentence, position, own_type(word))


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


def _lists(mentions: list[Mention]) -> Iterator[Mention]:
    at = by_word(mentions)
    for first in mentions:
        if first.head.dep == "conj" or not first.head.child("conj"):
            continue
        words = [first.head]
        for word in words:
            words += word.kids("conj")
        members = list(dict.fromkeys(at[w] for w in sorted(words, key=_index) if w in at))
        if len(members) > 1:
            span = first.sentence.words[members[0].words[0].index : members[-1].words[-1].index + 1]
            yield Mention(
                span, first.head, "list", first.sentence, first.position, first.type, 1.0, members
            )


def _index(word: Word) -> int:
    return word.index
