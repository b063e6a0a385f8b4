"""Gives pronouns and descriptions to what they most probably mean, or else to nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from kg.annotate.context.antecedents import PairFeatures, find_candidates
from kg.annotate.context.reading import Context
from kg.annotate.entities.chains import Chain, Chains
from kg.annotate.entities.fit import disagree, prominence
from kg.annotate.entities.mentions import Mention
from kg.annotate.parse.quotes import Quotes

SURE = 0.5
"""Below this probability "he" stays "he"."""
_NEGLIGIBLE = 0.01
_LEAST_REST = 0.2
"""Of a probability, once what disagrees is struck out; a smaller rest is not scaled up in full."""
_AT_ONCE = 64

Belief = dict[Mention, float]
"""The probability of meaning the same as each of some mentions."""


def resolve(mentions: Sequence[Mention], chains: Chains, context: Context, quotes: Quotes) -> None:
    """Read the document once from the top. Names are chained already."""
    doubts: dict[Mention, Belief] = {}
    found = list(_antecedents(mentions, context, quotes))
    _settle_genders(found, chains)
    for mention, antecedents in found:
        own = chains[mention]
        if mention.pronoun in ("i", "we", "you") and not quotes.contains(mention.head):
            continue  # Who writes to whom is no matter of wording.
        if own.is_named and (mention.form != "name" or _was_named_before(mention, own)):
            continue
        belief = _by_chain(mention, antecedents, doubts, chains)
        best = max(belief, key=belief.__getitem__, default=None)
        if best and _only_heads(chains[best], mention):
            others = _by_chain(mention, antecedents, doubts, chains, without=chains[best])
            named = (other for other in others if chains[other].is_named and others[other] >= SURE)
            if name := next(named, None):
                if belief[best] >= SURE and not disagree(chains[best], chains[name]):
                    chains.merge(name, best)
                belief, best = others, name
        if best and belief[best] >= SURE and chains[best] is not own:
            chains.merge(best, mention)
            if mention.form != "name":
                mention.confidence = belief[best] * _firmness(chains[best], antecedents, chains)
        elif mention.form != "name":
            doubts[mention] = belief | {mention: 1 - sum(belief.values())}


def _settle_genders(found: Sequence[tuple[Mention, Belief]], chains: Chains) -> None:
    """All of a document's pronouns decide, so that one early mistake cannot bar the rest."""
    votes: dict[Chain, dict[str, float]] = defaultdict(lambda: {"he": 0.0, "she": 0.0})
    for mention, antecedents in found:
        if mention.pronoun in ("he", "she"):
            for antecedent, share in antecedents.items():
                if chains[antecedent].is_named:
                    votes[chains[antecedent]][mention.pronoun] += share
    for chain, own in votes.items():
        likelier = max(own, key=own.__getitem__)
        if not chain.gender and own[likelier] >= 1 + min(own.values()):
            chain.gender = likelier


def _was_named_before(name: Mention, chain: Chain) -> bool:
    """A description goes before a name only to bring it in: "A baker was fined. Nora Vell..."."""
    earlier = (other for other in chain.mentions if other.head.start < name.head.start)
    return any(other.sentence.kind != "headline" for other in earlier)


def _antecedents(
    mentions: Sequence[Mention], context: Context, quotes: Quotes
) -> Iterator[tuple[Mention, Belief]]:
    vectors, table = context.mention_vectors(mentions), find_candidates(mentions)
    features = PairFeatures(mentions, quotes)
    for start in range(0, len(mentions), _AT_ONCE):
        numbers = np.arange(start, min(start + _AT_ONCE, len(mentions)), dtype=np.int32)
        candidates = table[numbers]
        shares = context.antecedents(vectors, numbers, candidates, features.of(numbers, candidates))
        beliefs: list[Belief] = [{} for _ in numbers]
        for row, column in np.argwhere(shares[:, 1:] > _NEGLIGIBLE).tolist():
            beliefs[row][mentions[candidates[row, column]]] = float(shares[row, column + 1])
        yield from zip(mentions[start : start + _AT_ONCE], beliefs, strict=True)


def _by_chain(
    mention: Mention,
    antecedents: Belief,
    doubts: dict[Mention, Belief],
    chains: Chains,
    without: Chain | None = None,
) -> Belief:
    """Add up the antecedents of each chain. One that is in doubt passes its share on."""
    own, totals = chains[mention], defaultdict[Chain, float](float)
    for antecedent, share in antecedents.items():
        for meant, part in doubts.get(antecedent, {antecedent: 1.0}).items():
            totals[chains[meant]] += share * part
    barred = sum(totals.pop(c) for c in list(totals) if c is without or disagree(own, c))
    rest = 1.0 if own.is_named else max(1 - barred, _LEAST_REST)
    weighed = {chain: total * prominence(mention, chain) for chain, total in totals.items()}
    rest += sum(weighed.values()) - sum(totals.values())
    return {
        chain.mentions[0]: total / rest for chain, total in weighed.items() if total > _NEGLIGIBLE
    }


def _only_heads(chain: Chain, mention: Mention) -> bool:
    """A headline's "Regulator" draws "the regulator" away from the name that both mean."""
    is_anaphor = mention.form == "description" and mention.sentence.kind == "body"
    is_above = all(other.sentence.kind != "body" for other in chain.mentions)
    return is_anaphor and is_above and not chain.is_named


def _firmness(chain: Chain, antecedents: Belief, chains: Chains) -> float:
    """An "it" is no surer of its name than "the firm" through which it got it."""
    own = {other: share for other, share in antecedents.items() if chains[other] is chain}
    sure = sum(share * (1 if m.form == "name" else m.confidence) for m, share in own.items())
    return sure / sum(own.values()) if own else 1.0
