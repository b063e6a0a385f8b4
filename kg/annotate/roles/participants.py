"""Decides an event's participants, from the parse and from the encoder's scores."""

from collections.abc import Iterator, Mapping

from kg.annotate.parse.syntax import antecedent, conjuncts
from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.roles.arguments import Argument, arguments
from kg.annotate.roles.referents import Referents
from kg.english import word_set
from kg.model import Participant

WordScores = Mapping[int, Mapping[str, float]]
"""By the offset of a word, the probability that it heads each argument."""

_ROLES = ("ARG0", "ARG1", "ARG2", "PLACE")
_PARSE_WEIGHT = 0.3
_THRESHOLD = 0.5
_SECOND_THRESHOLD = 0.9
_UNOPPOSED = ("ARG0", "ARG1")
_PORTIONS = word_set(
    """some many most all each both several none one half number pair couple dozen score hundred
    thousand million total fleet batch version model variant"""
)


def find_arguments(
    word: Word, scores: WordScores | None, referents: Referents, index: WordIndex
) -> list[Argument]:
    """Return the words that head a predicate's arguments, each under its likeliest role."""
    parsed = arguments(word, referents)
    if scores is None:
        return parsed
    support: dict[Argument, float] = dict.fromkeys(parsed, _PARSE_WEIGHT)
    for offset, by_role in scores.items():
        likely = [role for role in _ROLES if by_role.get(role, 0) >= _THRESHOLD - _PARSE_WEIGHT]
        for head in map(antecedent, index.within(offset, offset + 1) if likely else ()):
            for role in likely:
                support[role, head] = support.get((role, head), 0) + by_role[role]
    for patient in word.kids("nsubjpass"):
        support.pop(("ARG0", patient), None)
    best: dict[Word, str] = {}
    for (role, head), score in sorted(support.items(), key=lambda item: -item[1]):
        # A role has one filler, unless the encoder and the parse agree on another.
        if score >= (_SECOND_THRESHOLD if role in best.values() else _THRESHOLD):
            best.setdefault(head, role)
    filled = set(best.values())
    for role, head in parsed:  # Where the encoder sees no one in a role, the parse stands.
        if role not in filled and (role in _UNOPPOSED or word.pos == "NOUN"):
            best.setdefault(head, role)
    return [(role, head) for head, role in best.items()]


def participants(event: Word, found: list[Argument], referents: Referents) -> list[Participant]:
    """Return one participant for each entity that an argument stands for."""
    by_chain: dict[tuple[str, int], Participant] = {}
    for role, head in found:
        is_modifier = head.dep in ("compound", "amod") and referents.at(head) is None
        for word in _members(head.head if is_modifier and head.head else head):
            mention = referents.at(word)
            if mention and word is not event:
                is_place = mention.type == "PLACE" and role != "ARG2" and _is_locative(word)
                settled = "PLACE" if is_place else role
                by_chain.setdefault((settled, mention.chain), Participant(settled, mention.id))
    return sorted(by_chain.values(), key=lambda participant: participant.role)


def _is_locative(word: Word) -> bool:
    return word.dep == "pobj" and word.head is not None and word.head.lower in ("in", "at", "from")


def _members(head: Word) -> Iterator[Word]:
    """Yield each conjunct, and the whole where the argument is a part: "six of the ferries"."""
    for word in conjuncts(head):
        of = word.child("prep")
        whole = of.child("pobj") if of and of.lower == "of" else None
        if whole and (word.pos == "NUM" or word.lemma in _PORTIONS):
            yield from conjuncts(antecedent(whole))
        elif word.pos not in ("VERB", "AUX") or word is head:
            yield word
