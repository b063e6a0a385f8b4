"""Reads a predicate's PropBank arguments off the parse."""

from collections.abc import Iterator

from kg.annotate.parse.syntax import antecedent, conjunct_head, is_passive, subject_of
from kg.annotate.parse.words import Word
from kg.annotate.roles.referents import Referents
from kg.english import word_set
from kg.english.verbs import ACCUSING, CLEARING, LIGHT, SPEECH, UNACCUSATIVE, UNDERGOING

Argument = tuple[str, Word]

_LOCATIVE = word_set("in at near outside inside across on off")
_AMOUNTS = word_set("PERCENT MONEY QUANTITY CARDINAL")
_INSTEAD_OF_OBJECT = word_set("with for on against about into over upon")
_BESIDE_OBJECT = word_set("to from with")
_OF_NOUN = {
    **dict.fromkeys(("by", "between", "among", "from"), "ARG0"),
    **dict.fromkeys(("of", "with", "against", "for", "into", "over"), "ARG1"),
    "to": "ARG2",
}
_SUPPORTING = LIGHT | UNDERGOING | word_set("admit commit")
_ANSWERING = word_set("reject dismiss accept approve oppose block welcome")
"""Their object is someone else's doing: "rejected an offer"."""
_JUDGING = ACCUSING | CLEARING
_HAPPENS_TO = UNACCUSATIVE | word_set(
    """death arrest arrival bankruptcy failure closure growth appointment election dismissal
    conviction murder trial birth defeat removal recovery bailout rescue demise"""
)
"""Nouns whose possessor undergoes them."""


def arguments(word: Word, referents: Referents) -> list[Argument]:
    if word.pos in ("VERB", "AUX"):
        found = [*_of_verb(word), *_prepositional(word)]
    elif word.pos == "ADJ":
        subject = word.head if word.dep == "amod" else subject_of(word)
        found = [("ARG1", subject)] if subject else []
    else:
        found = list(_of_noun(word, referents))
    return [*found, *_places(word, referents)]


def _objects(word: Word) -> Iterator[tuple[str, Word]]:
    for preposition in word.kids("prep", "agent", "dative"):
        for noun in preposition.kids("pobj"):
            yield preposition.lower, antecedent(noun)


def _of_verb(verb: Word) -> Iterator[Argument]:
    subject = subject_of(verb)
    objects = [antecedent(word) for word in verb.kids("dobj")] or _understood_objects(verb, subject)
    if is_passive(verb):
        subject_role = "ARG2" if objects else "ARG1"
    elif verb.lemma in UNACCUSATIVE and not _acts_on_something(verb, objects):
        subject_role, objects = "ARG1", []
    elif verb.lemma in SPEECH and not verb.child("nsubj") and verb.dep == "ROOT" and objects:
        subject, subject_role, objects = objects[0], "ARG0", []  # "...," said Venmark.
    else:
        subject_role = "ARG0"
    if subject:
        yield subject_role, subject
    object_role = "ARG2" if verb.lemma == "tell" else "ARG1"
    yield from ((object_role, word) for word in objects)
    yield from (("ARG2", word) for word in verb.kids("dative", "attr", "oprd"))


def _acts_on_something(verb: Word, objects: list[Word]) -> bool:
    if verb.child("xcomp") and verb.lemma in LIGHT:
        return True
    return any(word.entity not in _AMOUNTS and word.lemma != "point" for word in objects)


def _understood_objects(verb: Word, subject: Word | None) -> list[Word]:
    """Return "pit" for "the pit it closed", and for "opened and closed the pit"."""
    if verb.child("ccomp", "xcomp") or is_passive(verb):
        return []
    second = verb.child("conj")
    if second and second.index == verb.index + 2:
        return second.kids("dobj")
    while verb.dep == "xcomp" and verb.head:
        verb = verb.head
    is_gap = verb.dep == "relcl" and verb.child("nsubj") and subject is not verb.head
    is_adjunct = any(kid.tag == "WRB" or kid.dep == "prep" for kid in verb.children[:1])
    return [verb.head] if verb.head and is_gap and not is_adjunct else []


def _prepositional(verb: Word) -> Iterator[Argument]:
    passive = is_passive(verb)
    has_object = passive or verb.child("dobj", "ccomp", "xcomp") or verb.lemma in UNACCUSATIVE
    for preposition, noun in _objects(verb):
        if preposition == "by" and passive:
            yield "ARG0", noun
        elif not has_object and preposition in _INSTEAD_OF_OBJECT:
            yield "ARG1", noun
        elif preposition in _BESIDE_OBJECT:
            yield "ARG2", noun


def _of_noun(noun: Word, referents: Referents) -> Iterator[Argument]:
    found = [
        (_OF_NOUN[preposition], word)
        for preposition, word in _objects(noun)
        if preposition in _OF_NOUN and (preposition != "from" or _is_agent(word, referents))
    ]
    has_object = any(preposition == "of" for preposition, _ in _objects(noun))
    for word in noun.kids("poss", "compound", "nmod", "nummod"):
        mention = referents.at(word)
        if mention and (word.dep == "poss" or mention.type != "PLACE") and word.entity != "NORP":
            undergoes = mention.type == "PRODUCT" or noun.lemma in _HAPPENS_TO
            found.append(("ARG1" if undergoes and not has_object else "ARG0", word))
    yield from found
    if all(role != "ARG0" for role, _ in found):
        yield from _of_supporting_verb(noun)


def _is_agent(word: Word, referents: Referents) -> bool:
    mention = referents.at(word)
    return mention is not None and mention.type in ("PERSON", "ORGANIZATION")


def _of_supporting_verb(noun: Word) -> Iterator[Argument]:
    """Find the bidder in "Korvane made a bid" and "Korvane said in a statement"."""
    noun = conjunct_head(noun)
    verb, article = noun.head, noun.child("det")
    is_new = article is not None and article.lower in ("a", "an", "any")
    if noun.dep == "pobj" and verb and verb.head and verb.head.lemma in _JUDGING:
        accused = subject_of(verb.head) if is_passive(verb.head) else verb.head.child("dobj")
        yield from [("ARG0", accused)] if accused and verb.lower in ("of", "with", "for") else []
        return
    if noun.dep == "pobj" and verb and verb.lower in ("in", "on", "with"):
        verb = verb.head if is_new or not article else None
    elif noun.dep != "dobj" or not verb or not (is_new or verb.lemma in _SUPPORTING):
        return
    if verb and verb.lemma in _ANSWERING:
        return
    is_active = verb and verb.pos in ("VERB", "AUX") and not is_passive(verb)
    if verb and is_active and (subject := subject_of(verb)):
        yield "ARG1" if verb.lemma in UNDERGOING else "ARG0", subject


def _places(word: Word, referents: Referents) -> Iterator[Argument]:
    for holder in (word, *word.kids("dobj")):
        for preposition, noun in _objects(holder):
            mention = referents.at(noun)
            if preposition in _LOCATIVE and mention and mention.type == "PLACE":
                yield "PLACE", noun
