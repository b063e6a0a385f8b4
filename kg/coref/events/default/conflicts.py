"""Whether two mentions have different parties: plainly, or probably."""

from collections.abc import Collection, Sequence

from kg.coref.events.default.parties import Party, share_a_name
from kg.coref.events.default.profile import Pair, Profile

_MUTUAL = frozenset({"meet", "merge", "marry", "divorce", "negotiate", "agree", "sign", "crash"})


def name_other_parties(pair: Pair) -> bool:
    """Tell whether the names in a role differ so plainly that no chain may hold both mentions."""
    one, other = pair.one, pair.other
    # Capitals blur the names in a headline, and the roles of a noun are often guessed.
    if not all(mention.is_verb and not mention.sentence.is_headline for mention in (one, other)):
        return False
    return _are_swapped(pair) or any(
        _names_clash(ours, theirs, pair) and _is_no_variant(ours, theirs, pair)
        for ours, theirs in ((one.agents, other.agents), (one.patients, other.patients))
    )


def suggest_other_parties(pair: Pair) -> bool:
    """Tell whether the parties differ enough that the pair itself should count for nothing."""
    a, b, one, other = pair
    return (
        _names_clash(one.agents, other.agents, pair)
        or _names_clash(one.patients, other.patients, pair)
        or (_are_strangers(one.others, b) and _are_strangers(other.others, a))
        or _are_swapped(pair)
        or _are_other_things(pair)
        or _have_own_labels(pair)
    )


def _names_clash(ours: Sequence[Party], theirs: Sequence[Party], pair: Pair) -> bool:
    if not (_all_named(ours) and _all_named(theirs)) or share_a_name(ours, theirs):
        return False
    here, there = pair.one.sentence, pair.other.sentence
    # Where both sentences hold both names, the annotator may have picked the wrong one.
    return here is there or not (
        any(party.name <= there.names for party in ours)
        and any(party.name <= here.names for party in theirs)
    )


def _is_no_variant(ours: Sequence[Party], theirs: Sequence[Party], pair: Pair) -> bool:
    """Rule out a nickname or a misspelling, as far as the documents allow."""
    a, b = pair.a, pair.b
    if a.key == b.key or (a.is_note and b.is_note):
        return True
    overlap = any(x.name & y.name for x in ours for y in theirs)
    return not overlap and _are_strangers(ours, b) and _are_strangers(theirs, a)


def _all_named(parties: Sequence[Party]) -> bool:
    return bool(parties) and all(party.name for party in parties)


def _are_strangers(parties: Sequence[Party], document: Profile) -> bool:
    return _all_named(parties) and not any(party.name <= document.vocabulary for party in parties)


def _are_other_things(pair: Pair) -> bool:
    """Tell "bought a depot" from "bought trucks": neither document knows of the other's object."""
    ours, theirs = pair.one.patients, pair.other.patients
    if any(x.resembles(y) for x in ours for y in theirs):
        return False
    if ours and theirs:
        return _are_unknown(_words(ours), pair.b) and _are_unknown(_words(theirs), pair.a)
    return _are_unknown(pair.one.gist, pair.b) and _are_unknown(pair.other.gist, pair.a)


def _words(parties: Sequence[Party]) -> list[str]:
    return [word for party in parties for word in party.words]


def _are_unknown(terms: Collection[str], document: Profile) -> bool:
    return bool(terms) and document.vocabulary.isdisjoint(terms)


def _have_own_labels(pair: Pair) -> bool:
    """Tell "a plant in Peru" from "a plant in Chile", or one invoice from another, in notes."""
    a, b, one, other = pair
    if not (a.is_note and b.is_note):
        return False
    if share_a_name(one.agents, other.agents) and share_a_name(one.patients, other.patients):
        return False
    return not (b.vocabulary.issuperset(one.labels) or a.vocabulary.issuperset(other.labels))


def _are_swapped(pair: Pair) -> bool:
    """Tell "A sued B" from "B sued A"."""
    one, other = pair.one, pair.other
    return (
        one.word.family not in _MUTUAL
        and share_a_name(one.agents, other.patients)
        and share_a_name(one.patients, other.agents)
        and not share_a_name(one.agents, other.agents)
    )
