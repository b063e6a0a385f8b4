"""Other names that a document gives a party, in brackets or in so many words."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from kg.annotate.entities.chains import Chains
from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.types import PERSON, PLACE, PRODUCT
from kg.annotate.parse.words import Word
from kg.english.names import NAMING
from kg.english.nouns import LITIGANTS

_QUOTES = ('"', "``", "''", "'")
_LONGEST_LINK = 7
"""Words between a name and the other one."""


def join_definitions(mentions: Sequence[Mention], chains: Chains) -> None:
    """Join `Harbour Board (HB)`, `Korvane Ltd (the "Seller")` and `Pask, known as Dusty`."""
    roles: dict[str, Mention] = {}
    groups = {group.members[-1]: group for group in mentions if group.members}
    earlier, name, seen = None, None, set[str]()
    for term in mentions:
        if name and name.sentence is term.sentence and term.form in ("name", "description"):
            between = name.sentence.words[name.words[-1].index + 1 : term.head.index]
            link = [word for word in between if word not in term.words or term.form != "name"]
            if _is_quoted_term(link, term) and earlier and _shortens(term, earlier, name):
                chains.merge(earlier, term)
            elif _is_quoted_term(link, term) and _is_role(term, name):
                roles[term.head.text] = groups.get(name, name) if term.is_plural else name
            elif (
                (_is_quoted_term(link, term) and (term.type != PERSON or name.type == PERSON))
                or _abbreviates(link, term, name)
                or (term.head.text not in seen and _renames(link, term) and _fits(link, name))
            ):
                chains.merge(name, term)
        if term.form == "name":
            earlier, name = name, term
            # Someone who has been spoken of already is no new name for another.
            seen.update(word.text for word in term.words if term.sentence.kind == "body")
    for described, term in pairwise(mentions):  # "a third protester, identified as Ida Pell"
        if described.form == "description" and described.sentence is term.sentence:
            link = term.sentence.words[described.words[-1].index + 1 : term.words[0].index]
            if _renames(link, term):
                chains.merge(described, term)
    for mention in mentions if roles else ():
        if _is_bare(mention) and mention.head.text in roles:
            # "Seller" is someone else in the next contract, so it must not become an alias.
            mention.form = "description"
            chains[mention].votes.clear()
            chains.merge(roles[mention.head.text], mention)


def join_class_nouns(mentions: Sequence[Mention], chains: Chains) -> None:
    """Join "the Petrel ferry" to the Petrel, but not "the Halvern ferry" to Halvern."""
    for name, noun in pairwise(mentions):
        is_before = name.form == "name" and name.neighbour(1) is noun.head
        is_modifier = is_before and noun.form == "description" and name.head.head is noun.head
        if is_modifier and noun.type == chains[name].type == PRODUCT:
            chains.merge(name, noun)


def join_litigants(mentions: Sequence[Mention], chains: Chains) -> None:
    """Join a court paper's bare "Plaintiff" or "the applicant" to the one who bears the title."""
    bearers: dict[str, list[Mention]] = defaultdict(list)
    for name in mentions:
        before = name.neighbour(-1)
        title = name.neighbour(-2) if before and before.text == "," else before
        is_titled = name.form == "name" and (title is before or name.head.dep == "appos")
        if is_titled and title and title.lower in LITIGANTS:
            bearers[title.lower].append(name)
    sole = {title: own[0] for title, own in bearers.items() if len({chains[n] for n in own}) == 1}
    for mention in mentions:
        if _is_bare(mention) and not chains[mention].is_named and mention.head.lower in sole:
            chains.merge(sole[mention.head.lower], mention)


def _is_bare(mention: Mention) -> bool:
    is_word = all(w is mention.head or w.lower == "the" or w.text in _QUOTES for w in mention.words)
    return is_word and mention.form != "list"


def _closes(term: Mention) -> bool:
    after = term.neighbour(1)
    return after is not None and after.text in (")", *_QUOTES)


def _is_quoted_term(link: list[Word], term: Mention) -> bool:
    is_bracketed = 1 < len(link) < _LONGEST_LINK and link[0].text == "(" and _closes(term)
    return is_bracketed and any(word.text in _QUOTES for word in link)


def _shortens(term: Mention, name: Mention, place: Mention) -> bool:
    """Recognise `the City Court of Oslo ("the City Court")`."""
    link = place.neighbour(-1)
    is_seat = link is not None and link is name.neighbour(1) and link.lower in ("of", "in")
    return is_seat and term.head.text in {word.text for word in name.words}


def _fits(link: list[Word], name: Mention) -> bool:
    """In "the head of Korvane, whom we call Ida", it is not Korvane."""
    return name.type == PERSON or not any(word.lower in ("who", "whom") for word in link)


def _is_role(term: Mention, name: Mention) -> bool:
    if term.form == "name" and (name.type == term.type == PERSON or not term.head.text.istitle()):
        return False
    return _is_bare(term) and term.head.lower not in {word.lower for word in name.words[:-1]}


def _abbreviates(link: list[Word], short: Mention, name: Mention) -> bool:
    letters = short.head.text
    if [word.text for word in link] != ["("] or not _closes(short) or len(name.words) < 2:
        return False
    if letters[1:].islower() or short.type == PLACE != name.type:  # "Korvane Utilities (UK)"
        return False
    return letters[0] in {word.text[0] for word in name.words}


def _renames(link: list[Word], term: Mention) -> bool:
    """Recognise ", also known as", but not the main verb of "Pask called Roe"."""
    if (
        term.form != "name"
        or term.head.dep in ("poss", "compound")
        or not 0 < len(link) < _LONGEST_LINK
    ):
        return False
    said = [word for word in link if word.text not in _QUOTES and word.lower not in ("as", "the")]
    is_aside = link[0].text in (",", "(") or link[-1].lower == "as"
    is_active = any(word.tag == "VBD" and word.lemma in NAMING for word in said)
    is_another = any(word.tag in ("POS", "NN", "NNS") for word in said[:-1])  # "Pask's aide, ..."
    return bool(said) and said[-1].lemma in NAMING and is_aside and not (is_active or is_another)
