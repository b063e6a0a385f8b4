"""TIFF, JPEG, PNG and other pictures of pages."""

import io
from collections.abc import Iterator

from PIL import Image, ImageOps, UnidentifiedImageError

from kg.readers import limits
from kg.readers.confinement import confined, refusal
from kg.readers.pages.ocr import MOST_PIXELS, Picture
from kg.readers.pages.printed import printed_document
from kg.readers.pages.scans import (
    awaiting_ocr,
    check_pages,
    recognised,
    with_doubts,
)
from kg.readers.source import Results, Source

_FORMATS = ("TIFF", "JPEG", "PNG", "GIF", "BMP", "WEBP")
_PAGE_POINTS = 800
"""What the longer side is taken to be: the resolution that a picture states is often wrong."""
_FEWEST_PIXELS = 2000
"""Along the longer side. Tesseract misreads small letters."""


def read(source: Source) -> Results:
    (count,) = confined(source, _count, limits.PAGES, limits.PICTURE_PIXELS)
    if source.options.defer_ocr:
        yield awaiting_ocr(source, count)
        return
    found = list(recognised(source, confined(source, _pictures, count), count))
    document = printed_document(source, [each.page for each in found])
    yield with_doubts(document, dict(enumerate(found)))


def _open(data: bytes) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = None  # We have our own limit, and this process is confined.
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        raise refusal("is a corrupt picture; scan or export it again") from None


def _count(data: bytes, most_pages: int, most_pixels: int) -> Iterator[int]:
    with _open(data) as file:
        count = getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
        check_pages(count, most_pages)
        for place in range(count):
            file.seek(place)
            if file.width * file.height > most_pixels:
                raise refusal(f"has more than the limit of {most_pixels:,} pixels; scale it down")
        yield count


def _pictures(data: bytes, count: int) -> Iterator[Picture]:
    with _open(data) as file:
        for place in range(count):
            file.seek(place)
            image = _scaled(_grey(ImageOps.exif_transpose(file)), file.info.get("dpi", (1, 1)))
            yield Picture(image, max(image.size) / _PAGE_POINTS)


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return image.convert("L")


def _scaled(image: Image.Image, dots: tuple[float, float]) -> Image.Image:
    # A fax has half as many dots down as across.
    across, down = map(float, dots)
    stretch = across / down if down < across < 3 * down else 1
    width, height = image.width, image.height * stretch
    scale = min(
        max(_FEWEST_PIXELS / max(width, height), 1), 2, (MOST_PIXELS / width / height) ** 0.5
    )
    return image.resize((max(round(width * scale), 1), max(round(height * scale), 1)))
