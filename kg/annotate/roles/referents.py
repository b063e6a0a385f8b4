"""Looks up what a word refers to."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kg.annotate.parse.words import Word, WordIndex, head_of
from kg.model import EntityMention

_LONGEST_NAME = 4
"""Words; a longer name gives way to its short form where the document has one."""


class Referents:
    def __init__(self, index: WordIndex, entities: Sequence[EntityMention]) -> None:
        self._at: dict[Word, EntityMention] = {}
        self._words: dict[str, list[Word]] = {}
        self._names: dict[int, list[EntityMention]] = defaultdict(list)
        self._descriptions: dict[int, Word] = {}
        self._articles: Counter[int] = Counter()
        for mention in entities:
            if words := index.within(mention.start, mention.end):
                self._add(mention, words)
        self._best = {chain: max(names, key=self._merit) for chain, names in self._names.items()}

    def _add(self, mention: EntityMention, words: list[Word]) -> None:
        self._words[mention.id] = words
        if mention.form == "name":
            self._at.update(dict.fromkeys(words, mention))
            self._names[mention.chain].append(mention)
            self._articles[mention.chain] += _article_vote(head_of(words))
            return
        head = head_of(words)
        self._at.setdefault(head, mention)
        if mention.form == "description":
            self._descriptions.setdefault(mention.chain, head)

    def _merit(self, name: EntityMention) -> int:
        length = len(self._words[name.id])
        return length if length <= _LONGEST_NAME else -length

    def at(self, word: Word | None) -> EntityMention | None:
        """Return the name that the word is part of, or the phrase that it heads."""
        return self._at.get(word) if word else None

    def words(self, mention: EntityMention) -> list[Word]:
        return self._words[mention.id]

    def name(self, mention: EntityMention) -> EntityMention | None:
        """Return the best name in a mention's chain."""
        return self._best.get(mention.chain)

    def takes_article(self, name: EntityMention) -> bool:
        """Tell "the Harbour Board" from "Korvane Mining"."""
        balance = self._articles[name.chain]
        return name.type != "PERSON" and (balance > 0 or (balance == 0 and name.type == "PRODUCT"))

    def description(self, mention: EntityMention) -> Word | None:
        """Return the head of the first description in a mention's chain."""
        return self._descriptions.get(mention.chain)


def _article_vote(head: Word) -> int:
    if head.child("det"):
        return 2
    has_no_room = head.dep in ("compound", "nmod", "nummod", "appos") or head.child(
        "poss", "nummod"
    )
    return 0 if has_no_room else -1
