"""PDF and DOCX."""

import io
from datetime import datetime

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from mixed_folder import docx_bytes, pdf_bytes, saved
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kg.readers import limits

REPORT = [
    [
        "Fleet review",
        "",
        "The harbour board agreed in the spring that the ferry com-",
        "pany should have a lease of the old quay on a long-",
        "term basis, and that it would be signed in Skerrow by",
        "Ilse Tarrow. She did so.",
        "",
        "After a long winter of repairs, the line sold its oldest tug to",
    ],
    ["a buyer in the south."],
    [],
    ["It closed the depot."],
]


def scan(*texts):
    buffer = io.BytesIO()
    canvas = Canvas(buffer)
    for text in texts:
        canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 500, 800)
        canvas.drawString(72, 600, text)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def test_pdf_reads_as_prose_with_pages(document):
    read = document("a.pdf", pdf_bytes(REPORT, header="Brindlemoor Ferries, confidential"))
    assert read.title == "Fleet review"
    assert read.text.split("\n\n") == [
        "Fleet review",
        "The harbour board agreed in the spring that the ferry company should have a lease of the "
        "old quay on a long-term basis, and that it would be signed in Skerrow by Ilse Tarrow. "
        "She did so.",
        "After a long winter of repairs, the line sold its oldest tug to a buyer in the south.",
        "It closed the depot.",
    ]
    pages = [read.page_at(read.text.index(words)) for words in ("sold", "a buyer", "It closed")]
    assert pages == [1, 2, 4]


def test_a_thousand_pages_of_similar_sentences_all_stay(document):
    pages = [[f"The line carried {number} cars that day."] for number in range(1, 1001)]
    read = document("a.pdf", pdf_bytes(pages, header="Log"))
    assert read.text.splitlines()[::2] == [line for (line,) in pages]
    assert read.page_at(read.text.index("carried 777 ")) == 777


def test_a_running_head_can_date_the_document(document):
    read = document("a.pdf", pdf_bytes(REPORT, header="Harbour Letter | 24 July 2019"))
    assert (read.date, "July" in read.text) == ("2019-07-24", False)


def test_the_line_numbers_of_a_transcript_go(document):
    lines = [f"{number} and then it sailed" for number in range(1, 26)]
    assert document("a.pdf", pdf_bytes([lines])).text == " ".join(["and then it sailed"] * 25)


def test_pdf_faults_come_with_their_remedies(problem, monkeypatch):
    assert "OCR" in problem("a.pdf", scan("", ""))
    assert "password" in problem("a.pdf", pdf_bytes(REPORT, encrypt="secret"))
    assert "corrupt" in problem("a.pdf", pdf_bytes(REPORT)[:300])
    assert "corrupt" in problem("a.pdf", "Not found")
    monkeypatch.setattr(limits, "PDF_PAGES", 3)
    assert "limit of 3 pages" in problem("a.pdf", pdf_bytes(REPORT))


def test_scanned_pages_among_others_are_reported(document):
    assert "page 2" in document("a.pdf", scan("It sold a tug.", "")).given.warnings[0]


def test_docx_reads_tables_and_accepts_tracked_changes(document):
    file = docx.Document()
    paragraph = file.add_paragraph("It ")
    paragraph._p.append(
        parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>lost</w:delText></w:r></w:del>")
    )
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>won.</w:t></w:r></w:ins>"))
    for cell, text in zip(
        file.add_table(1, 2).rows[0].cells, ["4 May 2019", "It paid."], strict=True
    ):
        cell.text = text
    file.sections[0].header.paragraphs[0].text = "Confidential"
    read = document("a.docx", saved(file))
    assert (read.text, read.date) == ("It won.\n\n4 May 2019\tIt paid.", None)


def test_when_a_file_was_made_is_the_last_resort(document):
    file = docx.Document(io.BytesIO(docx_bytes("It paid.")))
    file.core_properties.created = datetime(2020, 1, 2)
    file.core_properties.modified = datetime(2024, 1, 2)
    assert document("a.docx", saved(file)).date == "2020-01-02"
    assert document("a.docx", saved(file), date="2019").date == "2019"
    assert document("2018-05-06.docx", saved(file)).date == "2018-05-06"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (docx_bytes("It paid.")[:2000], "corrupt"),
        (b"plain words", "corrupt"),
        (docx_bytes(), "no text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "encrypted"),
    ],
    ids=["cut", "text", "blank", "encrypted"],
)
def test_docx_faults_are_named(problem, content, cause):
    assert cause in problem("a.docx", content)
