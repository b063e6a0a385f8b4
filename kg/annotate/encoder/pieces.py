"""Cuts words into the word pieces that the encoder reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from kg.annotate.encoder.files import damaged

MAX_PIECES = 256
_MAX_PIECES_A_WORD = 6


@dataclass(slots=True)
class Window:
    """As much of a sentence as the encoder reads at once; nearly always all of it."""

    pieces: list[int]
    cases: list[int]
    """For each piece, 1 if its word has a capital: the vocabulary itself is lower case."""
    firsts: list[int]
    """For each word, the place of its first piece."""


class Piecer:
    def __init__(self, path: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(path))
        except Exception as error:  # The library raises plain Exceptions.
            raise damaged(path) from error
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._open, self._close, self._unknown = self._tokenizer.encode(
            "[CLS] [SEP] [UNK]", add_special_tokens=False
        ).ids
        self.pieces = lru_cache(maxsize=50_000)(self._cut)

    def windows(self, words: Sequence[str]) -> Iterator[Window]:
        window = Window([self._open], [0], [])
        for word in words:
            pieces = self.pieces(word)
            if len(window.pieces) + len(pieces) >= MAX_PIECES:
                yield self._closed(window)
                window = Window([self._open], [0], [])
            window.firsts.append(len(window.pieces))
            window.pieces += pieces
            window.cases += [int(word != word.lower())] * len(pieces)
        yield self._closed(window)

    def _closed(self, window: Window) -> Window:
        return Window([*window.pieces, self._close], [*window.cases, 0], window.firsts)

    def _cut(self, word: str) -> list[int]:
        pieces: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return pieces[:_MAX_PIECES_A_WORD] or [self._unknown]
