"""What a whole document shows of a name: that it is only local, no party's, or a person's."""

from collections.abc import Iterable, Sequence

from kg.annotate.entities.chains import DECISIVE, Chains
from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.sifting import bare
from kg.annotate.entities.types import PERSON, PLACE
from kg.annotate.parse.words import ParsedSentence, Word
from kg.english.names import VERSUS
from kg.english.nouns import CLASSES, HIGHEST, LEVELS, LOCAL_BODIES, OFFICES, type_of_noun

_MOSTLY = 0.66
_BY_COMPANY = 5.0
"""Outweighs a tagger's word on two mentions."""


def is_generic(name: Mention) -> bool:
    """Recognise "the Office" and "the District Court", which the next document uses for another."""
    words = [word.lower for word in name.words if word.text[0].isalpha()]
    if len(words) == 1:
        return words[0].removesuffix("s") in CLASSES or words[0] in CLASSES
    return needs_a_seat(name.words) and HIGHEST.isdisjoint(words)


def needs_a_seat(name: Sequence[Word]) -> bool:
    """Tell whether a name gives only a body's rank, and not where it sits."""
    words = {word.lower for word in name if word.text[0].isalpha()}
    is_whole = len(words & {"of", "united"}) == 2 and name[-1].lower == "states"
    return bool(words & LOCAL_BODIES) and words <= LOCAL_BODIES | LEVELS | HIGHEST and not is_whole


def precedents(
    names: Sequence[Mention], chains: Chains, sentences: Iterable[ParsedSentence]
) -> list[Mention]:
    """Return the mentions of each cited case: the Orr of "Orr v. Lund" and of "held in Orr"."""
    litigants = {
        other.text
        for sentence in sentences
        for word in sentence.words
        if word.text in VERSUS and word.index
        for other in sentence.words[word.index - 1 : word.index + 3]
    }
    cases = {
        chains[name]
        for name in names
        if name.head.text in litigants
        and name.head.dep == "pobj"
        and (before := name.neighbour(-1))
        and before.lower in ("in", "under")
        and chains[name].type != PLACE
    }
    return [
        mention
        for chain in cases
        if all(len(other.words) == 1 for other in chain.mentions if other.form == "name")
        for mention in chain.mentions
    ]


def common_terms(names: Sequence[Mention], chains: Chains) -> list[Mention]:
    """Return the mentions of "liquid natural gas (LNG)" and of "the Director of Public Works"."""
    terms = {chains[name] for name in names if _abbreviates_common_words(name) or _is_post(name)}
    return [
        mention
        for chain in terms
        if all(_is_post(m) or m.head.text[:2].isupper() for m in chain.mentions if m.form == "name")
        for mention in chain.mentions
    ]


def _abbreviates_common_words(name: Mention) -> bool:
    letters, opening = name.head.text.removesuffix("s"), name.neighbour(-1)
    if len(name.words) > 1 or not letters.isupper() or opening is None or opening.text != "(":
        return False
    spelt = [word for word in name.sentence.words[: opening.index] if word.text.isalpha()]
    spelt = spelt[-len(letters) :]
    is_spelt = "".join(word.text[0] for word in spelt) == letters.lower()
    return is_spelt and type_of_noun(spelt[-1].lemma) is None


def _is_post(name: Mention) -> bool:
    return len(name.words) > 2 and name.words[0].lower in OFFICES and name.words[1].lower == "of"


def type_by_company(mentions: Sequence[Mention], chains: Chains) -> None:
    """A lone surname is easily taken for a firm's, but not in a list of people."""
    for members in (mention.members for mention in mentions if len(mention.members) > 2):
        people = sum(m.form == "name" and chains[m].type == PERSON for m in members)
        for member in members if people >= _MOSTLY * len(members) else ():
            if member.form == "name" and len(member.words) == 1 and member.head.text.istitle():
                chains[member].votes[PERSON] += _BY_COMPANY


def type_initials(names: Sequence[Mention], chains: Chains) -> None:
    """A court hides a person behind "R.M."; a body or a land is "the U.N."."""
    for chain in dict.fromkeys(chains[name] for name in names):
        own = [mention for mention in chain.mentions if mention.form == "name"]
        is_land = chain.type == PLACE and len(bare(own[0].head)) <= 2
        if len(own) > 1 and all(map(_is_bare_initials, own)) and not is_land:
            chain.votes[PERSON] += DECISIVE * len(own)


def _is_bare_initials(name: Mention) -> bool:
    letters = "".join(word.text for word in name.words).rstrip(".").split(".")
    is_dotted = len(letters) > 1 and all(len(one) == 1 and one.isupper() for one in letters)
    return is_dotted and name.head.dep != "compound" and not name.head.child("det")
