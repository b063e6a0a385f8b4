"""Gives "the arrest" the parties of the event that it recalls."""

import re

from kg.annotate.parse.words import Word
from kg.annotate.roles.arguments import Argument
from kg.annotate.roles.referents import Referents
from kg.english.nouns import VERB_OF_NOUN

_SUFFIX = re.compile(r"(?<=...)(?:ation|ate|ement|ment|ing|ion|ure|al|y|e)$")
_REACH = 3000
"""Characters."""
_CONFIDENCE = 0.6


class EventMemory:
    """Remembers the named parties of the latest event of each kind."""

    def __init__(self, referents: Referents) -> None:
        self._referents = referents
        self._latest: dict[str, tuple[int, dict[int, Argument]]] = {}

    def complete(self, word: Word, arguments: list[Argument]) -> list[Argument]:
        """Return the arguments, with any that the reader is meant to carry over."""
        kind = _SUFFIX.sub("", VERB_OF_NOUN.get(word.lemma, word.lemma))
        named = {
            mention.chain: argument
            for argument in arguments
            for mention in self._referents.at(argument.word)
            if self._referents.is_named(mention) and argument.role != "PLACE"
        }
        offset, earlier = self._latest.get(kind, (0, {}))
        if _recalls(word) and word.start - offset < _REACH and named.keys() < earlier.keys():
            carried = [argument for chain, argument in earlier.items() if chain not in named]
            arguments = arguments + [Argument(role, head, _CONFIDENCE) for role, head, _ in carried]
            named = earlier
        if named:
            self._latest[kind] = word.start, named
        return arguments


def _recalls(word: Word) -> bool:
    if word.pos != "NOUN" or any(kid.lower in ("of", "by", "other") for kid in word.children):
        return False
    article = word.child("det", "poss")
    return article is not None and article.lower not in ("a", "an", "any", "no", "another")
