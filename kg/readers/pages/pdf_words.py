"""The words of a PDF page, each with its place when the page is turned to read it."""

import math
import re
from collections import defaultdict
from ctypes import c_double
from functools import cache, partial

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from kg.readers.pages.layout.geometry import Word

# Any digit or sign may be a footnote's mark. For a hyphen that ends a line, PDFium has U+0002.
_PART = re.compile(r"(\s*)([\d*∗†‡,–-]|[^\s\d*∗†‡,–\x02\ufffe-]+|[\x02\ufffe])")
_CHARACTERS = str.maketrans(
    dict.fromkeys(map(chr, range(32)), "")
    | dict.fromkeys("\x02\ufffe\xad", "-")
    | dict.fromkeys("\uf0b7\uf0a7", "•")
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
_SKEW = 8
"""Degrees by which the text of a scan may be off square."""


class Frame:
    """Measures from the top left of a page whose text runs at an angle."""

    def __init__(self, page: pdfium.PdfPage, degrees: int) -> None:
        self._cos, self._sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self._left = self._top = 0.0
        self._left, _, self._top, bottom = self.box(*page.get_bbox())
        self.height = max(bottom - self._top, 1.0)

    def point(self, x: float, y: float) -> tuple[float, float]:
        across, down = x * self._cos + y * self._sin, x * self._sin - y * self._cos
        return across - self._left, down - self._top

    def box(self, x1: float, y1: float, x2: float, y2: float) -> tuple[float, float, float, float]:
        """Return the left, right, top and bottom."""
        xs, ys = zip(*(self.point(x, y) for x in (x1, x2) for y in (y1, y2)), strict=True)
        return min(xs), max(xs), min(ys), max(ys)


def words_by_angle(page: pdfium.PdfPage, characters: pdfium.PdfTextPage) -> dict[int, list[Word]]:
    handle, frames = characters.raw, cache(partial(Frame, page))
    codes = (raw.FPDFText_GetUnicode(handle, place) for place in range(characters.count_chars()))
    text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
    matrix, box, x, y = raw.FS_MATRIX(), raw.FS_RECTF(), c_double(), c_double()
    groups: dict[int, list[Word]] = defaultdict(list)
    for part in _PART.finditer(text.rstrip()):
        raw.FPDFText_GetMatrix(handle, part.start(2), matrix)
        raw.FPDFText_GetCharOrigin(handle, part.start(2), x, y)
        raw.FPDFText_GetLooseCharBox(handle, part.end() - 1, box)
        size = abs(raw.FPDFText_GetFontSize(handle, part.start(2))) * math.hypot(matrix.c, matrix.d)
        angle = _angle(matrix.a, matrix.b)
        frame, words = frames(angle), groups[angle]
        left, baseline = frame.point(x.value, y.value)
        right = frame.box(box.left, box.bottom, box.right, box.top)[1]
        # PDFium takes a raised mark for a new line, and leaves a narrow space out.
        gap = (left - words[-1].right) / max(size, 1) if words else 1
        spaced = " " in part[1] or not -1 < gap < (0.1 if part[1] else 0.3)
        if letters := _letters(part[2]):
            words.append(Word(letters, left, right, baseline, max(size, 1), spaced))
    return groups


def _angle(x: float, y: float) -> int:
    degrees = math.degrees(math.atan2(y, x))
    square = round(degrees / 90) * 90
    return (square if abs(degrees - square) < _SKEW else round(degrees)) % 360


def _letters(part: str) -> str:
    part = re.sub("\xad(?=.)", "", part).translate(_CHARACTERS)
    return part.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
