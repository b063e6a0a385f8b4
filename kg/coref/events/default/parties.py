"""Who or what takes part in an event, and whether two reports mean the same one."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from sys import intern

from kg.coref.events.default.lexicon import Lexicon, Word
from kg.english.names import JOINERS, LEGAL_FORMS, TITLES
from kg.model import EntityMention

_NAME_WORD = re.compile(r"\w+")
_POSSESSIVE_OR_DOT = re.compile(r"['’]s\b|\.")
NOT_DISTINCTIVE = JOINERS | TITLES | LEGAL_FORMS


@dataclass(frozen=True, slots=True)
class Party:
    label: str
    """Its fullest name, else the words that describe it."""
    name: frozenset[str]
    """The words of its fullest name; empty if it has none."""
    initials: str
    kind: Word | None
    """The head of its description."""
    words: frozenset[str]

    def is_named_like(self, other: "Party") -> bool:
        """Tell whether one name is the other, a part of it, or its initials."""
        if not self.name or not other.name:
            return False
        return (
            self.name <= other.name
            or other.name <= self.name
            or self.initials in other.name
            or other.initials in self.name
        )

    def resembles(self, other: "Party") -> bool:
        same_kind = self.kind and other.kind and self.kind.resembles(other.kind)
        return bool(same_kind) or self.is_named_like(other)


def share_a_name(ours: Sequence[Party], theirs: Sequence[Party]) -> bool:
    return any(party.is_named_like(other) for party in ours if party.name for other in theirs)


def name_words(name: str) -> list[str]:
    words = _NAME_WORD.findall(_POSSESSIVE_OR_DOT.sub("", name.lower()))
    return [intern(word) for word in words if word not in NOT_DISTINCTIVE]


class Parties:
    """A document's entity mentions as parties: a pronoun stands for what it refers to."""

    def __init__(
        self,
        entities: Sequence[EntityMention],
        lexicon: Lexicon,
        terms_of: Callable[[EntityMention], Sequence[str]],
    ) -> None:
        self._lexicon, self._terms_of = lexicon, terms_of
        self._mentions = {entity.id: entity for entity in entities}
        self._parties: dict[str, Party] = {}
        self._descriptions: dict[int, EntityMention] = {}
        self._names: dict[int, str] = defaultdict(str)
        for entity in entities:
            if entity.form == "description":
                self._descriptions.setdefault(entity.chain, entity)
            elif entity.form == "name":
                self._names[entity.chain] = max(self._names[entity.chain], entity.text, key=len)
        self._name_words = {chain: name_words(name) for chain, name in self._names.items()}

    def name_of(self, mention: EntityMention) -> Sequence[str]:
        return self._name_words.get(mention.chain, ())

    def party(self, mention_id: str) -> Party:
        if mention_id not in self._parties:
            self._parties[mention_id] = self._party(self._mentions[mention_id])
        return self._parties[mention_id]

    def _party(self, mention: EntityMention) -> Party:
        name = self.name_of(mention)
        described = (
            mention if mention.form == "description" else self._descriptions.get(mention.chain)
        )
        return Party(
            " ".join((self._names[mention.chain] or (described or mention).text).split()),
            frozenset(name),
            "".join(word[0] for word in name) if len(name) > 1 else "",
            self._lexicon.word(described.head) if described else None,
            frozenset([*name, *(self._terms_of(described) if described else ())]),
        )
