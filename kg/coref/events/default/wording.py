"""The words right around a mention, which tell "the morning session" from "another session"."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from kg.coref.events.default.terms import Terms, unit_terms
from kg.coref.events.words import Words, head_lemma
from kg.english.happenings import DEFINITE, IDIOMS, INDEFINITE, NOUN_SENSES, REPEATING
from kg.model import EventMention

_WINDOW = 8
_CLOSE = 4
_FADING = 0.87
_MODIFIER_TAGS = frozenset({"NOUN", "PROPN", "ADJ", "NUM"})


@dataclass(frozen=True, slots=True)
class Wording:
    sense: str
    """Its lemma, or the word for what it means there: "lay off" for "cut 150 jobs"."""
    phrase: frozenset[str]
    """The lemmas of the mention itself."""
    left: tuple[str, ...]
    """The nearest lemmas, outwards."""
    right: tuple[str, ...]
    before: Terms
    """The terms on that side; the nearer, the heavier."""
    after: Terms
    nearby: Terms
    """Those on both sides."""
    modifiers: frozenset[str]
    """The terms between a noun and its determiner."""
    is_definite: bool
    is_indefinite: bool
    is_repeat: bool
    """Whether "again", "another" or the like stands by it."""


def wording_of(
    event: EventMention,
    sentence: range,
    words: Words,
    term_at: Sequence[str],
    rarity: Callable[[str], float],
    objects: Sequence[str],
) -> Wording:
    def weigh(places: Iterable[int]) -> dict[str, float]:
        weights: dict[str, float] = {}
        for distance, place in enumerate(places):
            if term := term_at[place]:
                weights.setdefault(term, rarity(term) * _FADING**distance)
        return weights

    own, lemmas = words.of(event), words.lemmas
    leftwards = range(sentence.start, own.start)[::-1][:_WINDOW]
    rightwards = range(own.stop, sentence.stop)[:_WINDOW]
    before, after = weigh(leftwards), weigh(rightwards)
    left, right = (tuple(lemmas[p] for p in side[:_CLOSE]) for side in (leftwards, rightwards))
    modifiers, determiner = _noun_phrase(leftwards, words) if event.pos == "NOUN" else ([], "")
    return Wording(
        sense=_sense(event, [*lemmas[own.start + 1 : own.stop], *right, *objects]),
        phrase=frozenset(lemmas[own.start : own.stop]),
        left=left,
        right=right,
        before=unit_terms(before),
        after=unit_terms(after),
        nearby=unit_terms(after | before),
        modifiers=frozenset(modifiers),
        is_definite=determiner in DEFINITE,
        is_indefinite=determiner in INDEFINITE,
        is_repeat=not REPEATING.isdisjoint([*left[:1], *modifiers]) or "again" in right,
    )


def _noun_phrase(leftwards: range, words: Words) -> tuple[list[str], str]:
    """Return a noun's modifiers, and the word before them."""
    modifiers: list[str] = []
    for place in leftwards:
        if words.tags[place] in _MODIFIER_TAGS:
            modifiers.append(words.lemmas[place])
        elif words.lemmas[place] != "-":
            return modifiers, words.texts[place].lower()
    return modifiers, ""


def _sense(event: EventMention, others: Sequence[str]) -> str:
    lemma = head_lemma(event)
    if event.pos == "NOUN":
        return NOUN_SENSES.get(lemma, lemma)
    return next((IDIOMS[lemma, word] for word in others if (lemma, word) in IDIOMS), lemma)
