"""Links within a sentence: "the miner Korvane", "Venmark, its chairman", "the TSX 40 index"."""

from collections.abc import Mapping, Sequence

from kg.annotate.entities import lexicon
from kg.annotate.entities.lexicon import ORGANIZATION, OTHER, PERSON, PLACE, PRODUCT, Sense
from kg.annotate.entities.mentions import Mention, merge
from kg.annotate.parse.words import Word
from kg.english import word_set

MentionAt = Mapping[Word, Mention]

_QUOTES = word_set("\" `` '' ` '")
_NAMING = word_set("call name dub know codename entitle")


def join_appositions(mentions: Sequence[Mention], at: MentionAt) -> None:
    for mention in mentions:
        if mention.form == "name":
            _join_title(mention, at)
            _join_class_noun(mention, at)
        if (other := _equated(mention, at)) and mention.form != "pronoun" != other.form:
            _join_pair(other, mention)


def find_employers(mentions: Sequence[Mention], at: MentionAt) -> None:
    """Note for whom each person speaks: "Korvane's chairman", "a spokesman for Korvane"."""
    for person in mentions:
        if person.chain.type != PERSON or person.chain.employer or person.form == "pronoun":
            continue
        for word in _affiliations(person):
            other = at.get(word)
            if other and (other.chain.type == ORGANIZATION or other.head.lower == "its"):
                person.chain.employer = other
                break


def _affiliations(person: Mention) -> list[Word]:
    head = person.head
    objects = [
        noun
        for prep in head.kids("prep")
        if prep.lower in ("of", "for", "at", "with", "from")
        for noun in prep.kids("pobj")
    ]
    further = [noun for word in objects for prep in word.kids("prep") for noun in prep.kids("pobj")]
    before = []
    for word in reversed(person.sentence.words[max(head.index - 9, 0) : head.index]):
        if word.pos not in ("NOUN", "PROPN", "ADJ", "NUM") and word.tag not in ("POS", "HYPH"):
            break
        before.append(word)
    other_posts = [word for post in head.kids("conj") for word in post.kids("compound")]
    return [*head.kids("poss"), *before, *objects, *further, *other_posts]


def _join_title(name: Mention, at: MentionAt) -> None:
    """Use the noun right before a name: "chairman Venmark", "rival Brelling"."""
    noun = name.neighbour(-1)
    if noun is None or noun.tag not in ("NN", "NNP", "JJ"):
        return
    other = at.get(noun)
    sense = lexicon.sense_of(noun.lemma)
    if sense is None or noun.lower in lexicon.PARTIES or (other and other.form == "name"):
        return
    if noun.head is name.head or name.head.head is noun or noun.head is name.head.head:
        name.chain.describe(noun.lemma, sense, 5 if sense.type != PRODUCT else 1)
        if other and name.chain.type == sense.type:
            merge(name, other)
    link, first = name.neighbour(-2), name.neighbour(-3)
    if link and link.lower == "and" and first and first in at and first.lemma in lexicon.OFFICES:
        merge(name, at[first])  # "founder and chairman Venmark"


def _join_class_noun(name: Mention, at: MentionAt) -> None:
    """Join "two X40 jets" to the X40; "Korvane jets" are not Korvane."""
    is_modifier = name.head.dep in ("compound", "nmod", "nummod", "amod")
    noun = name.head.head if is_modifier else name.neighbour(1)
    if noun and noun.dep == "compound" and lexicon.sense_of(noun.lemma):
        noun = noun.head
    if noun is None:
        return
    other, sense = at.get(noun), lexicon.sense_of(noun.lemma)
    if other is None or sense is None or other.form != "description":
        return
    if sense.sort == "index":
        is_place = name.chain.type == PLACE and not name.words[-1].text.isdigit()
        fits = not is_place and noun.index - name.words[-1].index < 3
    elif sense.type == PRODUCT:
        is_for_it = sense.sort in ("software", "work") and other.is_plural  # "X40 apps"
        fits = name.chain.type in (PRODUCT, OTHER) and not is_for_it
    else:
        is_adjacent = noun.index == name.words[-1].index + 1 and noun.tag == "NN"
        is_body = noun.lemma in ("union", "party", "newspaper", "group", "bank", "airline")
        fits = is_adjacent and is_body and name.chain.type in (ORGANIZATION, OTHER)
    if fits and not other.chain.is_named:
        name.chain.describe(noun.lemma, sense, 6)
        merge(name, other)


def _equated(mention: Mention, at: MentionAt) -> Mention | None:
    """Return the mention that this one is said to be."""
    word, above = mention.head, mention.head.head
    if above is None:
        return None
    before = mention.neighbour(-1)
    if word.dep == "appos" or (before and before.lower == "or" and mention.chain.type == PRODUCT):
        return at.get(above)
    if word.dep == "attr" and above.lemma == "be" and not above.child("neg", "aux"):
        subject = above.child("nsubj")
        if subject and subject.tag in ("WDT", "WP") and above.dep == "relcl":
            subject = above.head
        return at.get(subject) if subject else None
    if word.dep == "oprd" and above.lemma in _NAMING and above.head and above.dep == "acl":
        return at.get(above.head)
    return None


def _join_pair(first: Mention, second: Mention) -> None:
    if first.form == second.form:
        if first.form == "name" and _is_nickname(first, second):
            merge(first, second)
        return
    name, description = (first, second) if first.form == "name" else (second, first)
    if description.is_plural or description.chain.is_named:
        return
    sense = lexicon.sense_of(description.head.lemma)
    if sense and _can_describe(sense, name):
        name.chain.describe(description.head.lemma, sense, 5)
        if name.chain.type == sense.type:
            merge(name, description)
    elif not sense and second.head.dep != "attr" and name.chain.type != PLACE:
        merge(name, description)


def _can_describe(sense: Sense, name: Mention) -> bool:
    """A list or an address also parses as an apposition: "the airline, Dublin"."""
    known = name.chain.type
    if sense.type == PERSON:
        return known in (PERSON, OTHER) or (len(name.words) > 1 and not name.chain.sorts)
    return known != PLACE or sense.type in (PLACE, ORGANIZATION)


def _is_nickname(name: Mention, other: Mention) -> bool:
    """Recognise `the X40 "Skylark"`."""
    quote = name.neighbour(1)
    if quote and quote.text == "," and (link := name.neighbour(2)) and link.lower == "or":
        return name.chain.type == PRODUCT and link is other.neighbour(-1)
    if quote is None or quote.text not in _QUOTES or quote is not other.neighbour(-1):
        return False
    return name.chain.type in (PRODUCT, PERSON)
