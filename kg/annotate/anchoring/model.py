"""The ranker in NumPy. `kg.training.anchoring.fitting` defines the same one in torch."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.annotate.anchoring.batch import Batch
from kg.annotate.encoder.heads import Floats, load_arrays
from kg.annotate.encoder.reading import Reading

ANCHORS_FILE = "anchors.npz"
_SHIPPED = Path(__file__).parents[1] / "encoder" / "weights"


class Ranker:
    """For an encoder that comes without a ranker, the package's does without the word states."""

    def __init__(self, folder: Path) -> None:
        self._fits_encoder = (folder / ANCHORS_FILE).is_file()
        self._weights = load_arrays((folder if self._fits_encoder else _SHIPPED) / ANCHORS_FILE)
        names = self._weights["vocabulary"].tobytes().decode().split("\n")
        self._vocabulary = {name: row for row, name in enumerate(names)}

    def shares(self, batch: Batch, reading: Reading) -> Floats:
        """Return each option's probability among those of its event."""
        weights, rows = self._weights, np.array(batch.rows)
        features, starts = feature_rows(self._vocabulary, batch)
        shape = len(batch.bags), len(self._vocabulary)
        counts = csr_array((np.ones(len(features), np.float32), features, starts), shape=shape)
        bags = counts @ weights["features.weight"]
        if self._fits_encoder:
            states = reading.states(batch.words) @ weights["states.weight"].T
            bags[rows[batch.starts, 0]] += states
        inner = sum(bags[column] for column in rows.T)
        powers = np.exp(np.maximum(inner, 0) @ weights["output.weight"][0].astype(np.float64))
        totals = np.add.reduceat(powers, batch.starts)
        shares: Floats = powers / np.repeat(totals, np.diff([*batch.starts, len(rows)]))
        return shares


def feature_rows(
    vocabulary: Mapping[str, int], batch: Batch
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return all bags' features, and where each bag starts. Row 0 is for those never met."""
    rows = [vocabulary.get(name, 0) for name in chain.from_iterable(batch.bags)]
    return np.array(rows, np.intp), np.cumsum([0, *map(len, batch.bags)])
