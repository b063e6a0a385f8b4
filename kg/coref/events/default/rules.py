"""What ECB+ cannot teach: there, like words in like articles nearly always name one event.

A user's documents hold the same verb with other parties, the same parties with another verb, and
one speaker who says many things.
"""

from collections.abc import Sequence

from kg.coref.events.default import dates
from kg.coref.events.default.lexicon import Relation, Word
from kg.coref.events.default.parties import Party, share_a_name
from kg.coref.events.default.profile import Pair, Profile
from kg.coref.events.default.terms import cosine

_SAME_STORY = 0.1
_SAME_SAYING = 0.35
_ALIKE = 0.2
_DOUBT = 1.2
_STRONG = 0.55
_ARTICLE_SENTENCES = 100
_PASSAGE_SENTENCES = 12
_SAME_WORDING = 0.6
_DEED_AND_OUTCOME = ({"kill", "die"}, {"burn", "destroy"})
"""Families that can tell one event from its two sides."""


def tell_one_story(a: Profile, b: Profile, likeness: float) -> bool:
    return likeness >= _SAME_STORY and not dates.are_of_different_times(a, b)


def may_corefer(pair: Pair, same_story: bool) -> bool:
    """Tell whether the pair is worth scoring."""
    _, _, one, other = pair
    if not same_story and (
        one.party_words.isdisjoint(other.party_words)
        or not _share_a_party(pair, one.parties, other.parties)
    ):
        return False
    if _are_other_actions(one.word, other.word):
        return False
    if _are_in_other_passages(pair) and not _is_recalled(pair):
        return False
    if "say" in (one.word.family, other.word.family):
        return one.sentence is not other.sentence and cosine(one.gist, other.gist) >= _SAME_SAYING
    if one.is_news and other.is_news:
        return True
    return mean_the_same(one.word, other.word) or not one.nearby.keys().isdisjoint(other.nearby)


def _are_in_other_passages(pair: Pair) -> bool:
    """A long report tells many stories, so being in one document says little from afar."""
    a, b, one, other = pair
    return (
        a.key == b.key
        and a.mentions[-1].sentence.number > _ARTICLE_SENTENCES
        and abs(one.sentence.number - other.sentence.number) > _PASSAGE_SENTENCES
    )


def _is_recalled(pair: Pair) -> bool:
    _, _, one, other = pair
    if not mean_the_same(one.word, other.word):
        return False
    if not share_a_name(one.parties, other.parties):
        return cosine(one.gist, other.gist) >= _SAME_WORDING
    return is_restated(pair) or cosine(one.gist, other.gist) >= _ALIKE


def doubt(pair: Pair) -> float:
    """Return how far to lower the log-odds for want of evidence in the two sentences.

    ECB+ labels only sentences on a story's main event, where a shared word is evidence enough.
    """
    _, _, one, other = pair
    total = _DOUBT if _have_unlike_patients(pair) else 0.0
    if one.is_plural != other.is_plural:
        total += _DOUBT / 2
    if cosine(one.nearby, other.nearby) < _ALIKE and cosine(one.gist, other.gist) < _ALIKE:
        total += _DOUBT * (2 - one.is_news - other.is_news)
    return total


def _have_unlike_patients(pair: Pair) -> bool:
    ours, theirs = pair.one.patients, pair.other.patients
    return (pair.one.is_verb and pair.other.is_verb and bool(ours and theirs)) and not any(
        x.words & y.words or x.resembles(y) for x in ours for y in theirs
    )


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
        return one.family != other.family and {one.family, other.family} not in _DEED_AND_OUTCOME
    strengths = one.relations.get(other.lemma)
    return bool(strengths and strengths[Relation.OPPOSITE])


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
    return same_patient or (same_thing and _share_a_party(pair, one.agents, other.agents))


def _share_a_party(pair: Pair, ours: Sequence[Party], theirs: Sequence[Party]) -> bool:
    """Where the dates agree, "a Comet ferry" is as good as "the Comet"."""
    return share_a_name(ours, theirs) or (
        dates.are_together(pair.one, pair.other)
        and any(len(x.words & y.words) > 1 for x in ours for y in theirs)
    )
