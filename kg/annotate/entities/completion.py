"""Mends what a tagger gets wrong about unfamiliar names: their edges, and their repetitions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from kg.annotate.entities.generic import needs_a_seat
from kg.annotate.entities.names import Name
from kg.annotate.entities.types import ORGANIZATION, PERSON, PLACE, PRODUCT
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.english.nouns import LEVELS, SEAT_LINKS, type_of_noun

SURE = 0.5
"""Below this probability, a run of words is no name."""


def complete_names(
    sentences: Sequence[ParsedSentence], found: Sequence[Name], barred: set[Word]
) -> list[Name]:
    names: list[Name] = []
    for name in _completed(sentences, found, barred):
        if names and _are_one_name(names[-1], name):
            names[-1] = replace(names[-1], words=[*names[-1].words, *name.words])
        else:
            names.append(name)
    return list(_with_seats(_with_nicknames(names, sentences), WordIndex(sentences)))


def _with_nicknames(names: list[Name], sentences: Sequence[ParsedSentence]) -> list[Name]:
    """Make one name of `Edward "Dusty" Pask`, wherever the tagger has cut it."""
    at = {word: name for name in names for word in name.words}
    for words in (sentence.words for sentence in sentences):
        for run in (words[w.index - 1 : w.index + 4] for w in words[1:-3] if w.text == '"'):
            is_shaped = run[3].text == '"' and all(word.text.istitle() for word in run[::2])
            if is_shaped and run[0].pos == "PROPN" and (last := at.get(run[4])):
                first = min(word.index for word in (at[run[0]].words if run[0] in at else run))
                whole = replace(last, words=words[first : last.words[-1].index + 1])
                at.update(dict.fromkeys(whole.words if last.type == PERSON else (), whole))
    distinct = {name.words[0].start: name for name in at.values()}
    return [distinct[start] for start in sorted(distinct)]


def _with_seats(names: list[Name], index: WordIndex) -> Iterator[Name]:
    """The "District Court for the District of Maine" is one name, and no other district court."""
    seat = None
    for name, following in zip_longest(names, names[1:]):
        if name is seat:
            continue
        link = index.within(name.words[-1].end, following.words[0].start) if following else []
        is_linked = " ".join(word.lower for word in link) in SEAT_LINKS
        if is_linked and needs_a_seat(name.words) and _is_seat(following, link):
            name, seat = replace(name, words=[*name.words, *link, *following.words]), following
        yield name


def _is_seat(name: Name, link: list[Word]) -> bool:
    is_area = name.type == PLACE or any(word.lower in LEVELS - {"of", "the"} for word in name.words)
    return is_area and name.words[0].index == link[-1].index + 1 and link[0].index > 0


def _are_one_name(first: Name, second: Name) -> bool:
    """The tagger may part a product from its nickname and, in a long list, a name in two."""
    last, following = first.words[-1], second.words[0]
    if (last.end + 1, last.index + 1) != (following.start, following.index):
        return False
    are_halves = len(first.words) == len(second.words) == 1
    return first.type == second.type == PRODUCT or (first.type == PERSON and are_halves)


def _completed(
    sentences: Sequence[ParsedSentence], found: Sequence[Name], barred: set[Word]
) -> Iterator[Name]:
    names = {name.words[0]: name for name in found if name.confidence >= SURE}
    taken = barred | {word for name in names.values() for word in name.words}
    known = {
        word.text: name
        for name in names.values()
        for word in (name.words[0], name.words[-1])
        if (name.type == PERSON or len(name.words) == 1) and not word.text.islower()
    }
    firms = {name.words[0].text for name in names.values() if name.type == ORGANIZATION}
    for sentence in sentences:
        for word in sentence.words:
            is_free = word not in taken and word.pos == "PROPN"
            ends_a_name = word not in taken and sentence.words[word.index - 1] in taken
            if (is_free or (ends_a_name and word.index)) and word.text in known:
                yield Name([word], known[word.text].type, SURE)
            elif is_free and word.text in firms and _stands_alone(word):
                yield Name([word], ORGANIZATION, SURE)
            elif name := names.get(word):
                words = list(name.words)
                for other in sentence.words[words[-1].index + 1 :]:
                    if other in taken or not _continues(name, words[-1], other):
                        break
                    words.append(other)
                    taken.add(other)
                yield replace(name, words=words)


def _stands_alone(word: Word) -> bool:
    """Tell the "Tessaly" of "Tessaly sued" from that of "Tessaly Road"."""
    return word.dep not in ("compound", "amod", "nmod") and not word.child("compound", "det")


def _continues(name: Name, last: Word, word: Word) -> bool:
    """Take the "Group" of "Tessaly Rail Group" and the number of "Acme 300", but no office."""
    if name.type == PLACE or type_of_noun(word.lower) == PERSON:
        return False
    if word.text[0].isdigit():
        return word.head is last and word.dep == "nummod" and name.type != PERSON
    return (
        word.pos == "PROPN"
        and word.text.istitle()
        and word in last.ancestors()
        and last.dep == "compound"
    )
