"""What "the President" and "the Court" mean, which the model is too near-sighted to tell."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kg.annotate.entities.chains import Chain, Chains, title_of
from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.types import PERSON
from kg.english.nouns import COURTS, DEPUTIES, OFFICES

_NEAR = 40
"""Sentences, within which the holder of an office is remembered."""
_OPENING = 30
"""Sentences, within which a court gives its own name."""
_OFTEN = 3
_DOMINANCE = 3


def join_titles(mentions: Sequence[Mention], chains: Chains) -> set[Mention]:
    """Join what is plain, and return the mentions that the model must leave as they are."""
    return _join_offices(mentions, chains) | _join_own_court(mentions, chains)


def _join_offices(mentions: Sequence[Mention], chains: Chains) -> set[Mention]:
    """Offices change hands, so "the President" is whoever has lately been given that title."""
    holders: dict[str, list[Mention]] = defaultdict(list)
    for name in mentions:
        if name.form == "name" and chains[name].type == PERSON and _has_whole_title(name):
            holders[title_of(name)].append(name)
    settled = set()
    for mention in mentions:
        named = holders.get(mention.head.lower) if _is_bare(mention, ("the",)) else None
        if not named or chains[mention].is_named:
            continue
        near = Counter(chains[n] for n in named if 0 <= mention.position - n.position <= _NEAR)
        has_changed_hands = len({chains[name] for name in named}) > 1
        if mention.head.text.istitle() and (holder := _dominant(near)):
            chains.merge(holder.mentions[0], mention)
        elif has_changed_hands and not near:
            settled.add(mention)
    return settled


def _dominant(counts: Counter[Chain]) -> Chain | None:
    ranked = counts.most_common(2)
    is_clear = len(ranked) == 1 or (ranked and ranked[0][1] >= _DOMINANCE * ranked[1][1])
    return ranked[0][0] if is_clear else None


def _has_whole_title(name: Mention) -> bool:
    before = name.neighbour(-2)
    is_lesser = before is not None and before.lower in DEPUTIES | {"former", "-"}
    return title_of(name) in OFFICES and not is_lesser


def _join_own_court(mentions: Sequence[Mention], chains: Chains) -> set[Mention]:
    """Among several courts, "the Court" is the one that writes: the first named, or none named."""
    bare = [m for m in mentions if m.head.text in COURTS and _is_bare(m, ("the", "this"))]
    courts: dict[Chain, Mention] = {}
    for name in mentions:
        if name.form == "name" and any(word.text.title() in COURTS for word in name.words):
            courts.setdefault(chains[name], name)
    if len(courts) < 2 or len(bare) < _OFTEN or any(chains[m].is_named for m in bare):
        return set()
    before = [name for name in courts.values() if name.head.start < bare[0].head.start]
    is_named = len(before) == 1 and before[0].position < _OPENING
    for mention in bare:
        chains.merge(before[0] if is_named else bare[0], mention)
    return set() if is_named else set(bare)


def _is_bare(mention: Mention, articles: tuple[str, ...]) -> bool:
    words = mention.words
    is_short = mention.form == "description" and len(words) == 2 and words[0].lower in articles
    return is_short and mention.head.dep not in ("attr", "appos")
