"""LDA as a knowledge base: a word's vector is its weight in each topic."""

from collections.abc import Iterable, Iterator

import numpy as np
from gensim.corpora import Dictionary
from gensim.models import LdaModel
from gensim.parsing.preprocessing import STOPWORDS
from gensim.utils import simple_preprocess

from kg.coref.events.arrays import Array

_MOST_WORDS = 100_000


class _Bags:
    """Streams the texts again on each pass, so that a corpus need not fit in memory."""

    def __init__(self, texts: Iterable[str], min_count: int) -> None:
        self._texts = texts
        self.dictionary = Dictionary(map(_content_words, texts))
        self.dictionary.filter_extremes(no_below=min_count, no_above=1, keep_n=_MOST_WORDS)

    def __len__(self) -> int:
        return int(self.dictionary.num_docs)

    def __iter__(self) -> Iterator[list[tuple[int, int]]]:
        return (self.dictionary.doc2bow(_content_words(text)) for text in self._texts)


def word_topics(
    texts: Iterable[str], topics: int, passes: int, min_count: int
) -> tuple[list[str], Array]:
    """Train LDA on texts that can be read repeatedly; return the words, and a row for each."""
    bags = _Bags(texts, min_count)
    words = [bags.dictionary[number] for number in range(len(bags.dictionary))]
    if not words:
        return [], np.zeros((0, topics), np.float32)
    model = LdaModel(
        bags, topics, bags.dictionary, chunksize=500, passes=passes, eval_every=0, random_state=0
    )
    # Expected counts, not the smoothed topics: there, a topic that no text uses holds every word
    # alike, which makes all rare words look the same.
    counts = model.state.sstats
    return words, np.ascontiguousarray((counts / model.state.get_lambda().sum(1)[:, None]).T)


def _content_words(text: str) -> list[str]:
    return [word for word in simple_preprocess(text, max_len=30) if word not in STOPWORDS]
