"""Gathers the mentions of each thing, and what they tell of it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.sifting import bare
from kg.annotate.entities.types import ORGANIZATION, OTHER, PERSON, PLACE, PRODUCT
from kg.english.names import (
    AFTER_A_JUDGE,
    HONORIFICS,
    LEGAL_FORMS,
    PRONOUN_OF_TITLE,
    TITLES,
    TRADES,
)
from kg.english.nouns import ENACTMENTS, OFFICES, type_of_noun

DECISIVE = 20.0
"""The weight of a legal form or an honorific, against which taggers do not count."""


@dataclass(slots=True, eq=False)
class Chain:
    mentions: list[Mention]
    is_named: bool
    gender: str = ""
    is_closed: bool = False
    """It is known to mean none of the document's names."""
    votes: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """The evidence for each type."""

    @property
    def type(self) -> str:
        return max(self.votes, key=self.votes.__getitem__, default=OTHER)


class Chains:
    def __init__(self, mentions: Iterable[Mention]) -> None:
        self._chains = {mention: _alone(mention) for mention in mentions}

    def __getitem__(self, mention: Mention) -> Chain:
        return self._chains[mention]

    def merge(self, one: Mention, other: Mention) -> None:
        """Put two mentions, with all that refers to the same as either, in one chain."""
        gone, kept = sorted((self[other], self[one]), key=lambda chain: len(chain.mentions))
        if kept is gone:
            return
        self._chains.update(dict.fromkeys(gone.mentions, kept))
        kept.mentions += gone.mentions
        kept.is_named |= gone.is_named
        kept.is_closed |= gone.is_closed
        kept.gender = kept.gender or gone.gender
        for type_, weight in gone.votes.items():
            kept.votes[type_] += weight


def title_of(name: Mention) -> str:
    """Return the capitalised word before a name, which may be its title."""
    before = name.neighbour(-1)
    if before and before.text == ".":
        before = name.neighbour(-2)
    return bare(before) if before and not before.text.islower() else ""


def has_legal_form(name: Mention) -> bool:
    return len(name.words) > 1 and bare(name.words[-1]) in LEGAL_FORMS


def _alone(mention: Mention) -> Chain:
    chain = Chain([mention], is_named=mention.form == "name")
    if mention.type:
        chain.votes[mention.type] = _weight(mention)
    if mention.pronoun in ("he", "she"):
        chain.gender = mention.pronoun
    elif chain.is_named and _names_a_text(mention):
        chain.votes[OTHER] += DECISIVE
    elif chain.is_named and (has_legal_form(mention) or _names_a_body(mention)):
        chain.votes[ORGANIZATION] += DECISIVE
    elif chain.is_named and mention.type == ORGANIZATION and _has_model_number(mention):
        chain.votes[PRODUCT] += 2 * _weight(mention)
    elif chain.is_named:
        chain.gender = PRONOUN_OF_TITLE.get(title_of(mention), "")
        if title_of(mention) in HONORIFICS or _has_office(mention):
            chain.votes[PERSON] += DECISIVE
    return chain


def _weight(mention: Mention) -> float:
    """A name in full tells most; an acronym, or a name of no particular type, little."""
    if mention.form != "name":
        return float(mention.form != "list")
    if mention.type == OTHER or mention.head.text.isupper():
        return 0.7
    return 2 * min(len(mention.words), 2) * mention.confidence


def _names_a_text(name: Mention) -> bool:
    words = [word.lower for word in name.words]
    noun = words[0] if words[1:2] == ["of"] else words[-1]
    return len(words) > 1 and noun in ENACTMENTS


def _has_office(name: Mention) -> bool:
    """Recognise "Governor Lund", and the "Lund, J." of a law report."""
    after = "".join(word.text for word in name.sentence.words[name.words[-1].index + 1 :][:3])
    is_titled = title_of(name) in TITLES & OFFICES and name.head.dep != "compound"
    return len(name.words) == 1 and (is_titled or after.startswith(AFTER_A_JUDGE))


def _has_model_number(name: Mention) -> bool:
    return any(word.text[-1].isdigit() for word in name.words[1:])


def _names_a_body(name: Mention) -> bool:
    last = name.words[-1].lower
    is_body = last in TRADES or type_of_noun(last) == ORGANIZATION
    return is_body and len(name.words) > 1 and name.type not in (PLACE, PRODUCT)
