"""PDF as a file: its pages, form, title, inner files and faults."""

import io

import pypdfium2 as pdfium
import pytest
from mixed_folder import docx_bytes, pdf_bytes
from PIL import Image
from printed import block, drawn, picture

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
    assert "no text" in problem("a.pdf", pdf_bytes([[]]))
    assert "password" in problem("a.pdf", pdf_bytes(REPORT, encrypt="secret"))
    assert "corrupt" in problem("a.pdf", pdf_bytes(REPORT)[:300])
    assert "corrupt" in problem("a.pdf", "Not found")
    monkeypatch.setattr(limits, "PAGES", 3)
    assert "limit of 3 pages" in problem("a.pdf", pdf_bytes(REPORT))


def test_the_answers_in_a_form_follow_their_questions(document):
    def answers(canvas):
        form = canvas.acroForm
        form.textfield("It hit the quay.", name="what", x=72, y=690, width=300, height=30)
        form.textfield("Ilse Tarrow", name="who", x=120, y=636, width=200, height=16)
        form.checkbox(True, name="hurt", x=72, y=596, size=12)

    questions = [
        block("What happened?"),
        block("Master:", top=202),
        block("Nobody hurt", x=90, top=244),
    ]
    read = document("a.pdf", drawn([*questions, answers]))
    words = " ".join(read.text.split())
    assert words == "What happened? It hit the quay. Master: Ilse Tarrow [x] Nobody hurt"


@pytest.mark.parametrize(
    ("cover", "own"), [("It paid.", ["It paid."]), ("Open this PDF portfolio in Acrobat.", [])]
)
def test_the_files_inside_are_read(results, cover, own):
    file, buffer = pdfium.PdfDocument(pdf_bytes([[cover]])), io.BytesIO()
    file.new_attachment("memo.docx").set_data(docx_bytes("It sank."))
    file.save(buffer)
    read = results("a.pdf", buffer.getvalue())
    assert [each.text for each in read] == [*own, "It sank."]
    assert read[-1].id == "a.pdf!memo.docx"


def test_what_is_not_read_is_named(document):
    def comment(canvas):
        canvas.textAnnotation("Is this right?", (72, 700, 90, 720))

    pages = (
        [block("It paid."), comment],
        [block("It sank."), picture(Image.new("L", (8, 8)), 400, 300)],
    )
    pictures, comments = document("a.pdf", drawn(*pages)).given.warnings
    assert "pictures on page 2" in pictures
    assert "comments on page 1" in comments


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ([block("Privileged draft", top=30, size=8)], "fleet"),
        ([block("_" * 40, top=80)], "fleet"),
        ([block("Privileged draft", top=30, size=8), block("The old tug", size=16)], "The old tug"),
    ],
)
def test_a_header_or_a_rule_is_no_title(document, top, title):
    body = block("The line sold its oldest tug to a buyer in the south.", top=140)
    assert document("fleet.pdf", drawn([*top, body])).title == title
