"""The two models in NumPy. `kg.training.anchoring` defines the same ones in torch."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.annotate.anchoring.batch import Batch
from kg.annotate.anchoring.dates import Date
from kg.annotate.encoder.files import SHIPPED
from kg.annotate.encoder.heads import Floats, load_arrays
from kg.annotate.encoder.reading import Reading
from kg.annotate.parse.words import Word
from kg.model import EventMention

ANCHORS_FILE = "anchors.npz"
SEQUENCE_FILE = "sequence.npz"


@dataclass(frozen=True, slots=True)
class Belief:
    """What the ranker saw of one event, and what it makes of its date."""

    event: EventMention
    word: Word
    features: list[str]
    options: list[tuple[float, Date | None]]
    """Each with its probability. The first is the day of writing; what is missing is no date."""


class BagModel:
    """For an encoder that comes without this model, the package's does without the word states."""

    def __init__(self, folder: Path, file: str) -> None:
        self._fits_encoder = (folder / file).is_file()
        self._weights = load_arrays((folder if self._fits_encoder else SHIPPED) / file)
        names = self._weights["vocabulary"].tobytes().decode().split("\n")
        self._vocabulary = {name: row for row, name in enumerate(names)}

    def _sums(self, layer: str, bags: Sequence[list[str]]) -> Floats:
        features, starts = feature_rows(self._vocabulary, bags)
        shape = len(bags), len(self._vocabulary)
        counts = csr_array((np.ones(len(features), np.float32), features, starts), shape=shape)
        sums: Floats = counts @ self._weights[f"{layer}.weight"]
        return sums

    def _seen(self, reading: Reading, words: Sequence[Word]) -> Floats | int:
        return reading.states(words) @ self._weights["states.weight"].T if self._fits_encoder else 0


class Ranker(BagModel):
    """Says which time each event hangs on."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, ANCHORS_FILE)

    def beliefs(self, batch: Batch, reading: Reading) -> Iterator[Belief]:
        options = list(zip(self._shares(batch, reading).tolist(), batch.dates, strict=True))
        for event, word, span in zip(batch.events, batch.words, batch.spans(), strict=True):
            yield Belief(event, word, batch.bags[batch.rows[span.start][0]], options[span][1:])

    def _shares(self, batch: Batch, reading: Reading) -> Floats:
        rows, bags = np.array(batch.rows), self._sums("features", batch.bags)
        bags[rows[batch.starts, 0]] += self._seen(reading, batch.words)
        inner = np.maximum(sum(bags[column] for column in rows.T), 0)
        powers = np.exp(inner @ self._weights["output.weight"][0].astype(np.float64))
        totals = np.add.reduceat(powers, batch.starts)
        shares: Floats = powers / np.repeat(totals, np.diff([*batch.starts, len(rows)]))
        return shares


@dataclass(frozen=True, slots=True)
class Clues:
    """What a report shows of the order of its events."""

    words: list[Word]
    bags: list[list[str]]
    measures: Floats
    pairs: NDArray[np.intp]
    """Events that stand close, by their places, in the order of the text."""
    pair_bags: list[list[str]]


class Sequencer(BagModel):
    """Says how late each event of a report is. Differences are log odds of coming later."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, SEQUENCE_FILE)

    def judge(self, clues: Clues, reading: Reading) -> tuple[Floats, Floats]:
        """Return each event's lateness, and what the wording of each pair adds to the second's."""
        weights = self._weights
        inner = self._sums("features", clues.bags) + self._seen(reading, clues.words)
        inner += clues.measures @ weights["measures.weight"].T
        lateness = np.hstack([np.maximum(inner, 0), clues.measures]) @ weights["output.weight"][0]
        return lateness, self._sums("pairs", clues.pair_bags)[:, 0]


def feature_rows(
    vocabulary: Mapping[str, int], bags: Sequence[list[str]]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return all bags' features, and where each bag starts. Row 0 is for those never met."""
    rows = [vocabulary.get(name, 0) for name in chain.from_iterable(bags)]
    return np.array(rows, np.intp), np.cumsum([0, *map(len, bags)])
