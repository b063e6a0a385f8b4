"""The contextual, document and comparative features of section 4."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from kg.coref.events.arrays import Array, unit_rows
from kg.coref.events.kenyon_dean.space import Space, count_matrix
from kg.coref.events.vectors import WordVectors
from kg.coref.events.words import Words
from kg.model import AnnotatedDocument

LEMMA_SLOTS = 500
"""One for each of the 499 commonest lemmas, and one for all the others."""
_TOKEN_SETS = 10
COUNT_COLUMNS = _TOKEN_SETS * LEMMA_SLOTS
"""The first columns of the features, which are nearly all zero."""
# The paper gives no scales. Unscaled, the sentence's count of rare lemmas drowns out the rest.
_SET_SCALES = np.array([1, 1, 1, *[0.4] * 7], np.float32)[:, None]
_WORD_SCALE = 0.4
_DOCUMENT_LENGTH = 3.6
DOCUMENT_COLUMNS = slice(-107, -7)


class Features:
    """Holds the features as sparse counts: dense, a mention takes 32 KB."""

    def __init__(
        self, documents: Sequence[AnnotatedDocument], space: Space, vectors: WordVectors
    ) -> None:
        texts = [Words(document) for document in documents]
        rows: list[list[int]] = []
        slots: list[list[int]] = []
        for document, words in zip(documents, texts, strict=True):
            row_at = [vectors.find(text, text.lower()) for text in words.texts]
            rank_at = [space.ranks.get(lemma, LEMMA_SLOTS) for lemma in words.lemmas]
            for places in _token_sets(document, words):
                rows.append([row for place in places if (row := row_at[place]) is not None])
                slots.append([min(rank_at[place], LEMMA_SLOTS - 1) for place in places])
        self._table = vectors.table
        self._words = count_matrix(rows, len(vectors.table))
        self._lemmas = count_matrix(slots, LEMMA_SLOTS)
        sizes = [len(document.annotations.events) for document in documents]
        stories = np.repeat(_DOCUMENT_LENGTH * unit_rows(space.compress(texts)), sizes, axis=0)
        self._rest = np.hstack([stories, _comparative(documents, texts)]).astype(np.float32)

    def __len__(self) -> int:
        return len(self._rest)

    def dense(self, mentions: Array) -> Array:
        """Return 10 lemma counts, 10 mean word vectors, the document, then 7 comparisons."""
        sets = (mentions[:, None] * _TOKEN_SETS + np.arange(_TOKEN_SETS)).ravel()
        words = self._words[sets]
        means = _WORD_SCALE * (words @ self._table) / np.maximum(words.sum(axis=1), 1)[:, None]
        parts = [
            (part.reshape(len(mentions), _TOKEN_SETS, -1) * _SET_SCALES).reshape(len(mentions), -1)
            for part in (unit_rows(self._lemmas[sets].toarray()), means)
        ]
        return np.hstack([*parts, self._rest[mentions]])


def _token_sets(document: AnnotatedDocument, words: Words) -> Iterator[range]:
    for event in document.annotations.events:
        own = words.of(event)
        sentence = words.of(document.annotations.sentences[words.sentence_number(event)])
        before = range(sentence.start, own.start)[::-1]
        after = range(own.stop, sentence.stop)
        yield from (own[:1], own[-1:], own)
        yield from (before[:1], before[1:2], after[:1], after[1:2])
        yield from (before[:5], after[:5], sentence)


def _comparative(documents: Sequence[AnnotatedDocument], texts: Sequence[Words]) -> Array:
    """A mention's position, then its word and lemma overlap in its document and in all."""
    local: list[tuple[float, ...]] = []
    all_forms, all_lemmas = [], []
    for document, words in zip(documents, texts, strict=True):
        spans = [words.of(event) for event in document.annotations.events]
        forms = [frozenset(words.texts[place].lower() for place in span) for span in spans]
        lemmas = [frozenset(words.lemmas[place] for place in span) for span in spans]
        overlaps = zip(mean_overlaps(forms), mean_overlaps(lemmas), strict=True)
        for number, overlap in enumerate(overlaps, 1):
            local.append((number == 1, number / len(spans), number == len(spans), *overlap))
        all_forms += forms
        all_lemmas += lemmas
    return np.column_stack([local, mean_overlaps(all_forms), mean_overlaps(all_lemmas)])


def mean_overlaps(mentions: Sequence[frozenset[str]]) -> list[float]:
    """Return each mention's mean harmonic similarity (Dice) to the others, in linear time."""
    holders = Counter((word, len(mention)) for mention in mentions for word in mention)
    sizes = sorted({len(mention) for mention in mentions})

    def total(mention: frozenset[str]) -> float:
        return sum(
            2 * sum(holders[word, size] for word in mention) / (len(mention) + size)
            for size in sizes
        )

    others = max(len(mentions) - 1, 1)
    return [(total(mention) - 1) / others if mention else 0.0 for mention in mentions]
