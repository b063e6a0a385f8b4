"""PDFs and scans with words at chosen places, and the samples of other office formats."""

import io
import lzma
from pathlib import Path

import pypdfium2 as pdfium
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

SAMPLES = Path(__file__).parent / "readers" / "samples"
LETTER = [
    "24 July 2019",
    "",
    "Brindlemoor Ferries bought the Skerrow yard yesterday from the",
    "harbour board, which had owned it since the war and had never",
    "made a profit from the boats that were built there.",
]


def sample(name):
    plain = SAMPLES / name
    return (
        plain.read_bytes() if plain.exists() else lzma.decompress(Path(f"{plain}.xz").read_bytes())
    )


def drawn(*pages, **settings):
    """Each page is a list of functions that draw on it."""
    buffer = io.BytesIO()
    canvas = Canvas(buffer, invariant=True, **settings)
    for page in pages:
        for draw in page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def block(*lines, x=72, top=100, size=11, step=None):
    """In a line, "^3^" is a raised mark."""

    def draw(canvas):
        for row, line in enumerate(lines):
            text = canvas.beginText(x, 842 - top - row * (step or 1.25 * size))
            for place, part in enumerate(line.split("^")):
                text.setFont("Times-Roman", size * (0.6 if place % 2 else 1))
                text.setRise(0.35 * size * (place % 2))
                text.textOut(part)
            canvas.drawText(text)

    return draw


def picture(image, width=595, height=842):
    return lambda canvas: canvas.drawImage(ImageReader(image), 0, 0, width, height)


def scanned(*blocks):
    """Return the picture of a page."""
    return pdfium.PdfDocument(drawn(blocks))[0].render(2.5, grayscale=True).to_pil().copy()


def image_bytes(image, format, **settings):
    buffer = io.BytesIO()
    image.save(buffer, format, **settings)
    return buffer.getvalue()
