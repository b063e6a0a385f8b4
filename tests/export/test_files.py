import csv
import io
import json
import subprocess
import sys
from dataclasses import replace

import docx
import lxml.html
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from kg.errors import UsageError
from kg.export import FORMATS, as_json, notebook_html, render
from kg.model import Entity, Timeline

OURS = [name for name in FORMATS if name != "semeval"]
MARKUP = "<script>alert(1)</script> **bold** [a](b) | `c` &amp;"


def sheets(content):
    return openpyxl.load_workbook(io.BytesIO(content)).worksheets


def strings(value):
    if isinstance(value, dict | list):
        return " ".join(map(strings, value.values() if isinstance(value, dict) else value))
    return str(value)


def shown(timeline, format):
    """Return the text that someone sees who opens the export in the program for it."""
    content = render(timeline, format)
    if format == "xlsx":
        return strings([list(row) for sheet in sheets(content) for row in sheet.values])
    if format == "docx":
        return " ".join(docx.Document(io.BytesIO(content)).element.xpath("//w:t/text()"))
    text = content.decode()
    if format == "csv":
        return strings(list(csv.reader(io.StringIO(text))))
    if format == "json":
        return strings(json.loads(text))
    if format == "timelinejs":
        text = strings(json.loads(text))
    if format == "markdown":
        text = MarkdownIt().enable(["table", "strikethrough"]).render(text)
    return lxml.html.fromstring(f"<div>{text}</div>").text_content()


@pytest.mark.parametrize("format", OURS)
def test_every_row_carries_its_quote_file_and_page(timeline, format):
    text = " ".join(shown(timeline, format).split())
    for event in timeline.events:
        assert event.name in text
        assert " ".join(event.mentions[0].quote.split()) in text
        assert event.mentions[0].source.removeprefix("/case/") in text
        assert all(mark in text.lower() for mark in event.marks)
    assert format == "json" or "report.pdf, p. 3" in text or "report.pdf 3" in text


@pytest.mark.parametrize("format", OURS)
def test_text_from_documents_stays_text(hostile, format):
    assert MARKUP in shown(hostile, format)
    raw = shown(hostile, format) if FORMATS[format].binary else render(hostile, format).decode()
    assert not set(raw) & set("\x1b\x07\x00\u202e\ufffe")


@settings(max_examples=15)
@given(text=st.text(st.characters(exclude_categories=()), min_size=3, max_size=30))
def test_any_text_gives_files_that_open(timeline_of, text):
    assert all("2021" in shown(timeline_of(text), format) for format in OURS)


@pytest.mark.parametrize("format", OURS)
def test_an_empty_timeline_is_a_valid_file(format):
    text = shown(Timeline(Entity("Nobody", "PERSON"), ()), format)
    assert "Nobody" in text or "quote" in text


def test_spreadsheets_hold_no_formula(hostile):
    _, row = csv.reader(io.StringIO(render(hostile, "csv").decode()))
    assert not any(cell.startswith("=") for cell in row)
    cells = [cell for sheet in sheets(render(hostile, "xlsx")) for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}


def test_pages_hold_no_script_and_need_no_other_file(hostile):
    for markup in (render(hostile, "html").decode(), notebook_html(hostile)):
        assert not lxml.html.fromstring(markup).xpath("//script | //link | //@src | //@href")
        assert "url(" not in markup


def test_json_keeps_the_contract_and_the_exact_text(timeline, hostile):
    event = as_json(timeline)["events"][1]
    assert {"id", "name", "date", "earliest", "latest", "factuality", "mentions"} <= set(event)
    assert {"document", "text", "quote", "start", "end", "page"} <= set(event["mentions"][0])
    assert (event["earliest"], event["mentions"][0]["page"]) == ("2021-04-06", 3)
    assert json.loads(render(hostile, "json")) == as_json(hostile)


def test_no_date_gains_precision(timeline):
    slides = json.loads(render(timeline, "timelinejs"))["events"]
    assert [slide["start_date"] for slide in slides[:2]] == [
        {"year": 1887},
        {"year": 2021, "month": 4, "day": 6},
    ]
    assert slides[2]["end_date"] == {"year": 2021, "month": 8, "day": 31}
    entries, schedule = docx.Document(io.BytesIO(render(timeline, "docx"))).tables
    assert [cell.text for cell in entries.column_cells(1)[1:]] == [
        "1887",
        "6 April 2021",
        "1 June 2021 to 31 August 2021",
        "From 1 January 2022",
        "Undated",
    ]
    assert "[2] filings/report.pdf, p. 3" in entries.cell(2, 3).text
    assert "near copy of filings/report.pdf" in entries.cell(2, 3).text
    assert schedule.cell(2, 3).text == "filings/report.pdf"


def test_an_unknown_format_lists_the_known(timeline):
    with pytest.raises(UsageError, match="docx"):
        render(timeline, "pdf")


def test_importing_loads_no_heavy_library():
    code = "import sys, kg.export.terminal, kg.readers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"docx", "openpyxl", "pandas", "networkx", "lxml", "pypdfium2"} & set(loaded)


@pytest.mark.parametrize("format", ["markdown", "timelinejs", "html", "csv"])
def test_a_sentence_with_two_mentions_of_an_event_is_quoted_once(timeline, format):
    bought = timeline.events[1]
    twice = replace(bought, mentions=(bought.mentions[2], replace(bought.mentions[2], id="other")))
    assert render(replace(timeline, events=(twice,)), format).count(b"the yard") == 1


def test_both_mentions_in_a_sentence_are_stressed_and_each_keeps_its_row(timeline):
    bought = timeline.events[1]
    verb = bought.mentions[2]
    noun = replace(verb, id="other", start=verb.end + 5, end=verb.end + 9)
    twice = replace(timeline, events=(replace(bought, mentions=(verb, noun)),))
    assert b"We <b>acquired</b> the <b>yard</b>." in render(twice, "html")
    assert sheets(render(twice, "xlsx"))[1].max_row == 3
