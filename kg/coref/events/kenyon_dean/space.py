"""What the features take from the training set: its lemmas, their IDF, and a PCA of documents."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array

from kg.coref.events.arrays import Array, pack_matrix, pack_words, unpack_matrix, unpack_words
from kg.coref.events.words import Words


@dataclass(frozen=True, slots=True)
class Space:
    ranks: Mapping[str, int]
    """Each lemma's place in the order of frequency."""
    idf: Array
    components: Array
    """Lemmas by principal components."""
    centre: Array
    """The mean training document, along the components."""

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> "Space":
        ranks = {lemma: rank for rank, lemma in enumerate(unpack_words(arrays["lemmas"]))}
        return cls(ranks, arrays["idf"], unpack_matrix("components", arrays), arrays["centre"])

    def to_arrays(self) -> dict[str, Array]:
        arrays = {"lemmas": pack_words(self.ranks), "idf": self.idf, "centre": self.centre}
        return arrays | pack_matrix("components", self.components)

    def compress(self, documents: Sequence[Words]) -> Array:
        return tf_idf(documents, self.ranks, self.idf) @ self.components - self.centre


def tf_idf(documents: Sequence[Words], ranks: Mapping[str, int], idf: Array) -> csr_array:
    """Return a row of length 1 for each document; TF is 1 + log(count)."""
    matrix = count_matrix(
        [[ranks[lemma] for lemma in words.lemmas if lemma in ranks] for words in documents],
        len(ranks),
    )
    matrix.data = (1 + np.log(matrix.data)) * idf[matrix.indices]
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-12)) @ matrix)


def count_matrix(rows: Sequence[Sequence[int]], width: int) -> csr_array:
    """Return how often each row holds each number."""
    counts = [Counter(row) for row in rows]
    return csr_array(
        (
            np.array([count for row in counts for count in row.values()], np.float32),
            np.array([column for row in counts for column in row], np.int32),
            np.cumsum([0, *map(len, counts)]),
        ),
        shape=(len(rows), width),
    )
