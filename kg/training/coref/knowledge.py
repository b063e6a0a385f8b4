"""Trains Word2Vec and LDA knowledge bases, streaming, and writes them in word2vec's format."""

import bz2
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import ParseError

from gensim.corpora.wikicorpus import extract_pages, filter_wiki
from gensim.models import KeyedVectors, Word2Vec
from gensim.models.word2vec import MAX_WORDS_IN_BATCH
from gensim.utils import simple_preprocess

from kg.coref.events.saquete.topics import word_topics
from kg.errors import InputError, UsageError
from kg.readers import read_file
from kg.runtime.progress import announce


class Texts:
    """Texts that are read anew on each pass."""

    def __init__(self, read: Callable[[], Iterable[str]]) -> None:
        self._read = read

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())


def texts_at(path: Path) -> Texts:
    """Return the texts of a Wikipedia dump, of a folder of documents, or of one document."""
    if path.is_file() and _is_dump(path):
        return Texts(lambda: _articles(path))
    found = path.rglob("*") if path.is_dir() else [path]
    files = sorted(file for file in found if file.is_file() and not file.name.startswith("."))
    unreadable: set[Path] = set()
    return Texts(lambda: _documents(files, unreadable))


def _documents(files: Iterable[Path], unreadable: set[Path]) -> Iterator[str]:
    for file in files:
        try:
            yield from (document.text for document in read_file(file))
        except InputError as error:
            if file not in unreadable:
                announce(f"skipped {error}")
            unreadable.add(file)


def _is_dump(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix == ".bz2" or b"<mediawiki" in file.read(1000)


def _articles(dump: Path) -> Iterator[str]:
    try:
        with bz2.open(dump) if dump.suffix == ".bz2" else dump.open("rb") as file:
            for _, markup, _ in extract_pages(file, filter_namespaces=("0",)):
                if markup and not markup.lstrip().upper().startswith("#REDIRECT"):
                    yield filter_wiki(markup)
    except (OSError, EOFError, ValueError, ParseError) as error:
        problem = f"is no whole Wikipedia dump ({error}); download a pages-articles file again"
        raise InputError(str(dump), problem) from error


class _Runs:
    """Runs of words, no longer than gensim reads."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts

    def __iter__(self) -> Iterator[list[str]]:
        for text in self._texts:
            words = simple_preprocess(text, max_len=30)
            for start in range(0, len(words), MAX_WORDS_IN_BATCH):
                yield words[start : start + MAX_WORDS_IN_BATCH]


def train_word2vec(
    texts: Texts, dimensions: int, epochs: int, min_count: int, workers: int
) -> KeyedVectors:
    """Skip-gram with negative sampling, as in the paper. One worker gives repeatable vectors."""
    model = Word2Vec(vector_size=dimensions, sg=1, min_count=min_count, workers=workers, seed=0)
    model.build_vocab(_Runs(texts))
    _require_words(len(model.wv), min_count)
    model.train(_Runs(texts), total_examples=model.corpus_count, epochs=epochs)
    return model.wv


def train_lda(texts: Texts, topics: int, passes: int, min_count: int) -> KeyedVectors:
    """Return each word's weight in each topic."""
    words, table = word_topics(texts, topics, passes, min_count)
    _require_words(len(words), min_count)
    vectors = KeyedVectors(topics)
    vectors.add_vectors(words, table)
    return vectors


def _require_words(count: int, min_count: int) -> None:
    if not count:
        raise UsageError(
            f"no word occurs {min_count} times; give more text, or a lower --min-count"
        )
