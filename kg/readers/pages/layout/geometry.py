"""What stands where on an upright page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Word(NamedTuple):
    """A word, or a part of one that may be set differently, such as a digit."""

    text: str
    left: float
    right: float
    y: float
    """From the top of the page to the baseline."""
    size: float
    spaced: bool = True
    """Whether a space comes before it."""


Row = list[Word]


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """A tab stands for the gap between two cells."""
    left: float
    right: float
    y: float
    size: float
    marked: bool = False
    """It opens with a raised mark, as a footnote does."""
    number: str = ""
    """The number in its margin; "14:22" where a sheet holds several pages."""
    apart: bool = False
    """It runs across the other lines, as a stamp or a watermark does."""


@dataclass(frozen=True, slots=True)
class Page:
    lines: tuple[Line, ...]
    """In the order of reading."""
    height: float
    label: str = ""
    """What the file calls it, such as "iv"."""
    scanned: bool = False
    """Its words come from OCR."""


def usual_size(pieces: Iterable[Word | Line]) -> float:
    """Return the size of type in which most characters are set."""
    sizes: Counter[float] = Counter()
    for piece in pieces:
        sizes[round(piece.size, 1)] += len(piece.text)
    return max(sizes, key=sizes.__getitem__, default=1.0)


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[int(len(ordered) * share)] if ordered else 0.0


def text_of(row: Row) -> str:
    return "".join(" " * word.spaced + word.text for word in row).strip()
