"""Which names, across documents, are one entity.

The result depends only on how many documents use each alias, never on their order.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from networkx.utils import UnionFind

from kg.coref.names import Alias, has_legal_form, is_address, is_model_number, length, name_key
from kg.model import EntityMention

_CLEAR_MAJORITY = 3
_DEPTH = 2
"""Whether rival names are one entity is a question of the same kind, asked only this deep."""


@dataclass(frozen=True)
class NameCorrections:
    """What the user has decided, by the keys of names."""

    merged: tuple[tuple[str, str], ...] = ()
    apart: frozenset[str] = frozenset()
    renamed: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Identity:
    key: str
    name: str
    type: str
    aliases: tuple[Alias, ...]
    corrected: bool


def document_names(
    mentions: Iterable[EntityMention], apart: Collection[str] = ()
) -> tuple[set[Alias], dict[str, str]]:
    """Return a document's aliases, and the fullest name behind each mention, by its id."""
    chains: defaultdict[int, list[EntityMention]] = defaultdict(list)
    for mention in mentions:
        chains[mention.chain].append(mention)
    aliases, fulls = set(), {}
    for chain in chains.values():
        keys = {m.id: key for m in chain if m.form == "name" and (key := name_key(m.text, m.type))}
        if not keys:
            continue
        fullest = max(keys.values(), key=lambda key: (key not in apart, length(key)))
        if " " not in fullest:  # An address tells one Ines from another.
            fullest = min(filter(is_address, keys.values()), default=fullest)
        for mention in chain:
            key = keys.get(mention.id, fullest)
            fulls[mention.id] = key if key in apart else fullest
            if mention.id in keys:
                # The tokeniser takes the "V." that ends a sentence for an initial.
                text = re.sub(r"(?<= [A-Z])\.$", "", " ".join(mention.text.split()))[:200]
                aliases.add(Alias(text, key, fulls[mention.id], mention.type))
                if is_address(key):  # As a name of its own, it joins all that it stood beside.
                    aliases.add(Alias(text, key, key, mention.type))
    return aliases, fulls


class Names:
    """Aliases in use, each with the number of its documents.

    What a name stands for follows from its own aliases and those that offer it as a short form, so
    a few names can be resolved without the rest of the collection.
    """

    def __init__(self, uses: Mapping[Alias, int], corrections: NameCorrections) -> None:
        self._corrections = corrections
        self._uses: dict[Alias, int] = {}
        self._own: dict[str, list[Alias]] = {}
        self._offers: defaultdict[str, list[Alias]] = defaultdict(list)
        self.add(uses)

    def add(self, uses: Mapping[Alias, int]) -> None:
        self._uses.update(uses)
        for alias in uses:
            self._own.setdefault(alias.full, []).append(alias)
            if alias.full not in self._corrections.apart:
                for short in alias.shorter_names():
                    if _could_shorten(alias.full, short):
                        self._offers[short].append(alias)

    def expansions(self, key: str, depth: int = _DEPTH) -> set[str]:
        """Return the longer names for which a name stands."""
        if key not in self._own or key in self._corrections.apart or not self._offers[key]:
            return set()
        rivals = Names({alias: self._uses[alias] for alias in self._offers[key]}, self._corrections)
        groups = rivals._groups(rivals._own, depth - 1)
        return _expansions(key, self._own[key], self._offers[key], self._uses, groups)

    def identities(self, keys: Iterable[str]) -> list[Identity]:
        """Group names into entities. With a name must come all that are joined to it."""
        return [
            _identity(
                sorted(alias for full in fulls for alias in self._own[full]),
                self._uses,
                self._corrections,
            )
            for fulls in self._groups(self._own.keys() & keys, _DEPTH).to_sets()
        ]

    def _groups(self, keys: Collection[str], depth: int) -> UnionFind:
        groups = UnionFind(sorted(keys))
        for one, other in self._corrections.merged:
            if one in keys and other in keys:
                groups.union(one, other)
        if depth >= 0:
            for key in keys:
                groups.union(key, *self.expansions(key, depth))
        return groups


def _could_shorten(full: str, short: str) -> bool:
    """A maker's name is never short for its numbered product."""
    drops_number = any(map(is_model_number, full.split())) and not is_model_number(short)
    names_maker = drops_number and full.startswith(f"{short} ")
    return length(short) < length(full) and not names_maker


def _expansions(
    key: str, own: list[Alias], offers: list[Alias], uses: Mapping[Alias, int], groups: UnionFind
) -> set[str]:
    """Return the longer names that `key` stands for: those of one entity, or none."""
    if is_address(key) and (owners := {offer.full for offer in offers if offer.key == key}):
        is_shared = not set.intersection(*(set(owner.split()) for owner in owners))
        return set() if is_shared else owners
    if respelt := {offer.full for offer in offers if key in offer.respellings()}:
        return respelt if len({groups[full] for full in respelt}) == 1 else set()
    kind, used_alone = _usual_type(own, uses), sum(uses[a] for a in own if a.key == key)
    acronym = any(alias.text.isupper() for alias in own if alias.key == key)
    fitting = [offer for offer in offers if _same_kind(offer.type, kind)] or [
        # A name on its own is easily mistyped, so enough evidence overrules its type.
        offer
        for offer in offers
        if (offer.key == key and uses[offer] >= used_alone) or (acronym and offer.type != "PERSON")
    ]
    if any(offer.type == "PERSON" for offer in fitting):
        fulls = {offer.full for offer in fitting}
        return fulls if len({groups[full] for full in fulls}) == 1 else set()

    attested = [offer for offer in fitting if offer.key == key]
    if not attested:
        is_whole = any(has_legal_form(alias.text) for alias in own)  # "Northern Co."
        usual = not is_whole and any(offer.short_forms()[key] for offer in fitting)
        fulls = {offer.full for offer in fitting}
        return fulls if usual and len({groups[full] for full in fulls}) == 1 else set()

    votes: Counter[str] = Counter()
    for offer in attested:
        votes[offer.full] += uses[offer]
    favourite = max(votes, key=lambda full: (votes[full], length(full)))
    same = {f for f in votes if groups[f] == groups[favourite] or _nested(f, favourite)}
    support = sum(votes[full] for full in same)
    return same if support >= _CLEAR_MAJORITY * (votes.total() - support) else set()


def _same_kind(one: str, other: str) -> bool:
    things = {"ORGANIZATION", "PRODUCT", "OTHER"}
    return one == other or {one, other} <= things


def _nested(one: str, other: str) -> bool:
    return f" {one} " in f" {other} " or f" {other} " in f" {one} "


def _usual_type(aliases: list[Alias], uses: Mapping[Alias, int]) -> str:
    counts: Counter[str] = Counter()
    for alias in aliases:
        counts[alias.type] += uses[alias]
    return max(counts, key=lambda kind: (kind != "OTHER", counts[kind], kind))


def _is_shouted(text: str) -> bool:
    return text.isupper() and (" " in text or len(text) > 5)


def _identity(
    aliases: list[Alias], uses: Mapping[Alias, int], corrections: NameCorrections
) -> Identity:
    counts: Counter[str] = Counter()
    for alias in aliases:
        counts[alias.text] += uses[alias]
    key_counts: Counter[str] = Counter()
    for alias in [alias for alias in aliases if not is_address(alias.key)] or aliases:
        key_counts[alias.key] += uses[alias]
    # The fullest name that is in common use, as it is most often written.
    common = [key for key, count in key_counts.items() if 3 * count >= max(key_counts.values())]
    spoken = {alias.key for alias in aliases if not _is_shouted(alias.text)}
    chosen = max(common, key=lambda key: (key in spoken and " " in key, length(key)))
    texts = {alias.text for alias in aliases if alias.key == chosen}
    name = min(
        texts, key=lambda text: ("," in text, _is_shouted(text), -counts[text], len(text), text)
    )

    fulls = {alias.full for alias in aliases}
    new_names = [new for key, new in corrections.renamed.items() if key in fulls]
    decided = {*corrections.apart, *(key for pair in corrections.merged for key in pair)}
    return Identity(
        key=max(fulls, key=length),
        name=new_names[-1] if new_names else name,
        type=_usual_type(aliases, uses),
        aliases=tuple(aliases),
        corrected=bool(new_names or fulls & decided),
    )
