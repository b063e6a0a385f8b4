"""What the three scorers share: a corpus's offsets in the stored text, and F1."""

from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from kg.readers import read_file

Span = tuple[int, int]
Figures = dict[str, float]


def span_finder(path: Path) -> Callable[[int, int], Span]:
    """Return what takes a span of the file to the text that its reader makes of it."""
    as_saved = path.read_bytes().decode()
    blocks = Levenshtein.editops(as_saved, next(read_file(path)).text).as_matching_blocks()
    starts = [block.a for block in blocks]

    def offset(at: int) -> int:
        block = blocks[max(bisect_right(starts, at) - 1, 0)]
        return block.b + min(at - block.a, block.size)

    return lambda start, end: (offset(start), offset(end))


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0
