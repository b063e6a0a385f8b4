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
from kg.english.happenings import DEED_AND_OUTCOME, FINAL

_SAME_STORY = 0.1
_SAME_SAYING = 0.4
_ALIKE, _SAME_WORDING = 0.2, 0.6
_ARTICLE_SENTENCES, _PASSAGE_SENTENCES = 100, 12
_STRONG = 0.55


def tell_one_story(a: Profile, b: Profile, likeness: float) -> bool:
    return likeness >= _SAME_STORY and not dates.are_of_different_times(a, b)


def may_corefer(pair: Pair, same_story: bool) -> bool:
    """Tell whether the pair is worth scoring."""
    _, _, one, other = pair
    if one.start == other.start and pair.a.key == pair.b.key:  # One verb, with a list of dates.
        return False
    if not (same_story or _have_a_party_in_common(pair) or _are_of_one_occasion(pair)):
        return False
    if _are_other_actions(one.word, other.word):
        return False
    if _are_in_other_passages(pair) and not _is_recalled(pair):
        return False
    return "say" not in (one.word.family, other.word.family) or _say_the_same(pair)


def _have_a_party_in_common(pair: Pair) -> bool:
    _, _, one, other = pair
    return not one.party_words.isdisjoint(other.party_words) and _share_a_party(
        pair, one.parties, other.parties
    )


def _are_of_one_occasion(pair: Pair) -> bool:
    """The same deed at one stated time, in documents about the same people or things."""
    a, b, one, other = pair
    return (
        dates.are_stated_alike(one, other)
        and mean_the_same(one.word, other.word)
        and cosine(a.names, b.names) >= _ALIKE
    )


def _say_the_same(pair: Pair) -> bool:
    _, _, one, other = pair
    # The words before "said" are the speaker's titles.
    shared = (one.gist.keys() & other.gist.keys()).difference(one.wording.left, other.wording.left)
    return (
        one.sentence is not other.sentence
        and len(shared) > 1
        and cosine(one.gist, other.gist) >= _SAME_SAYING
    )


def _are_in_other_passages(pair: Pair) -> bool:
    """A long report tells many stories, so being in one document says little from afar."""
    a, b, one, other = pair
    return (
        a.key == b.key
        and a.length > _ARTICLE_SENTENCES
        and abs(one.sentence.number - other.sentence.number) > _PASSAGE_SENTENCES
    )


def _is_recalled(pair: Pair) -> bool:
    _, _, one, other = pair
    if not mean_the_same(one.word, other.word):
        return False
    if not share_a_name(one.parties, other.parties):
        return cosine(one.gist, other.gist) >= _SAME_WORDING
    if is_restated(pair):
        return True
    if one.is_verb and other.is_verb and not _share_more_than_parties(pair):
        return False
    return cosine(one.gist, other.gist) >= _ALIKE


def _share_more_than_parties(pair: Pair) -> bool:
    """A sentence that tells no more than who did it, as "Drumm was convicted", needs no more."""
    _, _, one, other = pair
    ours, theirs = (m.gist.keys() - one.party_words - other.party_words for m in (one, other))
    return not (ours and theirs and ours.isdisjoint(theirs))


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
        return one.family != other.family and {one.family, other.family} not in DEED_AND_OUTCOME
    strengths = one.relations.get(other.lemma)
    return bool(strengths and strengths[Relation.OPPOSITE])


def is_restated(pair: Pair) -> bool:
    """Tell whether the same named parties do the same thing, with nothing to say otherwise."""
    _, _, one, other = pair
    if not mean_the_same(one.word, other.word) or one.word.family in ("say", "announce"):
        return False
    if _may_be_done_twice(pair):
        return False
    same_agent = share_a_name(one.agents, other.agents)
    same_patient = share_a_name(one.patients, other.patients)
    if same_agent and same_patient:
        return True
    if not one.word.family or not dates.are_together(one, other):
        return False
    same_thing = any(x.words & y.words for x in one.patients for y in other.patients)
    return same_patient or (same_thing and _share_a_party(pair, one.agents, other.agents))


def _may_be_done_twice(pair: Pair) -> bool:
    """Within one text the same people sign, meet and order many things, so names are not enough."""
    a, b, one, other = pair
    if a.key != b.key or a.is_note or one.word.family in FINAL:
        return False
    if one.sentence.is_headline or other.sentence.is_headline:
        return False
    ours, theirs = one.wording.modifiers, other.wording.modifiers
    if ours and theirs and ours.isdisjoint(theirs):  # The morning session, the evening session.
        return True
    return not dates.agreement(one, other) and cosine(one.gist, other.gist) < _SAME_WORDING


def _share_a_party(pair: Pair, ours: Sequence[Party], theirs: Sequence[Party]) -> bool:
    """Where the dates agree, "a Comet ferry" is as good as "the Comet"."""
    return share_a_name(ours, theirs) or (
        dates.are_together(pair.one, pair.other)
        and any(
            len(both := x.words & y.words) > 1 or not both.isdisjoint(x.name | y.name)
            for x in ours
            for y in theirs
        )
    )
