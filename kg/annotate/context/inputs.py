"""What the context layers read of each word, in training and in use."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from kg.annotate.parse.words import ParsedSentence, Word

WINDOW = 192
"""Words."""
TRAIT_ROWS = 2048


def windows(sentences: Sequence[ParsedSentence]) -> Iterator[list[Word]]:
    """Yield every word once, in runs of whole sentences where they fit."""
    window: list[Word] = []
    for sentence in sentences:
        for part in _parts(sentence.words):
            if len(window) + len(part) > WINDOW:
                yield window
                window = []
            window += part
    if window:
        yield window


def _parts(words: list[Word]) -> Iterator[list[Word]]:
    """Cut an overlong sentence after a punctuation mark, so that no name is cut in two."""
    start = 0
    while len(words) - start > WINDOW:
        ends = range(start + WINDOW, start + WINDOW // 2, -1)
        end = next((end for end in ends if words[end - 1].text in (",", ";")), ends[0])
        yield words[start:end]
        start = end
    yield words[start:]


@lru_cache(maxsize=100_000)
def row_of(trait: str, rows: int) -> int:
    """Return a trait's row in a table of learnt vectors. Few enough share one to do no harm."""
    return crc32(trait.encode(errors="replace")) % rows


def word_traits(sentences: Sequence[ParsedSentence]) -> NDArray[np.int32]:
    """Return, for each word, the rows for its tag, its function, its capitals and its setting."""
    in_lower_case = {w.lower for s in sentences for w in s.words if w.text == w.lower}
    rows = [
        (
            row_of(word.tag, TRAIT_ROWS),
            row_of(word.dep, TRAIT_ROWS),
            row_of(f"{_shape(word.text)} {word.lower in in_lower_case}", TRAIT_ROWS),
            row_of(f"{sentence.kind} {word.index == 0}", TRAIT_ROWS),
        )
        for sentence in sentences
        for word in sentence.words
    ]
    return np.array(rows, np.int32).reshape(-1, 4)


def _shape(text: str) -> str:
    if text.islower():
        return "x" if text.isalpha() else "x0"
    if text.isupper():
        return f"X{min(len(text), 5)}" if text.isalpha() else "X." if "." in text else "X0"
    return "Xx" if text.istitle() else "xX" if text != text.lower() else "0"
