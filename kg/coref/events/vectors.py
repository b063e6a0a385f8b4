"""Distributional knowledge bases: a vector for each word."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from kg.coref.events.arrays import Array
from kg.errors import InputError
from kg.runtime.language_model import PARSER, language_model_path


@dataclass(frozen=True, slots=True)
class WordVectors:
    table: Array
    row_of: Callable[[str], int | None]

    def find(self, *spellings: str) -> int | None:
        """Return the row of the first spelling that is known."""
        return next((row for row in map(self.row_of, spellings) if row is not None), None)

    def total(self, rows: Iterable[int | None]) -> Array:
        return self.table[[row for row in rows if row is not None]].sum(axis=0)


@cache
def spacy_vectors(model: str = PARSER) -> WordVectors:
    """The vectors of one of spaCy's English models, without its pipeline."""
    from spacy.strings import get_string_id
    from spacy.vectors import Vectors

    vectors = Vectors().from_disk(language_model_path(model) / "vocab")
    rows = vectors.key2row
    return WordVectors(np.asarray(vectors.data), lambda word: rows.get(get_string_id(word)))


def read_word2vec(path: Path) -> WordVectors:
    """Read a file in word2vec's text or binary format, compressed or not."""
    from gensim.models import KeyedVectors

    cause: Exception | None = None
    for binary in (False, True):  # Text comes first, as the binary reader would take text too.
        try:
            vectors = KeyedVectors.load_word2vec_format(str(path.resolve()), binary=binary)
            return WordVectors(vectors.vectors, vectors.key_to_index.get)
        except (OSError, ValueError, EOFError) as error:
            cause = error
    problem = "is not in word2vec format; `kg train word2vec` and `kg train lda` write such files"
    raise InputError(str(path), problem) from cause
