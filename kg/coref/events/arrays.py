"""Weights as NumPy archives, which hold no code, and small helpers for rows of vectors."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from kg.errors import InputError

Array = NDArray[Any]

SHIPPED = Path(__file__).parent / "weights"


@contextmanager
def open_weights(path: Path, command: str) -> Iterator[Mapping[str, Array]]:
    """Open an archive. A wrong file, or a missing entry, names the command that writes one."""
    try:
        with path.open("rb") as file:
            yield np.lib.npyio.NpzFile(file, allow_pickle=False)
    except (OSError, ValueError, KeyError, BadZipFile) as error:
        problem = f"holds no weights for this method; name a file that `{command}` wrote"
        raise InputError(str(path), problem) from error


def save_weights(path: Path, arrays: Mapping[str, Any]) -> None:
    with path.open("wb") as file:  # Given a path, NumPy would add a suffix to it.
        np.savez_compressed(file, **arrays)


def pack_words(words: Iterable[str]) -> Array:
    return np.frombuffer("\0".join(words).encode(), np.uint8)


def unpack_words(packed: Array) -> list[str]:
    return packed.tobytes().decode().split("\0") if packed.size else []


def pack_matrix(name: str, matrix: Array) -> dict[str, Array]:
    """Return archive entries that hold the matrix as int8, with a scale for each column."""
    scale = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / 127
    return {name: np.round(matrix / scale).astype(np.int8), f"{name}_scale": scale.astype("f4")}


def unpack_matrix(name: str, arrays: Mapping[str, Array]) -> Array:
    return arrays[name] * arrays[f"{name}_scale"]


def unit_rows(matrix: Array) -> Array:
    """Scale each row to length 1; a row of zeros stays one, and so resembles nothing."""
    return matrix / np.maximum(np.linalg.norm(matrix, axis=-1, keepdims=True), 1e-12)


def as_int8(vectors: Array) -> Array:
    """Scale each row to length 127, and round it."""
    return np.round(127 * unit_rows(vectors)).astype(np.int8)


def int8_cosines(rows: Array, columns: Array) -> Array:
    """Compare rows from `as_int8`. Sums of such small integers are exact on any processor."""
    return (rows.astype(np.float32) @ columns.T.astype(np.float32)) / 127**2
