"""What ECB+ cannot teach: there, like words in like articles nearly always name one event.

A user's documents hold the same verb with other parties, the same parties with another verb, and
one speaker who says many things.
"""

from collections.abc import Collection, Sequence

from kg.coref.events.default import dates
from kg.coref.events.default.lexicon import Relation, Word
from kg.coref.events.default.parties import Party, share_a_name
from kg.coref.events.default.profile import Pair, Profile
from kg.coref.events.default.terms import cosine

_MUTUAL = frozenset({"meet", "merge", "marry", "divorce", "negotiate", "agree", "sign", "crash"})
_SAME_STORY = 0.1
_SAME_SAYING = 0.35
_STRONG = 0.55


def may_corefer(pair: Pair, likeness: float) -> bool:
    """Tell whether the pair is worth scoring, given how alike its two documents are."""
    a, b, one, other = pair
    if _are_other_actions(one.word, other.word):
        return False
    if likeness < _SAME_STORY or dates.are_of_different_times(a, b):
        if not share_a_name(one.parties, other.parties):
            return False
    if one.word.family != "say" and other.word.family != "say":
        return True
    here, there = one.sentence, other.sentence
    return here is not there and cosine(one.gist, other.gist) >= _SAME_SAYING


def mean_the_same(one: Word, other: Word) -> bool:
    if one.family and other.family:
        return one.family == other.family
    strengths = one.relations.get(other.lemma)
    return one.root == other.root or bool(
        strengths and max(strengths[Relation.SYNONYM], strengths[Relation.DERIVED]) >= _STRONG
    )


def _are_other_actions(one: Word, other: Word) -> bool:
    """Tell whether the heads are opposites, or of two families: buy and sell, sue and fine."""
    if one.family and other.family:
        return one.family != other.family
    strengths = one.relations.get(other.lemma)
    return bool(strengths and strengths[Relation.OPPOSITE])


def name_other_parties(pair: Pair) -> bool:
    """Tell whether the names in a role differ so plainly that no chain may hold both mentions."""
    a, b, one, other = pair
    if one.sentence.is_headline or other.sentence.is_headline:  # Capitals blur their names.
        return False
    return _are_swapped(pair) or any(
        _names_clash(ours, theirs, pair)
        and (a.key == b.key or (_are_strangers(ours, b) and _are_strangers(theirs, a)))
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
        or _have_own_names(pair)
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


def _have_own_names(pair: Pair) -> bool:
    """Tell "a plant in Peru" from "a plant in Chile", whatever roles the annotator found."""
    a, b, one, other = pair
    if share_a_name(one.agents, other.agents) and share_a_name(one.patients, other.patients):
        return False
    return not (b.vocabulary.issuperset(one.names) or a.vocabulary.issuperset(other.names))


def _are_swapped(pair: Pair) -> bool:
    """Tell "A sued B" from "B sued A"."""
    one, other = pair.one, pair.other
    return (
        one.word.family not in _MUTUAL
        and share_a_name(one.agents, other.patients)
        and share_a_name(one.patients, other.agents)
        and not share_a_name(one.agents, other.agents)
    )


def is_restated(pair: Pair) -> bool:
    """Tell whether the same named parties do the same thing, with nothing to say otherwise."""
    _, _, one, other = pair
    if not mean_the_same(one.word, other.word) or one.word.family in ("say", "announce"):
        return False
    same_agent = share_a_name(one.agents, other.agents)
    same_patient = share_a_name(one.patients, other.patients)
    if same_agent and same_patient:
        return True
    if not one.word.family or not dates.are_together(one, other):
        return False
    same_thing = any(x.words & y.words for x in one.patients for y in other.patients)
    return same_patient or (same_agent and same_thing)
