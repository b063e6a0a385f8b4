"""What the heads cannot see of a whole chain: how well it fits a mention, or that it cannot."""

from kg.annotate.entities.chains import DECISIVE, Chain, title_of
from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.types import ORGANIZATION, OTHER, PERSON, PLACE, PRODUCT
from kg.english.nouns import ANY_BODY, BODIES, DEPUTIES, GOVERNMENTS, type_of_noun

_OTHER_THINGS = {
    *((own, PLACE) for own in (ORGANIZATION, PRODUCT)),
    *((PLACE, named) for named in (ORGANIZATION, PRODUCT)),
    (PRODUCT, ORGANIZATION),
}
"""The types of a description and of a name that it cannot mean."""
_MOST_COUNTED = 50
_FITTING_TYPE = 4.0
"""Tuned on the first half of TNE's development split."""


def prominence(mention: Mention, chain: Chain) -> float:
    """Return a factor for the odds: "the company" is likeliest the one that the text is about."""
    if mention.pronoun == "they":
        return _FITTING_TYPE if chain.mentions[0].members else 1.0
    is_bare = mention.form == "description" and [w.lower for w in mention.words[:-1]] == ["the"]
    if not (is_bare and chain.is_named and mention.type == chain.type):
        return 1.0
    names = [other for other in chain.mentions[:_MOST_COUNTED] if other.form == "name"]
    if not any(_may_describe(mention.head.lemma, name) for name in names):
        return 1.0
    return _FITTING_TYPE * max(sum(name.head.start < mention.head.start for name in names), 1)


def _may_describe(noun: str, name: Mention) -> bool:
    """Any firm is "the company", but few people are "the President", and few bodies "the court"."""
    kind, words = type_of_noun(noun), {word.lower for word in name.words}
    if kind in (PERSON, PLACE):
        return title_of(name) == noun
    if noun in BODIES:
        return noun in words or (noun in ANY_BODY and not BODIES.isdisjoint(words))
    return BODIES.isdisjoint(words)


def disagree(own: Chain, other: Chain) -> bool:
    if own.is_named and (other.is_named or other.mentions[0].form == "list"):
        return True  # Only their spelling joins two names.
    if (own.is_closed and other.is_named) or (own.is_named and other.is_closed):
        return True
    if _differ_in_number(own.mentions[0], other.mentions[0]):
        return True
    if _is_deputy(own, other) or (other.is_named and _is_another(own.mentions[0], other)):
        return True
    if not other.is_named and len({_owner(own), _owner(other)} - {None}) > 1:
        return True  # "The club's members" are not "the union's members".
    if own.gender and other.gender and own.gender != other.gender:
        return True
    if other.is_named and (own.type, other.type) in _OTHER_THINGS:
        return True
    return _is_no_person(own, other) or _is_no_person(other, own)


def _is_another(described: Mention, named: Chain) -> bool:
    """Neither "the courts" nor "the Supreme Court" is the High Court."""
    if described.form != "description" or described.type not in (PERSON, ORGANIZATION):
        return False
    names = [mention for mention in named.mentions[:_MOST_COUNTED] if mention.form == "name"]
    words = {word.lower for name in names for word in name.words}
    if described.head.tag in ("NNS", "NNPS") and described.type == named.type:
        if named.type == PERSON or described.head.lemma in BODIES:
            return described.head.lower not in words
        return not any(word.endswith("s") for word in words)
    if described.head.text in GOVERNMENTS:
        return described.head.text in words
    marks = {word.lower for word in described.words[1:-1] if word.text.istitle()}
    is_namesake = described.head.lower in words and described.head.text.istitle()
    return is_namesake and not marks <= words


def _differ_in_number(one: Mention, other: Mention) -> bool:
    are_alike = one.form == other.form == "description" and one.head.lemma == other.head.lemma
    return are_alike and one.type in (PERSON, ORGANIZATION) and one.is_plural != other.is_plural


def _is_deputy(own: Chain, other: Chain) -> bool:
    """Recognise "the Vice President" beside "the President"."""
    title = own.mentions[0]
    if len(title.words) < 2 or title.words[-2].lower not in DEPUTIES or own.is_named:
        return False
    plain = ["the", title.head.lower]
    return any([w.lower for w in m.words] == plain for m in other.mentions[:_MOST_COUNTED])


def _owner(chain: Chain) -> str | None:
    for mention in chain.mentions[:_MOST_COUNTED]:
        of = [kid for kid in mention.head.kids("prep") if kid.lower == "of"]
        for owner in [*mention.head.kids("poss"), *(noun for kid in of for noun in kid.children)]:
            if owner.pos == "NOUN":
                return owner.lemma
    return None


def _is_no_person(thing: Chain, person: Chain) -> bool:
    if person.type != PERSON or thing.type == PERSON:
        return False
    if thing.mentions[0].pronoun == "it":
        return bool(person.gender)
    # A person's name is easily taken for a firm's, and the other way round.
    is_plain = not thing.is_named or thing.votes.get(ORGANIZATION, 0) >= DECISIVE
    is_sure = bool(person.gender) or not person.is_named
    return thing.type == PLACE or (thing.type != OTHER and is_plain and is_sure)
