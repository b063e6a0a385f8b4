"""The heads in NumPy. `kg.training.annotator.network` defines the same ones in torch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from kg.annotate.encoder.files import damaged
from kg.annotate.encoder.labels import MAX_DISTANCE

Floats = NDArray[np.float32]


def load_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """Read an .npz file, widening the half floats in which weights are stored."""
    try:
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise damaged(path) from error
    return {k: v.astype(np.float32) if v.dtype == np.float16 else v for k, v in arrays.items()}


def linear(weights: Mapping[str, Floats], name: str, inputs: Floats) -> Floats:
    return inputs @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return shares


def pair_scores(
    weights: Mapping[str, Floats], name: str, sources: Floats, targets: Floats, distances: Any
) -> Floats:
    """Score pairs from their words' projections, each of shape (pairs, 2 * inner width)."""
    source, source_factor = np.split(sources, 2, axis=1)
    target, target_factor = np.split(targets, 2, axis=1)
    rows = np.clip(distances, -MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE
    inner = source + target + source_factor * target_factor
    inner += weights[f"{name}.distance.weight"][rows]
    return linear(weights, f"{name}.output", np.maximum(inner, 0))
