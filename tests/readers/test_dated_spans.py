"""Rows, items and sections that take their date from a cell or a heading."""

import pytest

FILLER = (
    "<p>The ferry carried cars, sheep and mail to the outer islands on each day of the year.</p>"
)
TABLE = """<table><tr><th>Date<th>Event<tr><td rowspan=2>4 May 2021<td>It sank.<p>It rose.
<tr><td>It paid.<sup>[1]</sup><tr><td>Unknown<td>It left.</table>"""


def dates(read, *words):
    spans = (read.dated_span_at(read.text.index(word)) for word in words)
    return [span and read.text[span.date_start : span.date_end] for span in spans]


@pytest.mark.parametrize(
    "form", ["{}: {}", "- {} – {}", "3. {}  {}", "{}\t{}", "7\t{}\t{}", "{}\n{}", "{}:\n\n{}"]
)
@pytest.mark.parametrize(
    "written", ["4 May 2021", "May 4", "2021", "4–6 May 2021", "On or about 4/5/21"]
)
def test_an_entry_is_dated_to_its_end(document, form, written):
    entries = [form.format(written, "It sank. It rose."), form.format("June 2022", "It paid.")]
    read = document("a.txt", "It had a hard year.\n\n" + "\n".join(entries))
    is_amount = form.startswith("7") and written == "2021"
    own = None if is_amount else written
    assert dates(read, "hard", "sank", "rose", "paid") == [None, own, own, "June 2022"]


def test_a_section_ends_at_the_next_heading(document):
    text = "# 4 May 2021: the storm\nIt sank.\n\nIt rose.\n# 9 June 2021\nIt paid.\n"
    read = document("a.md", f"{text}# Outlook\nIt will grow.")
    assert dates(read, "rose", "paid", "grow") == ["4 May 2021", "9 June 2021", None]


@pytest.mark.parametrize("filler", ["", FILLER * 6])
def test_a_merged_cell_of_a_web_page_dates_its_rows(document, filler):
    read = document("a.html", f"<article><h1>Log</h1>{filler}{TABLE}{filler}</article>")
    assert dates(read, "sank", "rose", "paid", "left") == [*["4 May 2021"] * 3, None]
    assert "[1]" not in read.text


@pytest.mark.parametrize("top", ["Date,Event\n2021-05-04,", "Log, 2021\n\nDate;Event\n44320;"])
def test_a_chronology_in_csv_is_one_table(document, top):
    read = document("a.csv", f"{top}It sank. It rose.\n")
    assert (read.date, dates(read, "rose")) == (None, ["2021-05-04"])


@pytest.mark.parametrize(
    "text",
    [
        "24 July 2019\n\nIt sank.",
        "24 July 2019\nREVISED\n2 October 2019\nIt sank.",
        "24 July 2019\n\nDear Sirs,\n\nIt sank.\n\n2 May 2019\n\nDear Madam,\n\nIt rose.",
        "Name\tDate of birth\tNotes\nIlse Tarrow\t4 May 1969\tShe joined the board.",
        "It sank.\n\n4 May 2021 was the day on which it rose.",
    ],
)
def test_other_dates_span_nothing(document, text):
    assert document("a.txt", text).dated_spans == ()
