"""Which candidates are a mention's antecedents, as far as each corpus tells."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kg.annotate.context.antecedents import CANDIDATES, PAIR_FEATURES, PairFeatures
from kg.annotate.entities.mentions import Mention, by_word
from kg.annotate.parse.words import WordIndex
from kg.evaluation.parties.alignment import align
from kg.evaluation.parties.sample import Question, Sample

_UNKNOWN, _APART = -2, -1
"""In place of a chain's number: the mention may be in any marked chain, or is in none."""
_WEIGHTS = {"pronoun": 1.5, "description": 1.0, "name": 0.5, "list": 0.3}
_QUESTION_WEIGHT = 4.0


@dataclass(slots=True)
class Antecedents:
    numbers: NDArray[np.int32]
    """The mentions that are asked about."""
    candidates: NDArray[np.int32]
    """-1 for one that is absent, or of which nothing is known."""
    features: NDArray[np.bool_]
    right: NDArray[np.bool_]
    """A first column says that having no antecedent is right."""
    weights: NDArray[np.float32]


def antecedent_targets(
    sample: Sample,
    index: WordIndex,
    mentions: Sequence[Mention],
    candidates: NDArray[np.int32],
    features: PairFeatures,
) -> Antecedents:
    if sample.question:
        chains, asked = _of_question(sample.question, index, mentions)
    else:
        chains = _of_chains(sample, index, mentions)
        asked = np.flatnonzero(chains >= 0).astype(np.int32)
    candidates = np.where(chains[candidates[asked]] == _UNKNOWN, -1, candidates[asked])
    right = (chains[candidates] == chains[asked, None]) & (candidates >= 0)
    weights = [_QUESTION_WEIGHT if sample.question else _WEIGHTS[mentions[n].form] for n in asked]
    blank = np.zeros((0, CANDIDATES, PAIR_FEATURES), bool)
    return Antecedents(
        asked,
        candidates,
        features.of(asked, candidates) if len(asked) else blank,
        np.column_stack([~right.any(axis=1), right]),
        np.array(weights, np.float32),
    )


def _of_chains(sample: Sample, index: WordIndex, mentions: Sequence[Mention]) -> NDArray[np.int32]:
    aligned = align([span for chain in sample.chains for span in chain], index, mentions)
    marked = {aligned.get(span): n for n, chain in enumerate(sample.chains) for span in chain}
    chains = []
    for own, mention in enumerate(mentions, len(sample.chains)):
        if mention in marked:
            chains.append(marked[mention])
        elif sample.corpus == "stories":
            chains.append(own)
        elif sample.corpus == "ontogum":  # It marks all that recurs, but no predicate or title.
            is_open = mention.head.dep in ("attr", "appos", "oprd", "compound", "nmod", "amod")
            chains.append(_UNKNOWN if is_open or mention.head.child("appos") else own)
        else:  # LitBank marks only people and places, and TNE no phrase within another.
            chains.append(_APART if sample.corpus == "litbank" else _UNKNOWN)
    return np.array(chains, np.int32)


def _of_question(
    question: Question, index: WordIndex, mentions: Sequence[Mention]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The pronoun's chain is 0. It holds the right name, or else any but the two."""
    at = by_word(mentions)
    pronoun, *named = (
        next((at[word] for word in reversed(index.within(*span)) if word in at), None)
        for span in (question.pronoun, *question.names)
    )
    verdicts = dict(zip(named, question.names.values(), strict=True))
    chains = []
    for mention in mentions:
        alike = [right for name, right in verdicts.items() if name and _shortens(mention, name)]
        if mention is pronoun or mention in verdicts:
            chains.append(0 if verdicts.get(mention, True) else _APART)
        elif mention.form != "name":
            chains.append(_UNKNOWN)
        elif alike:
            chains.append(_UNKNOWN if len(set(alike)) > 1 else 0 if alike[0] else _APART)
        elif any(verdicts.values()):
            chains.append(_APART)
        else:
            chains.append(0 if mention.type == "PERSON" else _APART)
    is_usable = pronoun is not None and None not in named
    asked = [number for number, mention in enumerate(mentions) if mention is pronoun and is_usable]
    return np.array(chains, np.int32), np.array(asked, np.int32)


def _shortens(one: Mention, other: Mention) -> bool:
    first, second = ({word.lower for word in mention.words} for mention in (one, other))
    return first <= second or second <= first
