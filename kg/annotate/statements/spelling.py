"""Sets the kept words in a line, with the punctuation that still has a use."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import zip_longest

from kg.annotate.parse.words import Word
from kg.annotate.statements.names import Supplied

_QUOTES = ('"', "``", "''")
_UNCLOSED = re.compile(r"(?<= )'[A-Za-z][^']*$")
_CLOSING = (",", ";", ":", ")")


def spell(
    sentence: list[Word],
    kept: Collection[Word],
    unseen: Collection[Word],
    supplied: Iterable[Supplied],
    before: Mapping[Word, str],
) -> str:
    """`unseen` words leave no gap in the punctuation; `before` is supplied ahead of a word."""
    names = {word: name for name in supplied for word in name.words}
    line, end = "", -1
    for word in _punctuated([w for w in sentence if w not in unseen], kept):
        is_closing = word.text in _CLOSING or word.tag == "POS"
        is_closing = is_closing or (word.text in _QUOTES and line.count('"') % 2 == 1)
        is_glued = word.start == end and not (word.text in _QUOTES and line.endswith(":"))
        space = "" if is_glued or is_closing else " "
        end = word.end
        name = names.get(word)
        if word in before:
            line, space = f"{line.rstrip(',')} [{before[word]}]", " "
        if name is None or name.follows:
            line += space + (word.lower if word in before and not word.index else word.text)
        if name and word is name.words[-1]:
            is_opening = line.endswith('"') and line.count('"') % 2
            line += f"{'' if is_opening else ' '}[{name.name}]"
    line = line.strip(" -")
    line += "'" * bool(_UNCLOSED.search(line)) + '"' * (line.count('"') % 2)
    is_all_quoted = line.count('"') == 2 and line[0] == line[-1] == '"'
    return _capitalised(line[1:-1] if is_all_quoted else line)


def is_mark(word: Word) -> bool:
    return word.tag != "POS" and not word.text.strip(".,;:!?-–—\"`'…•*>")


def _punctuated(words: list[Word], kept: Collection[Word]) -> Iterator[Word]:
    """Keep a mark between two kept neighbours, and quotation marks in pairs."""
    left, right = _beside_kept(words, kept), _beside_kept(words[::-1], kept)
    pairs = [
        (one, end) for one, end in _quotations(words) if one in right and (not end or end in left)
    ]
    paired = {mark for pair in pairs for mark in pair}
    for word in words:
        if word.text in _QUOTES:
            is_kept = word in paired
        elif is_mark(word):
            is_kept = word in left and (word in right or word.text == "?")
        else:
            is_kept = word in kept
        if is_kept:
            yield word


def _quotations(words: list[Word]) -> Iterator[tuple[Word, Word | None]]:
    """Pair the quotation marks. One that a later sentence closes has no partner."""
    opening = None
    for word, following in zip_longest(words, words[1:]):
        if word.text not in _QUOTES:
            continue
        if opening:
            yield opening, word
            opening = None
        elif following and (following.start == word.end or word.text == "``"):
            opening = word if following.pos != "PUNCT" or following.text == "[" else None
    if opening:
        yield opening, None


def _beside_kept(words: list[Word], kept: Collection[Word]) -> set[Word]:
    """Return the marks that follow a kept word, with only marks between."""
    found, follows = set(), False
    for word in words:
        if not is_mark(word):
            follows = word in kept
        elif follows:
            found.add(word)
    return found


def _capitalised(line: str) -> str:
    start = len(line) - len(line.lstrip('["'))
    if not line[start:].partition(" ")[0].islower():  # "iPod"
        return line
    return line[:start] + line[start : start + 1].upper() + line[start + 1 :]
