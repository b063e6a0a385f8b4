"""What the scorer sees of two mentions. Every feature is the same in either order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from kg.coref.events.arrays import Array
from kg.coref.events.default.lexicon import Relation, Word
from kg.coref.events.default.parties import Party, share_a_name
from kg.coref.events.default.partners import like_heads
from kg.coref.events.default.profile import MentionProfile, Pair, Profile
from kg.coref.events.default.rules import may_corefer, tell_one_story
from kg.coref.events.default.terms import cosine, coverage

_UNRELATED = (0.0,) * len(Relation)


@dataclass(frozen=True, slots=True)
class Comparison:
    pairs: list[Pair]
    features: Array
    """A row for each pair."""


def compare(a: Profile, b: Profile) -> Iterator[Comparison]:
    """Yield the pairs of mentions that are worth scoring, a block at a time."""
    likeness = cosine(a.terms, b.terms)
    same_story = tell_one_story(a, b, likeness)
    for cells in like_heads(a, b):
        found = {
            (row, column): pair
            for row, column in cells.tolist()
            if may_corefer(pair := Pair(a, b, a.mentions[row], b.mentions[column]), same_story)
        }
        if found:
            pairs, (rows, columns) = list(found.values()), np.array(list(found)).T
            vectors = _vector_features(a, b, rows, columns)
            yield Comparison(pairs, np.column_stack([*vectors, *_rest(pairs, likeness)]))


def _vector_features(a: Profile, b: Profile, rows: Array, columns: Array) -> list[Array]:
    views = (
        (a.heads, b.heads),
        (a.surroundings, b.surroundings),
        (a.states, b.states),
        (a.embeddings, b.embeddings),
    )
    cosines = [(x[rows].astype(np.float32) * y[columns]).sum(axis=1) / 127**2 for x, y in views]
    traits = a.traits[rows], b.traits[columns]
    return [*cosines, np.minimum(*traits), np.maximum(*traits)]


def _rest(pairs: Sequence[Pair], likeness: float) -> tuple[Array, Array]:
    a, b = pairs[0].a, pairs[0].b
    story = (
        a.key == b.key,
        likeness,
        cosine(a.lead, b.lead),
        cosine(a.names, b.names),
        *sorted((coverage(a.lead, b.vocabulary), coverage(b.lead, a.vocabulary))),
    )
    own = np.array([_pair_features(pair) for pair in pairs], np.float32)
    return np.broadcast_to(np.array(story, np.float32), (len(pairs), len(story))), own


def _pair_features(pair: Pair) -> tuple[float, ...]:
    a, b, one, other = pair
    here, there = one.sentence, other.sentence
    return (
        *_head_features(one.word, other.word),
        one.is_negated != other.is_negated,
        a.key == b.key and here.number == there.number,
        a.key == b.key and here.is_headline != there.is_headline,
        cosine(here.terms, there.terms),
        cosine(one.nearby, other.nearby),
        cosine(one.nearby, there.terms) + cosine(other.nearby, here.terms),
        *sorted((coverage(one.nearby, b.vocabulary), coverage(other.nearby, a.vocabulary))),
        *_agreement(here.names, there.names),
        *_agreement(here.numbers, there.numbers),
        *_agreement(here.times, there.times),
        *_role_features(one.agents, other.agents),
        *_role_features(one.patients, other.patients),
        *_agreement(_party_words(one), _party_words(other)),
    )


def _head_features(one: Word, other: Word) -> tuple[float, ...]:
    listed = bool(one.family and other.family)
    return (
        one.lemma == other.lemma,
        one.lemma[:5] == other.lemma[:5],
        one.root == other.root,
        listed and one.family == other.family,
        *one.relations.get(other.lemma, _UNRELATED),
    )


def _agreement(one: frozenset[str], other: frozenset[str]) -> tuple[float, float]:
    """Return the share of the smaller set that is in both, and whether the two clash."""
    if not one or not other:
        return 0.0, 0.0
    shared = len(one & other)
    return shared / min(len(one), len(other)), not shared


def _role_features(ours: Sequence[Party], theirs: Sequence[Party]) -> tuple[float, ...]:
    if not ours or not theirs:
        return 0.0, 0.0, 0.0, 0.0
    same_name = share_a_name(ours, theirs)
    both_named = any(party.name for party in ours) and any(party.name for party in theirs)
    same_word = any(one.words & other.words for one in ours for other in theirs)
    return 1.0, same_name, both_named and not same_name, same_word


def _party_words(mention: MentionProfile) -> frozenset[str]:
    return frozenset().union(*[party.words for party in mention.parties])
