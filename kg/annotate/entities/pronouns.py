"""Chooses the antecedent of "he", "she", "it" and "they", by agreement and prominence."""

from collections.abc import Iterable
from math import log

from kg.annotate.entities.appositions import MentionAt
from kg.annotate.entities.evidence import is_deliberate
from kg.annotate.entities.lexicon import ORGANIZATION, OTHER, PERSON, PLACE, PRODUCT
from kg.annotate.entities.mentions import PRONOUNS, Mention
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.syntax import conjunct_head, subject_of
from kg.annotate.parse.words import Word
from kg.english import word_set
from kg.english.verbs import SPEECH

_BY_FUNCTION = {"nsubj": 1.2, "nsubjpass": 1.1, "dobj": 0.5, "poss": 0.4, "compound": -0.2}
_IMPERSONAL = word_set("seem appear turn happen")
_DONE_TO_THINGS = word_set("announce launch unveil deliver release build design introduce sign")
_DONE_TO_VEHICLES = word_set("board tow sail fly drive repair refuel moor land park")
_IT = {ORGANIZATION: 0.8, PRODUCT: 0.6, PLACE: -0.3, OTHER: -0.3}
_ARGUMENTS = ("dobj", "dative", "pobj")
_REACH = 3
"""Sentences."""


def prominence(mention: Mention) -> float:
    """Subjects, and things that the document keeps returning to, are likelier antecedents."""
    word = conjunct_head(mention.head)
    if word.dep == "appos" and word.head:
        word = word.head
    score = _BY_FUNCTION.get(word.dep, 0)
    if word.dep in ("nsubj", "nsubjpass") and word.head and word.head.head is None:
        score += 0.3
    return score + 0.35 * log(min(len(mention.chain.mentions), 20))


class Pronouns:
    def __init__(self, at: MentionAt, quotes: Quotes) -> None:
        self._at = at
        self._quotes = quotes

    def antecedent(
        self, pronoun: Mention, recent: Iterable[Mention], named: Iterable[Mention]
    ) -> Mention | None:
        """Return the likeliest of the earlier mentions, which come latest first."""
        person = PRONOUNS[pronoun.head.lower]
        if person == "it" and _is_impersonal(pronoun.head):
            return None
        is_human = person in ("he", "she")
        binders = self._binders(pronoun.head)
        best, best_score = None, -1.0
        for other in (*recent, *binders, *(named if is_human else ())):
            distance = pronoun.position - other.position
            if distance > _REACH and not is_human:
                continue
            agreement = _agreement(person, pronoun.head, other)
            if agreement is None or self.is_disjoint(pronoun, other):
                continue
            score = agreement + prominence(other) + binders.get(other, 0) - 0.9 * min(distance, 4)
            if score > best_score:
                best, best_score = other, score
        if best and is_human:
            best.chain.gender = person
            best.chain.vote(PERSON, 2)
        return best

    def is_disjoint(self, mention: Mention, other: Mention) -> bool:
        """In "Korvane sued it" and "its rival", the two cannot be one."""
        word = mention.head
        if other.position == mention.position and (
            other.head in mention.words or word in other.words
        ):
            return True
        if mention.form == "description" and self._is_under(word, other):
            return True
        if word.dep not in _ARGUMENTS or word.lower.endswith(("self", "selves")):
            return False
        verb = word.head.head if word.dep == "pobj" and word.head else word.head
        subject = subject_of(verb) if verb and verb.pos == "VERB" else None
        binder = self._at.get(subject) if subject else None
        return binder is not None and binder.chain is other.chain

    def _is_under(self, word: Word, other: Mention) -> bool:
        """In "Korvane beat Orr, which supplied the operator", the operator is a third party."""
        clause = word.head
        if word.dep != "dobj" or clause is None or clause.dep != "relcl" or clause.head is None:
            return False
        verb = clause.head.head
        subject = verb.child("nsubj") if verb and verb.lemma not in SPEECH else None
        binder = self._at.get(subject) if subject else None
        return binder is not None and binder.chain is other.chain and bool(word.child("compound"))

    def _binders(self, word: Word) -> dict[Mention, float]:
        """Return the subjects above a pronoun: "Korvane said it...", "Korvane sold its..."."""
        found: dict[Mention, float] = {}
        for verb in word.ancestors():
            subject = subject_of(verb) if verb.pos in ("VERB", "AUX") else None
            mention = self._at.get(_whole(subject)) if subject else None
            if mention is None or mention.head is word or mention in found:
                continue
            if mention.head.index > word.index and (found or mention.form == "pronoun"):
                continue
            if self._quotes.contains(word) == self._quotes.contains(mention.head):
                found[mention] = _binding(word, verb, mention) / (1 + len(found))
        return found


def _whole(subject: Word) -> Word:
    """Return the customers of "two of its customers"."""
    of = subject.child("prep") if subject.pos == "NUM" else None
    return (of.child("pobj") if of else None) or subject


def _binding(pronoun: Word, verb: Word, subject: Mention) -> float:
    """A firm that "said it would..." speaks of itself, and a subject has "its" own object."""
    if pronoun.dep == "nsubj" and verb.lemma in SPEECH and subject.chain.type == ORGANIZATION:
        return 1.2 if pronoun.head and pronoun.head.lemma == "be" else 3
    owned = pronoun.head if pronoun.dep == "poss" else None
    return 2 if owned and owned.dep == "dobj" and owned.head is verb else 1.2


def _agreement(person: str, word: Word, other: Mention) -> float | None:
    chain = other.chain
    if other.form == "pronoun" and PRONOUNS[other.head.lower] in ("i", "we"):
        return None
    if other.form == "pronoun" and PRONOUNS[other.head.lower] == person:
        return 0.6 if len(chain.mentions) > 1 or person != "it" else None
    if person in ("he", "she"):
        if other.is_plural or chain.gender not in ("", person):
            return None
        if chain.type == PERSON:
            return 2.5 + 0.5 * chain.is_named
        return -0.5 if other.form == "name" and chain.type != PLACE and not chain.sorts else None
    acts = word.dep == "nsubj" and is_deliberate(word)
    if person == "they":
        if other.is_plural:
            return 0.8 if chain.type in (PERSON, ORGANIZATION) else -1.0 * acts
        return 0.1 if chain.type == ORGANIZATION else None
    if other.is_plural or chain.type == PERSON:
        return None
    if word.dep == "nsubjpass" and word.head and word.head.lemma in _DONE_TO_THINGS:
        return {PRODUCT: 1.5, OTHER: 0.3}.get(chain.type, -1.5)
    if word.dep == "dobj" and word.head and word.head.lemma in _DONE_TO_VEHICLES:
        return {PRODUCT: 1.5, OTHER: 0.8}.get(chain.type, -1.5 if chain.sorts else 0.8)
    if acts:
        return {ORGANIZATION: 1.8, PLACE: 0.3}.get(chain.type, -0.8)
    return _IT[chain.type] + (0.3 * chain.is_named if word.dep == "poss" else 0)


def _is_impersonal(word: Word) -> bool:
    """Recognise the "it" of "it is unclear whether" and "it is expected that"."""
    verb = word.head
    if verb is None or word.dep not in ("nsubj", "nsubjpass"):
        return False
    clauses = [kid for kid in verb.kids("ccomp", "xcomp") if kid.index > verb.index]
    if word.dep == "nsubjpass":
        return any(clause.dep == "ccomp" for clause in clauses)
    if verb.lemma == "be" and (adjective := verb.child("acomp")):
        return bool(clauses or adjective.child("ccomp"))
    return verb.lemma in _IMPERSONAL or (verb.lemma == "be" and bool(clauses))
