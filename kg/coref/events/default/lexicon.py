"""Frozen knowledge of words: how rare each is, and which can name the same event."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from hashlib import shake_128

import numpy as np

from kg.coref.events.arrays import Array, as_int8, int8_cosines, unpack_words

ENTRIES = (
    *("words", "rarities", "vectors", "families", "roots"),
    *("relative_counts", "relatives", "strengths"),
)
"""The arrays that make up a lexicon."""

_RESEMBLANCE = 0.55
_ALIKE, _MOST_ALIKE = 0.65, 12


class Relation(IntEnum):
    """What WordNet says of two words."""

    SYNONYM = 0
    DERIVED = 1
    """A verb and its noun."""
    BROADER = 2
    """Either is a way of doing the other."""
    OPPOSITE = 3


class Word:
    """No dataclass: a stored profile holds only the lemma, which its encoder must get to see."""

    __slots__ = ("family", "lemma", "rarity", "relations", "root", "vector")

    def __init__(
        self,
        lemma: str,
        rarity: float,
        family: str,
        root: str,
        vector: Array,
        relations: Mapping[str, tuple[float, ...]],
    ) -> None:
        self.lemma = lemma
        self.rarity = rarity
        self.family = family
        """The first word of its listed family, or "" if it has none."""
        self.root = root
        """The family, else the commonest verb with its main sense, else the lemma."""
        self.vector = vector
        """int8, of length 127."""
        self.relations = relations
        """For each related lemma, the strength from 0 to 1 of each Relation."""

    def resembles(self, other: "Word") -> bool:
        return bool(int8_cosines(self.vector, other.vector) >= _RESEMBLANCE)


class Lexicon:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._words = unpack_words(arrays["words"])
        self._rarities = dict(zip(self._words, (arrays["rarities"] / 255).tolist(), strict=True))
        self._vectors, self._families, self._roots = (
            arrays[name] for name in ("vectors", "families", "roots")
        )
        # Words that have only a rarity come last.
        self._rows = {word: row for row, word in enumerate(self._words[: len(self._vectors)])}
        self._relatives, self._strengths = arrays["relatives"], arrays["strengths"]
        self._starts = np.cumsum([0, *arrays["relative_counts"].tolist()])
        self._known: dict[int, Word] = {}
        self.dimensions: int = self._vectors.shape[1]

    def rarity(self, word: str) -> float:
        """Return the IDF in news, scaled so that an unseen word has 1."""
        return self._rarities.get(word, 1.0)

    def word(self, lemma: str) -> Word:
        """Look a lemma up; an unknown phrase goes by its first word."""
        row = self._rows.get(lemma)
        if row is None and (row := self._rows.get(lemma.partition(" ")[0])) is None:
            return Word(lemma, self.rarity(lemma), "", lemma, self._arbitrary_vector(lemma), {})
        if row not in self._known:
            self._known[row] = self._read(row)
        return self._known[row]

    def vectors(self, words: Sequence[Word]) -> Array:
        return np.array([word.vector for word in words], np.int8).reshape(-1, self.dimensions)

    def root(self, lemma: str) -> str:
        row = self._rows.get(lemma)
        return lemma if row is None else self._words[self._roots[row]]

    def alike(self, lemma: str) -> set[str]:
        """Return a known lemma, and those that are nearest to it in meaning."""
        if (row := self._rows.get(lemma)) is None:
            return set()
        cosines = int8_cosines(self._vectors, self._vectors[row])
        nearest = np.argsort(-cosines)[:_MOST_ALIKE]
        return {self._words[other] for other in nearest if cosines[other] >= _ALIKE}

    def meaning(self, weights: Mapping[str, float]) -> Array:
        """Return the weighted sum of the known words' vectors."""
        known = {
            row: weight for w, weight in weights.items() if (row := self._rows.get(w)) is not None
        }
        return np.array(list(known.values()), np.float32) @ self._vectors[list(known)]

    def _arbitrary_vector(self, lemma: str) -> Array:
        """Return a vector that resembles nothing but itself."""
        size = self.dimensions
        noise = np.frombuffer(shake_128(lemma.encode(errors="replace")).digest(size), np.int8)
        return as_int8(noise + 0.5)

    def _read(self, row: int) -> Word:
        lemma, family = self._words[row], self._families[row]
        own = slice(self._starts[row], self._starts[row + 1])
        strengths = (self._strengths[own] / 255).tolist()
        relatives = zip(self._relatives[own], strengths, strict=True)
        return Word(
            lemma,
            self.rarity(lemma),
            self._words[family] if family >= 0 else "",
            self._words[self._roots[row]],
            self._vectors[row],
            {self._words[other]: tuple(strength) for other, strength in relatives},
        )
