"""OCR, by the real Tesseract."""

import io

import docx
import pytest
from mixed_folder import saved
from PIL import Image, ImageFilter
from printed import LETTER, block, drawn, image_bytes, picture, scanned

from kg.readers import Ocr, limits, read_scan

TEXT = f"{LETTER[0]}\n\n{' '.join(LETTER[2:])}"


@pytest.fixture(scope="module")
def page():
    return scanned(block(*LETTER))


@pytest.mark.parametrize(
    ("format", "degrees"), [("PNG", 0), ("JPEG", 90), ("TIFF", 180), ("PNG", 270)]
)
def test_a_picture_is_read_whichever_way_up_it_is(document, page, format, degrees):
    read = document("scan", image_bytes(page.rotate(degrees, expand=True), format))
    assert (read.text, read.date, read.given.warnings) == (TEXT, "2019-07-24", ())
    assert read.is_scanned_at(read.text.index("bought"))


def test_only_the_scanned_pages_of_a_pdf_are_marked_and_stamps_are_kept(document, page):
    def stamp(number):
        return block(f"BF-00010{number}", x=470, top=820)

    read = document("a.pdf", drawn([picture(page), stamp(1)], [block("It sold a tug."), stamp(2)]))
    assert (read.text, read.scanned_pages) == (f"{TEXT}\n\nIt sold a tug.", (1,))
    assert [label.text for label in read.labels] == ["BF-000101", "BF-000102"]


def test_bad_and_empty_pages_are_named(document, page):
    others = [page.filter(ImageFilter.GaussianBlur(2.7)), Image.new("L", page.size, "white")]
    read = document("a.tif", image_bytes(page, "TIFF", save_all=True, append_images=others))
    assert [warning.partition(";")[0] for warning in read.given.warnings] == [
        "OCR is unsure of page 2",
        "OCR found no text on page 3",
    ]


def test_a_scan_that_was_pasted_into_a_document_is_read(document, page):
    file = docx.Document()
    file.add_picture(io.BytesIO(image_bytes(page, "PNG")))
    assert document("a.docx", saved(file)).text == TEXT


def test_ocr_can_be_left_to_the_job(document):
    content = image_bytes(scanned(block(*LETTER[2:])), "PNG")
    waiting, steps = document("2019-07-24.png", content, defer_ocr=True), []
    assert ("Skerrow" in waiting.text, waiting.scan.pages) == (False, 1)
    read = read_scan(waiting, Ocr(report=lambda *step: steps.append(step)))
    assert (read.id, read.date, read.text) == (waiting.id, "2019-07-24", " ".join(LETTER[2:]))
    assert steps == [(0, 1), (1, 1)]


def test_pictures_that_cannot_be_read_are_refused(problem, monkeypatch):
    blank = image_bytes(Image.new("L", (200, 200), "white"), "PNG")
    assert "no text that OCR can read" in problem("a.png", blank)
    assert "corrupt" in problem("a.png", blank[:60])
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 1000)
    assert "limit of 1,000 pixels" in problem("a.png", blank)


def test_a_scanned_thread_loses_none_of_its_messages(document):
    first = ("From: Ilse Tarrow", "Sent: 8 April 2021", "Subject: Quay", "", "I signed the lease.")
    second = ("From: Bo Lind", "Sent: 1 March 2021", "Subject: Quay", "", "I paid the rent.")
    content = image_bytes(scanned(block(*first, "", *second)), "PNG")
    read = read_scan(document("a.png", content, defer_ocr=True), Ocr())
    assert [turn.speaker.name for turn in read.turns] == ["Ilse Tarrow", "Bo Lind"]
    assert read.date_at(read.text.index("paid")) == "2021-03-01"
