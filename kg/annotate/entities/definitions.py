"""Terms that a document defines: `Harbour Board (HB)`, `Korvane Mining Ltd (the "Seller")`."""

from collections.abc import Sequence
from itertools import pairwise

from kg.annotate.entities.lexicon import PLACE
from kg.annotate.entities.mentions import Mention, merge

_OPENING = ('"', "``", "'")
_CLOSING = (")", '"', "''", "'")


def join_definitions(mentions: Sequence[Mention]) -> None:
    roles: dict[str, Mention] = {}
    for name, term in pairwise(mentions):
        if name.form != "name" or name.sentence is not term.sentence:
            continue
        between = name.sentence.words[name.words[-1].index + 1 : term.head.index]
        after = term.neighbour(1)
        if not between or between[0].text != "(" or after is None or after.text not in _CLOSING:
            continue
        is_quoted = len(between) < 7 and any(word.text in _OPENING for word in between)
        if is_quoted and _is_role(term, name):
            roles[term.head.text] = name
        elif is_quoted or (len(between) == 1 and _abbreviates(term, name)):
            merge(name, term)
    for mention in mentions if roles else ():
        is_alone = mention.form != "name" or len(mention.words) == 1
        if is_alone and mention.head.text in roles:
            # "Seller" is someone else in the next contract, so it must not become an alias.
            mention.form = "description"
            mention.chain.votes.clear()
            merge(roles[mention.head.text], mention)


def _is_role(term: Mention, name: Mention) -> bool:
    is_word = term.head.text.istitle() and (term.form != "name" or len(term.words) == 1)
    return is_word and term.head.lower not in {word.lower for word in name.words[:-1]}


def _abbreviates(short: Mention, name: Mention) -> bool:
    letters = short.head.text
    if letters[1:].islower() or len(name.words) < 2 or short.form != "name":
        return False
    if short.chain.type == PLACE != name.chain.type:  # "Korvane Utilities (UK)"
        return False
    return letters[0] in {word.text[0] for word in name.words}
