"""One picture through Tesseract, whichever way up it is."""

import io
import os
import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lxml.html import HtmlElement
from PIL import Image

from kg.readers import limits
from kg.readers.pages.layout.geometry import Page, Row, Word
from kg.readers.pages.layout.lines import lines_of, with_even_sizes
from kg.readers.web.markup import parse_html

DOTS = 300
"""To the inch."""
MOST_PIXELS = 20_000_000
_UPRIGHT = 70
"""With less confidence than this, out of 100, a page may be turned."""
_NOISE = 30
"""With less than this, a line is taken for specks, a signature or part of a photograph."""


@dataclass(frozen=True, slots=True)
class Picture:
    image: Image.Image
    scale: float
    """Pixels to a point."""


@dataclass(frozen=True, slots=True)
class Recognised:
    page: Page
    confidence: float
    """The mean over its characters, out of 100."""


def recognise(tesseract: Path, picture: Picture) -> Recognised:
    found = Recognised(Page((), picture.image.height / picture.scale, scanned=True), 0)
    with suppress(subprocess.TimeoutExpired):  # The document is warned of a page without text.
        found = _read(tesseract, picture.image, picture.scale)
        if found.confidence < _UPRIGHT and (degrees := _turn(tesseract, picture.image)):
            turned = _read(tesseract, picture.image.rotate(-degrees, expand=True), picture.scale)
            found = max(found, turned, key=lambda reading: reading.confidence)
    return found


def _turn(tesseract: Path, image: Image.Image) -> int:
    """It fails on a page with too few letters to tell."""
    answer = _run(tesseract, image, "--psm", "0", "-c", "min_characters_to_try=10").stdout
    degrees = re.search(rb"Rotate: (\d+)", answer)
    return int(degrees[1]) if degrees else 0


def _read(tesseract: Path, image: Image.Image, scale: float) -> Recognised:
    result = _run(tesseract, image, "--psm", "3", "-c", "tessedit_create_hocr=1")
    if result.returncode:
        raise ValueError(f"OCR failed: {result.stderr.decode(errors='replace')[-80:]}")
    lines = parse_html(result.stdout.decode(errors="replace")).xpath("//p/span[span]")
    rows, scores = [], []
    for line in lines:
        # It reads some sideways text as it stands, but then the page's layout is sideways too.
        is_level = "textangle" not in line.get("title")
        words = [word for word in line if word.text_content().strip()]
        own = [is_level * _numbers(w, "x_wconf")[0] for w in words for _ in w.text_content()]
        scores += own
        if own and sum(own) > _NOISE * len(own):
            rows.append(_row(line, words, scale))
    page = Page(lines_of(with_even_sizes(rows)), image.height / scale, scanned=True)
    return Recognised(page, sum(scores) / max(len(scores), 1))


def _row(line: HtmlElement, words: list[HtmlElement], scale: float) -> Row:
    y = _numbers(line, "bbox")[3] + (_numbers(line, "baseline") or [0])[-1]
    size = max(_numbers(line, "x_size")[0] / scale, 1)
    boxes = (_numbers(word, "bbox") for word in words)
    return [
        Word(word.text_content().strip(), box[0] / scale, box[2] / scale, y / scale, size)
        for word, box in zip(words, boxes, strict=True)
    ]


def _numbers(element: HtmlElement, name: str) -> list[float]:
    match = re.search(rf"\b{name} ([^;]+)", element.get("title"))
    return [float(number) for number in match[1].split()] if match else []


def _run(tesseract: Path, image: Image.Image, *options: str) -> subprocess.CompletedProcess[bytes]:
    pixels = io.BytesIO()
    image.save(pixels, "PPM")
    return subprocess.run(
        [tesseract, "-", "-", "--dpi", str(DOTS), *options],
        input=pixels.getvalue(),
        capture_output=True,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        start_new_session=True,  # Or Ctrl-C would look like a fault of the page.
        timeout=limits.OCR_SECONDS,
    )
