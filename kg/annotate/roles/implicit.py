"""Gives "the deal" and "the deliveries" the participants of the event that they recall."""

import re

from kg.annotate.parse.syntax import conjuncts
from kg.annotate.parse.words import Word
from kg.annotate.roles.arguments import Argument
from kg.annotate.roles.referents import Referents
from kg.english import word_set

_FAMILIES = (
    """deal agreement agree contract order purchase buy sale sell acquire acquisition merge merger
    takeover transaction""",
    "fly flight",
    "talk negotiate negotiation discussion",
    "sue suit lawsuit",
    "inquiry investigate investigation probe",
    "fall drop decline loss lose",
    "rise gain increase rally",
)
_FAMILY_OF = {lemma: family.split()[0] for family in _FAMILIES for lemma in family.split()}
_OF_PRODUCT = word_set(
    "flight landing takeoff take-off departure arrival voyage delivery launch release production"
)
_OF_ORGANIZATION = word_set(
    """move announcement decision plan project cut layoff restructuring offer bid recall filing
    bankruptcy result loss"""
)
"""Said of no one in particular, these belong to the product or the firm last spoken of."""
_SUFFIX = re.compile(r"(?<=...)(?:ation|ate|ement|ment|ing|ion|ure|al|y|e)$")
_FOCUS_REACH = 600
_REACH = 3000
"""Both in characters."""


class EventMemory:
    """Remembers the named participants of the latest event of each kind."""

    def __init__(self, referents: Referents) -> None:
        self._referents = referents
        self._latest: dict[str, tuple[int, dict[int, Argument]]] = {}
        self._focus: dict[str, Word] = {}

    def complete(self, word: Word, arguments: list[Argument]) -> list[Argument]:
        """Return the arguments, with any that the reader is meant to carry over."""
        kind = _FAMILY_OF.get(word.lemma) or _SUFFIX.sub("", word.lemma)
        named = self._named(arguments)
        offset, earlier = self._latest.get(kind, (0, {}))
        if _recalls(word) and word.start - offset < _REACH and named.keys() < earlier.keys():
            arguments = arguments + [earlier[chain] for chain in earlier if chain not in named]
            named = earlier
        if not named and _recalls(word):
            return arguments + self._in_focus(word)
        if named:
            self._latest[kind] = word.start, named
        is_source = word.lemma == "say" and any(k.index < word.index for k in word.kids("ccomp"))
        is_news = word.dep != "relcl" and not is_source
        for role, head in named.values():
            mention = self._referents.at(head)
            if mention and ((role == "ARG0" and is_news) or mention.type == "PRODUCT"):
                self._focus[mention.type] = head
        return arguments

    def _in_focus(self, noun: Word) -> list[Argument]:
        if noun.lemma in _OF_PRODUCT and (noun.child("det") or not noun.child("amod", "compound")):
            role, head = "ARG1", self._focus.get("PRODUCT")
        elif noun.lemma in _OF_ORGANIZATION and noun.child("det"):
            role, head = "ARG0", self._focus.get("ORGANIZATION")
        else:
            return []
        return [(role, head)] if head and noun.start - head.start < _FOCUS_REACH else []

    def _named(self, arguments: list[Argument]) -> dict[int, Argument]:
        return {
            mention.chain: (role, word)
            for role, head in arguments
            for word in conjuncts(head)
            if role != "PLACE" and (mention := self._referents.at(word))
            if self._referents.name(mention) and mention.type != "PLACE"
        }


def _recalls(word: Word) -> bool:
    if word.pos != "NOUN" or word.child("poss"):
        return False
    if any(kid.lower in ("of", "by", "other") for kid in word.children):
        return False
    article = word.child("det")
    return article.lower in ("the", "this", "these", "those") if article else word.tag == "NNS"
