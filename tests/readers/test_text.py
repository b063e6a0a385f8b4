import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.readers.wrapping import unwrap

PARAGRAPHS = [
    "Ferry line buys a shipyard",
    "18 April 2021",
    "Brindlemoor Ferries bought the Skerrow yard for £4 million on Tuesday, ending talks with the "
    "harbour’s owners. Renée Tarrow called it “a long-awaited step” – the first of three since "
    "12 March 2019.",
    "The yard employs 1,200 people. It will build two catamarans for Brindlemoor Ferries next "
    "year, the company told the Stock Exchange.",
]
TEXT = "\n\n".join(PARAGRAPHS)


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(TEXT.encode(name) for name in ("utf-32", "cp1252")),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace(" ", "\xa0"),
        unicodedata.normalize("NFD", TEXT),
    ],
)
def test_however_it_was_saved_it_reads_the_same(document, saved):
    assert document("a.txt", saved) == document("a.txt", TEXT)
    assert document("a.txt", saved).text == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text", ["£5", "It cost €30.", "© 2019 Brindlemoor™", "See § 12.", "Hans Müller"]
)
def test_symbols_survive_in_the_shortest_text(document, text, encoding):
    assert document("a.txt", text.encode(encoding)).text == text


@pytest.mark.parametrize("encoding", ["mac-roman", "iso-8859-15"])
def test_another_encoding_is_read_where_it_is_declared(document, encoding):
    page = f"<meta charset={encoding}><p>Renée paid €30.</p>"
    assert document("a.html", page.encode(encoding)).text == "Renée paid €30."


@pytest.mark.parametrize("width", range(40, 121, 4))
def test_hard_wrapped_lines_are_joined(document, width):
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)
    assert document("a.txt", wrapped).text == TEXT


@pytest.mark.parametrize(
    "text",
    [
        "Ferry line buys a shipyard\n18 April 2021\nIt paid in cash.\nThe yard is old.",
        "Brindlemoor Ferries buys the Skerrow shipyard\nIt paid in cash.\nThe yard is old.",
        "The board resolved to do the following:\n- buy a yard from the harbour\n- sell a tug",
        "From: Ilse Tarrow, Brindlemoor Ferries, Skerrow\nDate: 18 April 2021\nSubject: The yard",
        "Brindlemoor Ferries buys the Skerrow shipyard\nBy Ilse Tarrow, Harbour Correspondent\n"
        "18 April 2021\n\nIt paid in cash.",
    ],
)
def test_lines_that_were_meant_stay(text):
    assert unwrap(text) == text


@given(
    st.lists(st.sampled_from(["the ", "Yard ", "sold. ", "\n", "- ", "x" * 30 + " "]), max_size=60)
)
def test_unwrapping_keeps_every_word(pieces):
    text = "".join(pieces)
    assert unwrap(text).split() == text.split()


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (TEXT, "Ferry line buys a shipyard"),
        (
            "18 April 2021\nYard sold to Brindlemoor Inc.\n\nIt paid.",
            "Yard sold to Brindlemoor Inc.",
        ),
        ("The line bought a yard.\n\nIt paid in cash.", "harbour notes"),
        ("Dear Ilse,\n\nWe paid.", "harbour notes"),
    ],
)
def test_the_title_is_the_headline_or_the_files_name(document, text, title):
    assert document("harbour_notes.txt", text).title == title


def test_footnote_marks_go_if_they_count_upwards(document):
    marked = 'It sank in 2019.6 It rose.7That was "luck."9'
    assert document("a.txt", marked).text == 'It sank in 2019. It rose. That was "luck."'
    figures = "See para.12 and para.3 of sched.2 for the 1999.5 tons."
    assert document("a.txt", figures).text == figures


def test_form_feeds_number_the_pages(document):
    read = document("a.txt", "It bought a yard.\n\fIt sold a tug.\n\f")
    assert [read.page_at(read.text.index(word)) for word in ("bought", "sold")] == [1, 2]


def test_markdown_loses_its_markup(document):
    read = document(
        "a.md",
        "---\ntitle: 'Yard: sold'\ndate: April 18, 2021\nupdated: 2023-01-01\nid: 007\n"
        "tags: [a]\n---\n"
        "It **bought** a [yard](https://example.org)\nin cash. ![logo](a.png)\n\n- One\n- Two\n",
    )
    assert (read.id, read.title, read.date) == ("007", "Yard: sold", "2021-04-18")
    assert read.text == "Yard: sold\n\nIt bought a yard in cash.\n\nOne\n\nTwo"


@pytest.mark.parametrize(
    "top",
    [
        '+++\ntitle = "Yard: sold"\ndate = 2021-04-18T23:00:00-07:00\n+++\n',
        "---\ntitle: Yard: sold\ndate: 2021-04-18\n---\n# Yard: sold\n",
        "# Yard: sold\n\nBy Ilse Tarrow\n*18 April 2021*\n\n",
    ],
)
def test_other_tops_of_markdown(document, top):
    read = document("a.md", f"{top}It paid.")
    assert (read.title, read.date, read.text.count("Yard")) == ("Yard: sold", "2021-04-18", 1)


def test_a_wrong_date_in_front_matter_is_named(problem):
    assert "'2021-04-31'" in problem("a.md", "---\ndate: 2021-04-31\n---\nIt paid.")
