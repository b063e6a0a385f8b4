"""One pass of the context layers over a document, and the questions that their heads answer."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kg.annotate.context.inputs import windows, word_traits
from kg.annotate.context.mentions import mention_traits, mention_words
from kg.annotate.encoder.files import CONTEXT_FILE, CONTEXT_HEADS_FILE
from kg.annotate.encoder.heads import Floats, linear, load_arrays, softmax
from kg.annotate.encoder.pieces import Piecer
from kg.annotate.encoder.reading import Reading, chunks, open_session
from kg.annotate.encoder.states import WordStates
from kg.annotate.entities.mentions import Mention
from kg.annotate.parse.words import ParsedSentence, Word

Numbers = NDArray[np.integer[Any]]


class Context(WordStates):
    """Each answer is a calibrated probability."""

    def __init__(self, words: list[Word], heads: Mapping[str, Floats]) -> None:
        super().__init__(words, heads["name.weight"].shape[1])
        self._heads = heads

    def name_tags(self) -> Floats:
        """Return an array of shape (words, NAME_TAGS)."""
        parts = [self._linear("name", self.states(part)) for part in chunks(self.words)]
        return softmax(np.concatenate(parts))

    def mention_vectors(self, mentions: Sequence[Mention]) -> Floats:
        words, traits = mention_words(mentions), mention_traits(mentions)
        vectors = np.zeros((len(mentions), len(self._heads["mention.bias"])), np.float32)
        for part in chunks(range(len(mentions))):
            own = slice(part[0], part[-1] + 1)
            states = self.states(words[3 * own.start : 3 * own.stop]).reshape(len(part), -1)
            vectors[own] = self._linear("mention", states) + self._sum(
                "mention_traits", traits[own]
            )
        return np.maximum(vectors, 0, out=vectors)

    def antecedents(
        self, vectors: Floats, numbers: Numbers, candidates: Numbers, features: NDArray[np.bool_]
    ) -> Floats:
        """Return a row for each numbered mention: for having none, then for each candidate."""
        rows, columns = np.nonzero(candidates >= 0)
        plain = features[rows, columns].astype(np.float32)
        own = self._linear("anaphor", vectors[numbers])[rows]
        inner = _meet(own, self._project("antecedent", vectors, candidates[rows, columns]))
        inner += self._linear("pair", plain)
        links = self._linear("link", np.maximum(inner, 0)) + self._linear("plain_link", plain)
        scores = np.full(candidates.shape, -np.inf, np.float32)
        scores[rows, columns] = links[:, 0]
        return softmax(np.hstack([self._linear("new", vectors[numbers]), scores]))

    def roles(self, predicate: Word, arguments: Floats, paths: Numbers) -> Floats:
        """Return an array of shape (arguments, ROLES), for the vectors of mentions."""
        own = self._linear("predicate", self.states([predicate]))
        inner = _meet(own, self._linear("argument", arguments)) + self._sum("path", paths)
        return softmax(self._linear("role", np.maximum(inner, 0)))

    def _linear(self, name: str, inputs: Floats) -> Floats:
        return linear(self._heads, name, inputs)

    def _project(self, name: str, vectors: Floats, numbers: Numbers) -> Floats:
        distinct, places = np.unique(numbers, return_inverse=True)
        return self._linear(name, vectors[distinct])[places]

    def _sum(self, table: str, rows: Numbers) -> Floats:
        total: Floats = self._heads[f"{table}.weight"][rows].sum(axis=1)
        return total


def _meet(sources: Floats, targets: Floats) -> Floats:
    half = sources.shape[1] // 2
    return sources[:, :half] + targets[:, :half] + sources[:, half:] * targets[:, half:]


class ContextEncoder:
    def __init__(self, folder: Path, piecer: Piecer) -> None:
        self._arrays = load_arrays(folder / CONTEXT_HEADS_FILE)
        self._session = open_session(folder / CONTEXT_FILE)
        self._piecer = piecer

    def read(self, sentences: Sequence[ParsedSentence], reading: Reading) -> Context:
        context, traits, row = Context(reading.words, self._arrays), word_traits(sentences), 0
        for words in windows(sentences):
            pieces = [self._piecer.pieces(word.text) for word in words]
            own = traits[row : row + len(words)]
            context.store(row, self.window_states(pieces, reading.states(words), own))
            row += len(words)
        return context

    def window_states(self, pieces: list[list[int]], below: Floats, traits: Numbers) -> Floats:
        """Each argument has a row for each word. `below` holds the encoder's states."""
        feed = {
            "words": self._embed(pieces),
            "places": self._arrays["places"][: len(pieces)],
            "below": below,
            "traits": self._arrays["traits"][traits].sum(axis=1),
        }
        (states,) = self._session.run(None, {name: rows[None] for name, rows in feed.items()})
        return np.asarray(states[0])

    def _embed(self, by_word: list[list[int]]) -> Floats:
        pieces = [piece for own in by_word for piece in own]
        counts = np.array([len(own) for own in by_word])
        vectors = self._arrays["pieces"][pieces] * self._arrays["piece_scales"][pieces]
        sums: Floats = np.add.reduceat(vectors, counts.cumsum() - counts)
        return sums / np.sqrt(counts, dtype=np.float32)[:, None]
