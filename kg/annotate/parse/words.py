"""A dependency parse as plain Python values, which outlive the parser's own memory."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

SentenceKind = Literal["headline", "dateline", "body"]


@dataclass(slots=True, eq=False, repr=False)
class Word:
    """One token. `start` and `end` count characters of the original text."""

    index: int
    """Its place in its sentence."""
    start: int
    end: int
    text: str
    """As the parser saw it, with straight quotes."""
    lower: str
    lemma: str
    """In lower case."""
    pos: str
    tag: str
    dep: str
    entity: str = ""
    """spaCy's label for the name, number or date that the word is part of."""
    opens_entity: bool = False
    is_cited: bool = False
    """Part of a reference to a law report or the record."""
    head: Word | None = None
    children: list[Word] = field(default_factory=list)

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}/{self.dep}"

    def kids(self, *deps: str) -> list[Word]:
        return [child for child in self.children if child.dep in deps]

    def child(self, *deps: str) -> Word | None:
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def ancestors(self) -> Iterator[Word]:
        word = self.head
        while word is not None:
            yield word
            word = word.head

    def subtree(self) -> list[Word]:
        """Return the word and all that hangs under it, in the order of the text."""
        found = [self]
        for word in found:
            found.extend(word.children)
        return sorted(found, key=lambda word: word.index)


@dataclass(slots=True, eq=False)
class ParsedSentence:
    start: int
    end: int
    words: list[Word]
    kind: SentenceKind = "body"

    @property
    def root(self) -> Word:
        return next(word for word in self.words if word.head is None)


def head_of(words: Sequence[Word]) -> Word:
    """Return the word by which a run of words hangs in its sentence."""
    inside = set(words)
    outward = [word for word in words if word.head not in inside]
    return max(outward, key=lambda word: (word.pos != "PUNCT", len(word.children), word.index))


class WordIndex:
    """Finds words and sentences by offset."""

    def __init__(self, sentences: Sequence[ParsedSentence]) -> None:
        self.sentences = sentences
        self._sentence_starts = [sentence.start for sentence in sentences]
        self._words = [word for sentence in sentences for word in sentence.words]
        self._starts = [word.start for word in self._words]
        self._ends = [word.end for word in self._words]

    def within(self, start: int, end: int) -> list[Word]:
        """Return the words that overlap the span."""
        return self._words[bisect_right(self._ends, start) : bisect_left(self._starts, end)]

    def head(self, start: int, end: int) -> Word | None:
        words = self.within(start, end)
        return head_of(words) if words else None

    def sentence(self, place: Word | int) -> ParsedSentence | None:
        offset = place if isinstance(place, int) else place.start
        index = bisect_right(self._sentence_starts, offset) - 1
        if index < 0 or offset >= self.sentences[index].end:
            return None
        return self.sentences[index]
