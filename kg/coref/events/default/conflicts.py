"""What speaks against two mentions being one event: plainly, or probably."""

from collections.abc import Collection, Sequence

from kg.coref import figures
from kg.coref.events.default import dates
from kg.coref.events.default.parties import Party, share_a_name
from kg.coref.events.default.profile import Pair, Profile
from kg.coref.events.default.rules import mean_the_same
from kg.coref.events.default.terms import cosine
from kg.english.happenings import FLUCTUATING, MUTUAL

_SLIGHT, _GRAVE = 1.0, 9.0
_SAME_CLAIM = 0.3


def veto(pair: Pair) -> str | None:
    """Return why no chain may hold both mentions, if that is so."""
    if dates.are_news_of_two_days(pair):
        return "the dates differ"
    if _name_other_parties(pair):
        return "the parties differ"
    if _count_other_things(pair):
        return "the figures differ"
    return "one is a repeat of the other" if _is_done_again(pair) else None


def doubt(pair: Pair) -> float:
    """Return how far to lower the log-odds."""
    one, other = pair.one, pair.other
    if _are_swapped(pair) or _denies_something_else(pair) or _go_elsewhere(pair):
        return _GRAVE
    if not (
        _names_clash(one.agents, other.agents, pair)
        or _names_clash(one.patients, other.patients, pair)
        or (_are_strangers(one.others, pair.b) and _are_strangers(other.others, pair.a))
        or _are_other_things(pair)
        or _have_own_labels(pair)
    ):
        return 0.0
    return _GRAVE if pair.a.is_note and pair.b.is_note else _SLIGHT


def _count_other_things(pair: Pair) -> bool:
    """Other figures are another event, unless two sources give them for one time: a dispute."""
    a, b, one, other = pair
    if not figures.differ(one.figures, other.figures):
        return False
    if a.key == b.key:
        return not (one.sentence.is_headline or other.sentence.is_headline)
    if one.word.family in FLUCTUATING:
        return dates.agreement(one, other) < 1
    is_one_story = not (a.is_note or b.is_note or dates.are_of_different_times(a, b))
    return not (is_one_story or dates.are_together(one, other))


def _go_elsewhere(pair: Pair) -> bool:
    """One text does not send a journey to two places, or a letter to two people."""
    a, b, one, other = pair
    are_verbs = one.is_verb and other.is_verb
    return a.key == b.key and are_verbs and _names_clash(one.others, other.others, pair)


def _is_done_again(pair: Pair) -> bool:
    a, b, one, other = pair
    first, second = (one, other) if one.start < other.start else (other, one)
    return (
        a.key == b.key
        and second.wording.is_repeat
        and not (first.wording.is_repeat or first.sentence.is_headline)
    )


def _denies_something_else(pair: Pair) -> bool:
    """A denial must be of this very deed: "met nobody there" denies no other meeting."""
    _, _, one, other = pair
    if (one.factuality == "denied") == (other.factuality == "denied"):
        return False
    if not mean_the_same(one.word, other.word):
        return True
    same_thing = any(x.words & y.words for x in one.patients for y in other.patients)
    return not same_thing and cosine(one.gist, other.gist) < _SAME_CLAIM


def _name_other_parties(pair: Pair) -> bool:
    one, other = pair.one, pair.other
    # Capitals blur the names in a headline, and the roles of a noun are often guessed.
    if not all(mention.is_verb and not mention.sentence.is_headline for mention in (one, other)):
        return False
    return _are_swapped(pair) or any(
        _names_clash(ours, theirs, pair) and _is_no_variant(ours, theirs, pair)
        for ours, theirs in ((one.agents, other.agents), (one.patients, other.patients))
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
    count_alike = not pair.one.figures.keys().isdisjoint(pair.other.figures)
    if count_alike or any(x.resembles(y) for x in ours for y in theirs):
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
        one.word.family not in MUTUAL
        and share_a_name(one.agents, other.patients)
        and share_a_name(one.patients, other.agents)
        and not share_a_name(one.agents, other.agents)
    )
