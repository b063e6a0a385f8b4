"""Near copies, such as one wire story in twenty papers, by MinHash over runs of words."""

import re
from zlib import crc32

import numpy as np

from kg.coref.buckets import whole_entry
from kg.model import stable_id

LEAST_OVERLAP = 0.7
_RUN = 4
_LEAST_RUNS = 20
_BANDS, _ROWS = 12, 3
_MULTIPLIERS = np.array(
    [int(stable_id("minhash", n), 16) | 1 for n in range(_BANDS * _ROWS)], dtype=np.uint64
)


def shingles(text: str) -> frozenset[int]:
    words = re.findall(r"\w+", text.casefold())
    runs = (" ".join(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1))
    return frozenset(crc32(run.encode()) for run in runs)


def copy_keys(runs: frozenset[int]) -> list[str]:
    """Texts that overlap by 0.7 share a key with a probability of 0.99. Short texts get none."""
    if len(runs) < _LEAST_RUNS:
        return []
    hashes = np.fromiter(runs, dtype=np.uint64)
    least = [int((hashes * multiplier).min()) for multiplier in _MULTIPLIERS]
    return [whole_entry(f"copy {stable_id(*least[band::_BANDS])}") for band in range(_BANDS)]


def overlap(one: frozenset[int], other: frozenset[int]) -> float:
    """The share of the longer text that the other one has too."""
    return len(one & other) / max(len(one), len(other))
