"""Word processors' files, slides and spreadsheets."""

import io
from datetime import date, datetime
from zipfile import ZipFile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from mixed_folder import docx_bytes, message, saved, zip_bytes
from openpyxl.comments import Comment
from PIL import Image
from printed import image_bytes, sample

DEPOT = [
    "The Aldmoor depot",
    "Tarrow was dismissed in 2019 and won her claim. The board met on the 4th of May.",
    "A box of words.",
    "Date\tEvent",
    "4 May 2021\tBrindle Freight bought the depot after long talks with the owners and with the "
    "bank of Aldmoor. It paid cash.",
    "4 May 2021\tIt hired Petra Halloway.",
    "9 August 2022\tIt dismissed Tomas Verrick.",
    "That is all.",
    "The cooperative was founded in 1962.",
]


@pytest.mark.parametrize("format", ["doc", "docx", "odt", "rtf"])
def test_each_word_processor_gives_what_it_shows(document, format):
    read = document("no-suffix", sample(f"depot.{format}"))
    assert sorted(read.text.split("\n\n")) == sorted(DEPOT)
    assert (read.title, read.date) == ("The Aldmoor depot", "2022-09-01")
    assert read.note_at(read.text.index("founded"))
    span = read.dated_span_at(read.text.index("hired"))
    assert read.text[span.date_start : span.date_end] == "4 May 2021"
    assert any("comments were not read" in warning for warning in read.given.warnings)


@pytest.mark.parametrize("format", ["ppt", "pptx", "odp"])
def test_a_slide_is_a_page(document, format):
    read = document(f"a.{format}", sample(f"deck.{format}"))
    assert read.text == "It bought a yard.\n\nIt sold a tug."
    assert [read.page_at(read.text.index(word)) for word in ("bought", "sold")] == [1, 2]


@pytest.mark.parametrize("format", ["xls", "ods"])
def test_a_sheet_that_lists_no_articles_is_one_text(document, format):
    read = document(f"a.{format}", sample(f"chronology.{format}"))
    assert read.text == "Date\tEvent\n\n2021-05-04\tIt bought the depot."
    assert (read.date, len(read.dated_spans)) == (None, 1)


def test_no_sheet_is_left_out(results):
    book = openpyxl.Workbook()
    book.active.append(["text"])
    book.active.append(["It paid._x000D_\nIt left."])
    other = book.create_sheet()
    other.append([date(2021, 5, 4), "It sank.", 3])
    other.append([None, "It rose."])
    other.merge_cells("A1:A2")
    other["B1"].comment = Comment("Did it?", "Ilse")
    article, rest = results("a.xlsx", saved(book))
    assert "comments were not read" in article.given.warnings[0]
    assert article.text == "It paid.\nIt left."
    assert rest.text == "2021-05-04\tIt sank.\t3\n\n2021-05-04\tIt rose."


def test_a_stray_cell_far_from_the_rest_is_named(problem):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "text"
    assert "stray cell" in problem("a.xlsx", saved(book))


def test_an_attachment_may_be_of_any_format(results):
    mail = message("Files", "Wed, 17 Jun 2015 10:00:00 +0000", "Here they are.")
    for name in ("depot.doc", "deck.odp", "chronology.xls"):
        mail.add_attachment(sample(name), "application", "octet-stream", filename=name)
    _, depot, deck, sheet = results("a.eml", mail.as_bytes())
    assert ("Halloway" in depot.text, "tug" in deck.text, "depot" in sheet.text) == (True,) * 3


def test_a_deleted_break_joins_its_paragraphs(document):
    file = docx.Document()
    first = file.add_paragraph("The board thanked ")._p
    first.insert(0, parse_xml(f"<w:pPr {nsdecls('w')}><w:rPr><w:del/></w:rPr></w:pPr>"))
    file.add_paragraph("Ilse Tarrow.")
    assert document("a.docx", saved(file)).text == "The board thanked Ilse Tarrow."


@pytest.mark.parametrize(
    "change",
    [
        (
            b"openxmlformats-officedocument.wordprocessingml.document.main",
            b"ms-word.document.macroEnabled.main",
        ),
        (
            b"schemas.openxmlformats.org/wordprocessingml/2006",
            b"purl.oclc.org/ooxml/wordprocessingml",
        ),
    ],
    ids=["macros", "strict"],
)
def test_other_kinds_of_docx(document, change):
    package = ZipFile(io.BytesIO(docx_bytes("It paid.")))
    parts = {name: package.read(name).replace(*change) for name in package.namelist()}
    assert document("a.docm", zip_bytes(parts)).text == "It paid."


def test_a_letterhead_dates_the_letter_and_pictures_are_named(document):
    file = docx.Document(io.BytesIO(docx_bytes("It paid.")))
    file.sections[0].header.paragraphs[0].text = "24 July 2019"
    file.add_picture(io.BytesIO(image_bytes(Image.new("L", (900, 900)), "PNG")))
    read = document("a.docx", saved(file))
    assert (read.text, read.date) == ("It paid.", "2019-07-24")
    assert "pictures were not read" in read.given.warnings[0]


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
