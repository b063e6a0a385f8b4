"""Joins the names by which one document calls one thing, and keeps near names apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg.annotate.entities import lexicon
from kg.annotate.entities.evidence import has_article
from kg.annotate.entities.lexicon import ORGANIZATION, PERSON, PLACE, PRODUCT
from kg.annotate.entities.mentions import Mention, merge
from kg.annotate.entities.names import bare, is_model
from kg.english import word_set

Key = tuple[str, ...]

_SILENT = word_set("the of for and & , - 's")
_SUFFIXES = lexicon.LEGAL_FORMS | word_set("jr sr")
_SPELLED_OUT = {"us": ("united", "states"), "uk": ("united", "kingdom")}
_MOST_RIVALS = 50
"""A word that more names than this share says nothing about any of them."""


def join_same_names(names: Sequence[Mention]) -> dict[Key, Mention]:
    """Join equal names, and return the first mention of each outside the headline."""
    first: dict[Key, Mention] = {}
    for name in sorted(names, key=lambda name: name.sentence.kind == "headline"):
        merge(first.setdefault(_key(name), name), name)
    for key, name in first.items():
        singular = (*key[:-1], key[-1].removesuffix("s"))
        if singular in first and first[singular].chain.type not in (PERSON, PLACE):
            merge(first[singular], name)
    return first


def join_aliases(names: Sequence[Mention], first: dict[Key, Mention]) -> None:
    """Join inverted names, acronyms and short forms."""
    _recognise_products(first)
    _join_inverted(names, first)
    _join_acronyms(first)
    _join_short_forms(first)


def _key(name: Mention) -> Key:
    parts: list[str] = []
    for word in name.words:
        text = bare(word)
        if text not in _SILENT:
            parts.extend(_SPELLED_OUT.get(text) or [text])
    while len(parts) > 1 and parts[-1] in _SUFFIXES:
        parts.pop()
    if parts and parts[-1][-2:-1].isdigit():
        parts[-1] = parts[-1].removesuffix("s")
    return tuple(parts) or (name.head.lower,)


def _recognise_products(first: dict[Key, Mention]) -> None:
    """Where Acme is a firm, "the Acme Skylark" is its product."""
    for key, name in first.items():
        maker = first.get(key[:1]) if len(key) > 1 and not name.chain.sorts else None
        if maker and maker.chain.type == ORGANIZATION and has_article(name) > has_article(maker):
            name.chain.vote(PRODUCT, 3 * len(name.chain.mentions))


def _join_inverted(names: Sequence[Mention], first: dict[Key, Mention]) -> None:
    """Join "Venmark, Orla" to "Orla Venmark"."""
    for surname, given in pairwise(names):
        comma = surname.neighbour(1)
        if comma and comma.text == "," and comma is given.neighbour(-1):
            full = first.get(_key(given) + _key(surname))
            if full and full.chain.type != PLACE:
                full.chain.vote(PERSON, 10)
                merge(full, surname)
                merge(full, given)


def _join_acronyms(first: dict[Key, Mention]) -> None:
    spelled: dict[str, list[Mention]] = defaultdict(list)
    for key, name in first.items():
        if len(key) > 1:
            for letters in set(_initials(key, name)):
                spelled[letters].append(name)
    for key, name in first.items():
        letters = "".join(bare(word) for word in name.words)
        is_acronym = len(key) == 1 and not name.head.text[1:].islower()
        found = (spelled.get(letters) or _loosely_spelled(letters, spelled)) if is_acronym else []
        if found and all(other.chain is found[0].chain for other in found):
            merge(found[0], name)


def _loosely_spelled(letters: str, spelled: dict[str, list[Mention]]) -> list[Mention]:
    """Find "Tessaly Airways" for TEA, which takes two letters from its first word."""
    found = spelled.get(letters[0] + letters[2:], []) if len(letters) > 2 else []
    firms = [name for name in found if name.chain.type == ORGANIZATION]
    return [name for name in firms if name.words[0].lower.startswith(letters[:2])]


def _initials(key: Key, name: Mention) -> Iterator[str]:
    if name.chain.type == PERSON and len(key) == 2:
        return
    yield "".join(part[0] for part in key)
    yield "".join(word.lower[0] for word in name.words if word.text[0].isupper())
    yield "".join(word.lower[0] for word in name.words)
    if key[0] == "united" and len(key) > 3:
        yield "".join(part[0] for part in key[2:])


def _join_short_forms(first: dict[Key, Mention]) -> None:
    """Join each name to the longer name that it shortens, unless two fit equally well."""
    containing: dict[str, list[Key]] = defaultdict(list)
    for short in sorted(first, key=len, reverse=True):
        name = first[short]
        rivals = containing[short[-1]][:_MOST_RIVALS]
        ranked = [(_fit(short, name, long, first[long]), first[long]) for long in rivals]
        if (
            len(short) == 1
            and len(short[0]) == 3
            and name.head.text.istitle()
            and has_article(name)
        ):
            clipped = containing[short[0] + "-"][:_MOST_RIVALS]
            firms = [key for key in clipped if first[key].chain.type == ORGANIZATION]
            ranked += [(1, first[key]) for key in firms if len(key) == len(min(firms, key=len))]
        best = max((fit for fit, _ in ranked), default=0)
        if best and (full := _dominant([long for fit, long in ranked if fit == best])):
            merge(full, name)
        for part in set(short):
            containing[part].append(short)
        if len(short) > 1 and has_article(name):
            containing[short[2 if short[0] == "united" and short[2:] else 0][:3] + "-"].append(
                short
            )


def _dominant(names: list[Mention]) -> Mention | None:
    """Return the name whose bearer the document mentions far more than the others."""
    by_chain = {name.chain: name for name in names}
    most, *others = sorted(by_chain, key=lambda chain: -len(chain.mentions))
    is_clear = not others or len(most.mentions) >= 3 * len(others[0].mentions)
    return by_chain[most] if is_clear else None


def _fit(short: Key, name: Mention, long: Key, full: Mention) -> int:
    """Return how well a name shortens another: 0 for not at all, up to 3."""
    remaining = iter(long)
    if len(short) >= len(long) or not all(part in remaining for part in short):
        return 0
    dropped = [part for part in long if part not in short]
    is_start, is_end = long[: len(short)] == short, long[-len(short) :] == short
    if "index" in full.chain.sorts:
        return _index_fit(name, dropped)
    if any(
        is_model(part) or not part.strip("ivx") for part in dropped if len(part) > 1 or is_start
    ):
        return int(full.chain.type == PRODUCT and not is_start and not is_model(long[-1]))
    if full.chain.type == PRODUCT:
        return int(not is_start or any(map(is_model, short)))
    if full.chain.type == PERSON:
        return _person_fit(short, name, long)
    if name.chain.type == PLACE and (name.chain.is_location or name.chain.sorts):
        has_of = any(word.lower == "of" for word in full.words)
        return int(full.chain.type == PLACE and is_start and len(short) > 1 and has_of)
    if full.chain.type == PLACE:
        return 0
    if is_start and all(part in lexicon.TRADES for part in dropped):
        return 2 if name.chain.type == PERSON else 3
    if name.chain.type == PLACE:
        return 0
    if is_start:
        comes_later = full.head.start < name.head.start or name.sentence.kind == "headline"
        return int(comes_later and has_article(name) >= has_article(full))
    if is_end and len(short) == 1 and not has_article(full) and short[0] not in lexicon.TRADES:
        return int(len(long) < 4 and not full.chain.sorts and name.head.text.istitle())
    if any(word.lower == "of" for word in name.words) and full.words[0].entity != "GPE":
        return int(dropped[:1] == ["united"])  # The Farmers Bank of X is not the Bank of X.
    return int(has_article(full) and (len(short) > 1 or (is_end and has_article(name))))


def _index_fit(name: Mention, dropped: list[str]) -> int:
    """An index drops its number and its last words, but keeps its article."""
    mentions = name.chain.mentions[:_MOST_RIVALS]
    is_index = "index" in name.chain.sorts or any(map(has_article, mentions))
    if name.chain.type == PLACE or not (is_index or name.sentence.kind == "headline"):
        return 0
    return 1 if any(map(is_model, dropped)) else 2


def _person_fit(short: Key, name: Mention, long: Key) -> int:
    if name.chain.sorts & lexicon.COMMERCIAL:
        return 0
    if short[-1] == long[-1]:
        return 3 if name.chain.type == PERSON else 2
    return int(short == long[: len(short)] and name.chain.type != PLACE)
