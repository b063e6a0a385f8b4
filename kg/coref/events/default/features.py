"""What the scorers see of two mentions. Every feature is the same in either order.

The rough features come from whole arrays at once, and pick the pairs that are worth the rest.
"""

from collections.abc import Sequence
from math import log, log1p

import numpy as np

from kg.coref import figures
from kg.coref.events.arrays import Array
from kg.coref.events.default import dates
from kg.coref.events.default.lexicon import Relation, Word
from kg.coref.events.default.parties import Party, share_a_name
from kg.coref.events.default.profile import MentionProfile, Pair, Profile
from kg.coref.events.default.terms import cosine, coverage
from kg.coref.events.default.wording import Wording

_UNRELATED = (0.0,) * len(Relation)
_LONGEST = 150
"""Sentences. Training has no longer documents, nor greater distances."""


def story_features(a: Profile, b: Profile) -> tuple[float, ...]:
    """The first is how alike the documents are."""
    days = a.written.days_from(b.written) if a.written and b.written else 0
    return (
        cosine(a.terms, b.terms),
        a.key == b.key,
        cosine(a.lead, b.lead),
        cosine(a.names, b.names),
        *sorted((coverage(a.lead, b.vocabulary), coverage(b.lead, a.vocabulary))),
        *sorted(log(min(document.length or 1, _LONGEST)) for document in (a, b)),
        log1p(min(days, 365)),
    )


def rough_features(a: Profile, b: Profile, cells: Array, story: Sequence[float]) -> Array:
    """Return a row for each cell: the place of a mention in `a`, and of one in `b`."""
    rows, columns = cells.T
    views = (
        (a.heads, b.heads),
        (a.surroundings, b.surroundings),
        (a.sentences, b.sentences),
        (a.states, b.states),
        (a.embeddings, b.embeddings),
    )
    cosines = [(x[rows].astype(np.float32) * y[columns]).sum(axis=1) / 127**2 for x, y in views]
    traits = a.traits[rows], b.traits[columns]
    shared = np.broadcast_to(np.array(story, np.float32), (len(cells), len(story)))
    return np.column_stack([*cosines, np.minimum(*traits), np.maximum(*traits), shared])


def rivalry_features(a: Profile, b: Profile, cells: Array, odds: Array) -> Array:
    """Return how far each pair falls short of the best that its two mentions could have."""
    rows, columns = cells.T
    ours = np.full(len(a.mentions), -np.inf, np.float32)
    theirs = ours if a.key == b.key else np.full(len(b.mentions), -np.inf, np.float32)
    np.maximum.at(ours, rows, odds)
    np.maximum.at(theirs, columns, odds)
    behind = np.minimum([ours[rows] - odds, theirs[columns] - odds], 5)
    return np.column_stack([behind.min(axis=0), behind.max(axis=0)])


def fine_features(pair: Pair) -> tuple[float, ...]:
    a, b, one, other = pair
    here, there = one.sentence, other.sentence
    within = a.key == b.key
    return (
        *_head_features(one.word, other.word),
        *_wording_features(one.wording, other.wording),
        one.is_negated != other.is_negated,
        one.factuality != other.factuality,
        one.is_past != other.is_past,
        dates.is_planned_after_the_deed(pair),
        within and here.number == there.number,
        within and log1p(min(abs(here.number - there.number), _LONGEST)),
        within and here.is_headline != there.is_headline,
        within and (one if one.start > other.start else other).wording.is_definite,
        cosine(here.terms, there.terms),
        cosine(one.gist, other.gist),
        cosine(one.nearby, there.terms) + cosine(other.nearby, here.terms),
        *sorted((coverage(one.nearby, b.vocabulary), coverage(other.nearby, a.vocabulary))),
        *_agreement(here.names, there.names),
        *_agreement(here.numbers, there.numbers),
        *_agreement(here.times, there.times),
        figures.agree(one.figures, other.figures),
        figures.differ(one.figures, other.figures),
        dates.agreement(one, other),
        *_role_features(one.agents, other.agents),
        *_role_features(one.patients, other.patients),
        *_agreement(one.party_words, other.party_words),
        *sorted((_is_named_in(one, there.names), _is_named_in(other, here.names))),
        *sorted(
            (coverage(one.nearby, there.terms.keys()), coverage(other.nearby, here.terms.keys()))
        ),
        *sorted((_own_labels(one, other), _own_labels(other, one))),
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


def _wording_features(one: Wording, other: Wording) -> tuple[float, ...]:
    return (
        len(one.phrase & other.phrase) / max(len(one.phrase | other.phrase), 1),
        _run(one.left, other.left),
        _run(one.right, other.right),
        cosine(one.nearby, other.nearby),
        cosine(one.before, other.before),
        cosine(one.after, other.after),
        *_agreement(one.modifiers, other.modifiers),
    )


def _run(ours: Sequence[str], theirs: Sequence[str]) -> int:
    """Return how many words the two have in common from their start."""
    same = [word == its for word, its in zip(ours, theirs, strict=False)]
    return [*same, False].index(False)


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


def _own_labels(mention: MentionProfile, other: MentionProfile) -> int:
    """Count the names and numbers near one mention that the other's sentence lacks."""
    there = other.sentence
    return min(sum(x not in there.terms and x not in there.names for x in mention.labels), 2)


def _is_named_in(mention: MentionProfile, names: frozenset[str]) -> float:
    """Return 1 if all its named parties are among the names, down to -1 for none; 0 with none."""
    found = [-1 if party.name.isdisjoint(names) else 1 for party in mention.parties if party.name]
    return sum(found) / max(len(found), 1)
