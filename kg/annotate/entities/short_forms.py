"""Joins each name to the longer one that it shortens, unless two fit equally well."""

from collections import defaultdict
from collections.abc import Sequence

from kg.annotate.entities.aliases import Key, key_of
from kg.annotate.entities.chains import Chain, Chains, has_legal_form
from kg.annotate.entities.generic import needs_a_seat
from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.sifting import is_heading
from kg.annotate.entities.types import ORGANIZATION, PERSON, PLACE, PRODUCT
from kg.english.names import GENERATIONS, GIVEN_NAMES, JOINERS, KIN, TRADES

_MOST_RIVALS = 50
"""A word that more names than this share says nothing about any of them."""
_DOMINANCE = 3


def join_short_forms(distinct: Sequence[Mention], chains: Chains) -> None:
    containing: dict[str, list[tuple[Key, Mention]]] = defaultdict(list)
    keyed = [(_formal(key_of(name)), name) for name in distinct]
    for short, name in sorted(keyed, key=lambda item: (-len(item[0]), -len("".join(item[0])))):
        fits = {
            full: _fit(short, name, long, full, chains)
            for long, full in containing[short[-1]][:_MOST_RIVALS]
        }
        best = max(fits.values(), default=0)
        rivals = [full for full, fit in fits.items() if fit == best > 0]
        if rivals and (full := _meant(name, rivals, chains)):
            if chains[full].type == PERSON and chains[full] is not chains[name]:
                chains[name].votes.clear()  # A surname alone is easily taken for a firm.
            chains.merge(full, name)
        for part in set(short):
            containing[part].append((short, name))


def _formal(key: Key) -> Key:
    return (GIVEN_NAMES.get(key[0], key[0]), *key[1:])


def _meant(name: Mention, rivals: list[Mention], chains: Chains) -> Mention | None:
    """A bare surname stays with its first bearer: relatives and latecomers are named in full."""
    rivals = [full for full in rivals if full.head.start < name.head.start] or rivals
    rivals = [full for full in rivals if not _is_relative(full)] or rivals
    by_chain = {chains[full]: full for full in rivals}
    most, *others = sorted(by_chain, key=lambda chain: -len(chain.mentions))
    is_clear = not others or len(most.mentions) >= _DOMINANCE * len(others[0].mentions)
    return by_chain[most] if is_clear else None


def _is_relative(name: Mention) -> bool:
    return any(word and word.lemma in KIN for word in map(name.neighbour, (-1, -2)))


def _fit(short: Key, name: Mention, long: Key, full: Mention, chains: Chains) -> int:
    """Return how well a name shortens another: 0 for not at all, up to 3."""
    own, other = chains[name], chains[full]
    if other.type == PERSON:
        return _person_fit(short, own, long, other)
    if needs_a_seat(name.words) and _is_seated(short, long):
        return 1
    if short[-1] == "circuit" and long[-len(short) - 1 :] == ("for", *short):
        return 1  # A court of appeals goes by the name of its circuit.
    remaining = iter(long)
    if len(short) >= len(long) or not all(part in remaining for part in short):
        return 0
    dropped = [part for part in long if part not in short]
    is_start = long[: len(short)] == short
    # The Library of Congress is not Congress.
    is_end = long[-len(short) :] == short and long[-len(short) - 1] not in JOINERS
    if any(not part.isalpha() or not part.strip("ivx") for part in dropped):
        return int(other.type == PRODUCT and is_end)  # A maker is not its numbered product.
    if other.type == PRODUCT:
        return int(own.type == PRODUCT or (is_end and own.type != PLACE))
    if own.type == PLACE or other.type == PLACE:
        return int(other.type == own.type and "of" in dropped and _is_polity(long))
    if any(has_legal_form(mention) for mention in own.mentions[:_MOST_RIVALS]):
        return 0  # "Northern Co." is a name in full.
    if is_start and name.head.start < full.head.start and name.sentence.kind != "headline":
        return 0  # A firm is named before its subsidiary, but in full before it is shortened.
    if is_start and TRADES.issuperset(dropped):
        return 2 if own.type == PERSON else 3
    if is_start:  # Two words are a name in full: Air Force One is not the Air Force.
        return int(other.type == ORGANIZATION and len(short) == 1)
    is_in_text = not is_heading(name.sentence)  # A letterhead is no short form of what follows.
    return int(
        is_end and is_in_text and own.type != PERSON and (len(short) > 1 or _has_article(name))
    )


def _is_seated(short: Key, long: Key) -> bool:
    """Tell whether the longer name is the shorter with its place: "... for the Sixth Circuit"."""
    ends = (end for end in range(len(short), len(long)) if long[end] in ("of", "for", "in"))
    return any(long[end - len(short) : end] == short for end in ends)


def _person_fit(short: Key, own: Chain, long: Key, other: Chain) -> int:
    if own.gender and other.gender and own.gender != other.gender:
        return 0
    if own.type != PERSON and (own.type == PLACE or has_legal_form(own.mentions[0])):
        return 0
    plain = tuple(part for part in long if part not in GENERATIONS) or long
    if short == long and len(short) == 1:
        return 0
    if short[-1] in (plain[-1], long[-1]) and _are_given(short[:-1], long[:-1]):
        return 3 if own.type == PERSON else 2
    return int(short == long[: len(short)])


def _are_given(short: Key, long: Key) -> bool:
    """Tell whether each name, or its initial, is among the longer ones."""
    remaining = iter(long)
    return all(
        any(
            part == other or (part[0] == other[0] and 1 in (len(part), len(other)))
            for other in remaining
        )
        for part in short
    )


def _is_polity(place: Key) -> bool:
    """The Republic of Chad is Chad; the Gulf of Aden is not Aden."""
    return place[place.index("of") - 1] in ("republic", "kingdom", "state", "states", "city")


def _has_article(name: Mention) -> bool:
    before = name.neighbour(-1)
    return before is not None and before.lower == "the"
