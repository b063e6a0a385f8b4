"""Joins the names by which one document calls one thing, and keeps near names apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg.annotate.entities.chains import Chains
from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.sifting import bare, is_heading
from kg.annotate.entities.types import PERSON, PLACE
from kg.english.names import JOINERS, LEGAL_FORMS

Key = tuple[str, ...]


def key_of(name: Mention) -> Key:
    parts = [bare(word) for word in name.words if word.text[0].isalnum()]
    parts = [part for part in parts if part not in ("the", "and")]
    while len(parts) > 1 and parts[-1] in LEGAL_FORMS:
        parts.pop()
    return tuple(parts) or (name.head.lower,)


def join_same_names(names: Sequence[Mention], chains: Chains) -> list[Mention]:
    """Join names that are spelt alike, and return the first mention of each in running text."""
    alike: dict[str, list[Mention]] = defaultdict(list)
    for name in sorted(
        names, key=lambda n: n.sentence.kind == "headline" or is_heading(n.sentence)
    ):
        alike["".join(key_of(name))].append(name)
    for spelling in [spelling for spelling in alike if spelling[:-1] in alike]:
        if spelling.endswith("s") and alike[spelling[:-1]][0].type not in (PERSON, PLACE):
            alike[spelling[:-1]] += alike.pop(spelling)
    first: dict[tuple[str, str], Mention] = {}
    for spelling, bearers in alike.items():
        genders = [chains[name].gender for name in bearers]
        is_couple = {"he", "she"} <= set(genders)  # Mr Pask and Mrs Pask.
        for name, gender in zip(bearers, genders, strict=True):
            chains.merge(first.setdefault((spelling, gender * is_couple), name), name)
    return list(first.values())


def join_inverted(names: Sequence[Mention], chains: Chains) -> None:
    """Join both parts of "Venmark, Orla" to "Orla Venmark"."""
    in_full = {key_of(name): name for name in names if name.type == PERSON}
    for surname, given in pairwise(names):
        comma = surname.neighbour(1)
        is_pair = comma and comma.text == "," and comma is given.neighbour(-1)
        if is_pair and (full := in_full.get(key_of(given) + key_of(surname))):
            chains.merge(full, surname)
            chains.merge(full, given)
    for name in names:
        key = key_of(name)
        if any(word.text == "," for word in name.words) and (
            full := in_full.get(key[1:] + key[:1])
        ):
            chains.merge(full, name)


def join_acronyms(distinct: Sequence[Mention], chains: Chains) -> None:
    spelled: dict[str, list[Mention]] = defaultdict(list)
    for name in distinct:
        for letters in set(_initials(name)):
            spelled[letters].append(name)
    for name in distinct:
        is_acronym = len(name.words) == 1 and not name.head.text[1:].islower()
        found = spelled.get(bare(name.head), []) if is_acronym else []
        if len({chains[other] for other in found}) == 1:
            chains.merge(found[0], name)


def _initials(name: Mention) -> Iterator[str]:
    key = key_of(name)
    if len(key) > (2 if name.type == PERSON else 1):
        yield "".join(part[0] for part in key)
        yield "".join(part[0] for part in key if part not in JOINERS)
        yield "".join(word.lower[0] for word in name.words if word.text[0].isupper())
