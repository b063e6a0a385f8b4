"""Where a timeline's roles differ from PropBank's, which the heads have learnt."""

from collections.abc import Iterator

from kg.annotate.parse.syntax import conjunct_head, is_passive, is_relative, subject_of
from kg.annotate.parse.words import Word
from kg.annotate.roles.arguments import SURE, Argument
from kg.annotate.roles.referents import Referents
from kg.english.nouns import DELEGATES

_LOCATIVE = ("in", "at", "near")
_PARTIES = ("PERSON", "ORGANIZATION")
_PRINCIPALS = ("ORGANIZATION", "PLACE")
_CONFIDENCE = 0.7


def in_plain_roles(arguments: list[Argument], event: Word) -> Iterator[Argument]:
    """Beside an object, the Brek of "discussed it with Brek" is an ARG2. A subject is none."""
    has_object = any(role == "ARG1" and word.dep == "dobj" for role, word, _ in arguments)
    subject, thing = event.child("nsubj"), event.child("dobj")
    # To PropBank, whoever replaces someone is the one acted on.
    is_turned = subject and thing and not has_object and all(a.role != "ARG0" for a in arguments)
    sufferer = subject_of(event) if is_passive(event) else thing if is_turned else None
    for argument in arguments:
        word = conjunct_head(argument.word)
        is_other = word.head is not None and word.head.lower in ("with", "to", "from")
        if argument.role == "ARG0" and _is_outsider(word, event):
            continue
        is_object = word.head is event and word.dep in ("dobj", "dative")
        is_addressee = is_object and argument.role == "ARG0" and _acts(subject, arguments)
        if is_addressee or (has_object and is_other and argument.role == "ARG1"):
            yield argument._replace(role="ARG2")
        elif word is subject and (argument.role == "ARG2" or is_turned):
            yield argument._replace(role="ARG0")
        elif word is sufferer and (argument.role == "ARG0" or is_turned):
            yield argument._replace(role="ARG1")
        else:
            yield argument


def _acts(subject: Word | None, arguments: list[Argument]) -> bool:
    return any(role == "ARG0" and word is subject for role, word, _ in arguments)


def with_shared_subject(arguments: list[Argument], event: Word) -> list[Argument]:
    """In "Holt said Orr was lying and filed a suit", the statement has Holt file it. So must we."""
    first = conjunct_head(event)
    subject = first.child("nsubj") if first is not event and first.child("ccomp") else None
    is_parallel = event.tag == first.tag == "VBD" and not event.child("nsubj", "nsubjpass")
    if subject is None or not is_parallel or _acts(subject, arguments) or not event.child("dobj"):
        return arguments
    others = [argument for argument in arguments if argument.role != "ARG0"]
    return [*others, Argument("ARG0", subject, _CONFIDENCE)]


def _is_outsider(word: Word, event: Word) -> bool:
    """In "Teague said that the Mayor signed", the verb has a subject, and it is not Teague."""
    subject = event.child("nsubj")
    is_whole = subject is not None and not is_relative(subject) and event.dep == "ccomp"
    return is_whole and event not in word.ancestors()


def places(event: Word, referents: Referents) -> Iterator[Argument]:
    """To PropBank, the Leeds of "opened a shop in Leeds" is only part of what is opened."""
    for holder in (event, *event.kids("dobj", "advmod")):
        signs = ("to",) if holder in event.kids("advmod") else _LOCATIVE  # "went back to Leeds"
        for preposition in holder.kids("prep"):
            for noun in preposition.kids("pobj") if preposition.lower in signs else ():
                if any(m.type == "PLACE" and m.form == "name" for m in referents.at(noun)):
                    yield Argument("PLACE", noun, _CONFIDENCE)


def opponents(event: Word, referents: Referents) -> Iterator[Argument]:
    """To PropBank, the Stane of "won an order against Stane" is only part of what is won."""
    holders = [event, *event.kids("dobj")]
    # The parser hangs the "from Orr" of "won an order for ships from Orr" on the ships.
    holders += [noun for held in holders[1:] for kid in held.kids("prep") for noun in kid.children]
    for holder in holders:
        against = [kid for kid in holder.kids("prep") if kid.lower in ("against", "from")]
        for noun in (noun for preposition in against for noun in preposition.kids("pobj")):
            if _is_named_party(noun, referents):
                yield Argument("ARG2", noun, SURE)


def owners(arguments: list[Argument], referents: Referents) -> Iterator[Argument]:
    """What is done to Holt's complaint or to Korvane's office bears on its owner."""
    for role, word, _ in arguments:
        is_object = role == "ARG1" and word.dep in ("dobj", "nsubjpass")
        for owner in word.kids("poss") if is_object else ():
            if _is_named_party(owner, referents):
                yield Argument("ARG2", owner, SURE)


def principals(arguments: list[Argument], referents: Referents) -> Iterator[Argument]:
    """What Korvane's board or an official of Korvane does, Korvane does."""
    for role, word, _ in arguments:
        if role != "ARG0" or word.lemma not in DELEGATES:
            continue
        links = [kid for kid in word.kids("prep") if kid.lower in ("of", "from", "for")]
        for body in (*word.kids("poss", "compound"), *(n for k in links for n in k.kids("pobj"))):
            if any(m.type in _PRINCIPALS and m.form == "name" for m in referents.at(body)):
                yield Argument("ARG0", body, SURE)


def _is_named_party(word: Word, referents: Referents) -> bool:
    return any(m.type in _PARTIES and referents.is_named(m) for m in referents.at(word))
