"""Keeps the names of parties, without their titles, and leaves those of a page's furniture."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile

from kg.annotate.entities.names import Name
from kg.annotate.entities.types import PERSON
from kg.annotate.parse.words import ParsedSentence, Word
from kg.english.names import LEGAL_FORMS, PARTICLES, TITLES, VERSUS
from kg.english.nouns import LITIGANTS, type_of_noun
from kg.english.numerals import PROVISIONS

_LABELS = PROVISIONS | {"§", "§§", "¶"}
_LONGEST_LABEL = 20


def bare(word: Word) -> str:
    return word.lower.replace(".", "")


def sift_names(text: str, found: Iterable[Name]) -> list[Name]:
    names = [name for name in found if not name.words[0].is_cited]
    known = {_spelling(name.words) for name in names}
    parts = (part for name in names for part in _parted(text, name, known))
    whole = (_without_provision(text, name) for name in parts)
    return [name for name in map(_trimmed, whole) if _is_name(name.words)]


def is_heading(sentence: ParsedSentence) -> bool:
    """Tell whether a line only labels the text: a dateline, a caption, a heading, a signature."""
    if sentence.kind != "body":
        return sentence.kind == "dateline"
    words = [word for word in sentence.words if word.text.isalpha() and len(word.text) > 3]
    return not any(word.text.islower() or word.tag in ("VBD", "VBZ") for word in words) and not any(
        word.dep.startswith("nsubj") for word in sentence.words
    )


def _spelling(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.lower for word in words)


def _parted(text: str, name: Name, known: set[tuple[str, ...]]) -> Iterator[Name]:
    """A heading that is a name must not run into a name that opens the next line.

    Nor is a case's caption one name.
    """
    words = name.words
    if versus := next((place for place, w in enumerate(words) if w.text in VERSUS), 0):
        yield from (replace(name, words=part) for part in (words[:versus], words[versus + 1 :]))
        return
    opens_line = text[words[0].start - 1 : words[0].start] in ("", "\n")
    for cut in range(1, len(words) if opens_line else 0):
        is_break = "\n" in text[words[cut - 1].end : words[cut].start]
        if is_break and (cut > 1 or _spelling(words[:cut]) in known) and name.type == PERSON:
            yield from (replace(name, words=part) for part in (words[:cut], words[cut:]))
            return
    yield name


def _without_provision(text: str, name: Name) -> Name:
    """Of "section 12 of the Harbours Act", only the Act has a name."""
    words = name.words
    number = next((word for word in words[:3] if _numbers_a_provision(text, word)), None)
    if number is None:
        return name
    if words[0].text[0].isalpha() and words[0].lower not in PROVISIONS:
        return replace(name, words=words[: words.index(number) - 1])
    return replace(name, words=list(dropwhile(lambda word: word.lower != "of", words))[1:])


def _numbers_a_provision(text: str, word: Word) -> bool:
    before = text[max(word.start - _LONGEST_LABEL, 0) : word.start].lower().replace("(", " ")
    return word.text[0].isdigit() and not _LABELS.isdisjoint(before.split()[-1:])


def _trimmed(name: Name) -> Name:
    def is_prefix(word: Word) -> bool:
        is_title = word.lower in LITIGANTS or (name.type == PERSON and _is_title(word))
        is_title |= word.lower == "the" or (name.type == PERSON and _is_common_word(word))
        return (is_title and word is not name.words[-1]) or not word.text[0].isalnum()

    words = list(dropwhile(is_prefix, name.words))
    if name.type == PERSON and len(words) > 1 and _is_post(words[0], words[1]):
        del words[0]
    while words and _is_loose_end(words[-1]):
        words.pop()
    return replace(name, words=words)


def _is_title(word: Word) -> bool:
    return bare(word) in TITLES or (word.tag in ("NNS", "NNPS") and bare(word)[:-1] in TITLES)


def _is_post(word: Word, following: Word) -> bool:
    """Recognise the "CFO" of "CFO Lund". Two capitals may be initials."""
    is_letters = word.text.isalpha() and word.text.isupper() and len(word.text) in (3, 4)
    return is_letters and following.text.istitle()


def _is_common_word(word: Word) -> bool:
    return word.text.islower() and word.pos != "PROPN" and word.lower not in PARTICLES


def _is_loose_end(word: Word) -> bool:
    is_link = word.tag in ("POS", "CC", "IN") or bare(word) in ("the", "et", "al")
    return is_link or not word.text[0].isalnum()


def _is_name(words: list[Word]) -> bool:
    """A class noun with a capital, such as "the Court", is another one in the next document."""
    if len(words) != 1:
        return any(not word.text.islower() for word in words)
    word = words[0]
    is_class = word.lower in LITIGANTS or bare(word) in LEGAL_FORMS or bare(word) in TITLES
    is_noun = type_of_noun(word.lower) and not word.lower[1:].endswith(("man", "ist", "maker"))
    return len(bare(word)) > 1 and not is_class and not is_noun
