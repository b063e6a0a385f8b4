"""What a name's own words and its sentence say about the kind of thing that it names."""

from itertools import pairwise

from kg.annotate.entities import lexicon
from kg.annotate.entities.countries import is_country
from kg.annotate.entities.lexicon import ORGANIZATION, OTHER, PERSON, PLACE, PRODUCT, Sense
from kg.annotate.entities.mentions import Mention
from kg.annotate.entities.names import bare, is_model
from kg.annotate.entities.nationalities import nationality
from kg.annotate.parse.words import Word
from kg.english import word_set
from kg.english.verbs import AGENTIVE, SPEECH

_TYPE_OF_LABEL = {
    "PERSON": PERSON,
    "ORG": ORGANIZATION,
    "GPE": PLACE,
    "LOC": PLACE,
    "FAC": PLACE,
    "PRODUCT": PRODUCT,
    "WORK_OF_ART": PRODUCT,
    "EVENT": OTHER,
    "LAW": OTHER,
}
_MOVES = word_set(
    """rise fall gain lose drop close climb slip slide plunge plummet tumble jump surge soar dip
    add shed end finish decline advance sink rally open be"""
)
_OF_FIRMS = word_set("share stake shareholder profit revenue ceo board subsidiary fleet")
_APPOINTING = word_set("appoint name elect hire choose pick")
_INDEX = Sense(PRODUCT, "index")


def weigh(name: Mention) -> None:
    """Add the evidence of one name to its chain."""
    chain, last = name.chain, name.words[-1]
    if label := _TYPE_OF_LABEL.get(last.entity or name.words[0].entity):
        chain.vote(label, 2)
    if is_country(name.words):
        chain.describe("country", Sense(PLACE, "country"), 20)
        return
    _weigh_spelling(name)
    _weigh_title(name)
    _weigh_setting(name)
    _weigh_career(name)
    if name.head.child("poss", "amod"):
        chain.nationality = chain.nationality or nationality(name.head)
    if _is_central_bank(name):
        chain.describe("bank", Sense(ORGANIZATION, "bank"), 10)
        chain.sorts.add("central bank")
    if _moves_in_points(name):
        chain.describe("index", _INDEX, 6)
    elif _acts_like_a_firm(name):
        chain.vote(ORGANIZATION, 4)


def is_deliberate(subject: Word) -> bool:
    """Tell whether a subject does what only people and organisations do."""
    verb = subject.head
    return verb is not None and (verb.lemma in SPEECH or verb.lemma in AGENTIVE)


def has_article(name: Mention) -> bool:
    before = name.neighbour(-1)
    if before and before.lower == "the" and name.head.dep not in ("compound", "nmod"):
        return True
    return any(kid.dep == "det" or kid.tag == "PRP$" for kid in name.head.children)


def _weigh_spelling(name: Mention) -> None:
    chain, words = name.chain, name.words
    noun = _class_noun(words)
    sense = lexicon.sense_of(noun.lower) or lexicon.sense_of(noun.lower.removesuffix("s"))
    if bare(words[-1]) in lexicon.LEGAL_FORMS or (
        len(words) > 1 and noun.lower in lexicon.TRADES and noun.lower != "bank"
    ):
        chain.vote(ORGANIZATION, 40)
        chain.sorts.add(sense.sort if sense and sense.sort in lexicon.COMMERCIAL else "firm")
    elif (
        sense
        and sense.type != PERSON
        and (len(words) > 1 or sense.sort == "bank")
        and not _is_numbered_place(name, sense)
    ):
        chain.describe(noun.lower, sense, 6 if sense == _INDEX else 3)
    elif any(is_model(word.text) for word in words):
        chain.vote(PRODUCT, 1 if len(words[0].text) == 2 and len(words) == 1 else 5)
    elif noun.lower in lexicon.INSTITUTIONS:
        chain.describe(noun.lower, Sense(ORGANIZATION, "agency"), 5)
    elif _is_brand(name):
        chain.vote(PRODUCT, 3)


def _is_numbered_place(name: Mention, sense: Sense) -> bool:
    return sense.type == PLACE and is_model(name.words[-1].text)


def _is_brand(name: Mention) -> bool:
    """Recognise "the Skylark" and "eReader"."""
    if any(word.text[0].islower() and word.text[1:2].isupper() for word in name.words):
        return True
    is_plain_word = len(name.words) == 1 and not name.head.text.isupper()
    return is_plain_word and name.chain.type != PLACE and has_article(name)


def _class_noun(words: list[Word]) -> Word:
    """Return the word that says what the thing is: "Bank" in "First Bank of Tessaly II"."""
    noun = words[0]
    for word in words[1:]:
        if word.lower in ("of", "for"):
            break
        is_numeral = word.text[0].isdigit() or not word.text.strip("IVX")
        if not is_numeral and word.text[0].isalpha() and bare(word) not in lexicon.LEGAL_FORMS:
            noun = word
    return noun


def _weigh_title(name: Mention) -> None:
    before = name.neighbour(-1)
    if before and before.text == ".":
        before = name.neighbour(-2)
    if before and bare(before) in lexicon.HONORIFICS:
        name.chain.vote(PERSON, 10)
        name.chain.gender = lexicon.HONORIFICS[bare(before)] or name.chain.gender


def _weigh_setting(name: Mention) -> None:
    """Things happen in places, and firms have shares."""
    above = name.head.head
    if above is None:
        return
    if name.head.dep == "pobj" and above.lower in ("in", "near"):
        if above.head is None or above.head.lemma not in _OF_FIRMS:
            name.chain.is_location = True
    elif name.head.dep == "poss" and above.lemma in _OF_FIRMS and name.chain.type != PERSON:
        name.chain.vote(ORGANIZATION, 3)


def _weigh_career(name: Mention) -> None:
    """Only a person has an age after the name, resigns, or is appointed to an office."""
    comma, age, closing = (name.neighbour(step) for step in (1, 2, 3))
    if comma and age and closing and comma.text == closing.text == "," and name.head.dep == "nsubj":
        name.chain.vote(PERSON, 8 * (age.text.isdigit() and len(age.text) == 2))
    verb = name.head.head
    if verb is None:
        return
    if name.head.dep == "nsubj" and verb.lemma in ("resign", "retire") and not verb.child("dobj"):
        name.chain.vote(PERSON, 6)
    elif name.head.dep in ("dobj", "nsubjpass") and verb.lemma in _APPOINTING:
        posts = [post for kid in verb.kids("prep") if kid.lower == "as" for post in kid.children]
        for post in (*posts, *verb.kids("oprd")):
            if post.lemma in lexicon.INSIDERS:
                name.chain.describe(post.lemma, Sense(PERSON, ""), 10)


def _acts_like_a_firm(name: Mention) -> bool:
    if name.head.dep != "nsubj" or name.chain.type == PERSON or name.chain.is_location:
        return False
    return is_deliberate(name.head) and not any(is_model(word.text) for word in name.words)


def _is_central_bank(name: Mention) -> bool:
    words = [word.lower for word in name.words]
    if words[:2] == ["bank", "of"]:
        return is_country(name.words[2:])
    pairs = set(pairwise(words))
    return bool(pairs & {("central", "bank"), ("reserve", "bank"), ("federal", "reserve")})


def _moves_in_points(name: Mention) -> bool:
    """Recognise a market index: "the TSX 40 fell 12 points"."""
    verb = name.head.head
    if name.head.dep != "nsubj" or verb is None or verb.lemma not in _MOVES:
        return False
    following = {word.lower for word in name.sentence.words[verb.index : verb.index + 8]}
    if "points" in following:
        return verb.lemma not in ("add", "be") or has_article(name)
    is_numbered = name.words[-1].text.isdigit()
    return (is_numbered or has_article(name)) and bool(following & {"%", "percent", "cent"})
