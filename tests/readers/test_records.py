"""CSV, XLSX, JSON and JSON Lines."""

import json
from datetime import date

import pytest
from mixed_folder import xlsx_bytes

from kg.errors import InputError

ARTICLE = {"id": "a1", "headline": "Tug", "publishedAt": "2021-04-18", "body": "It sold, at last."}
PLAIN = 'id,title,date,text\na1,Tug,2021-04-18,"It sold, at last."\n'


def summary(document):
    return document.id, document.date, document.text


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", PLAIN),
        ("-", PLAIN),
        ("a.csv", f"```csv\n{PLAIN}```\n"),
        ("a.csv", f"Cuttings; spring\n\n{PLAIN},,,\n\n".encode("utf-16")),
        (
            "a.csv",
            "sep=;\nID; Headline; Date (UTC); Full Text\r\na1;Tug;18.04.2021;It sold, at last.",
        ),
        ("a.tsv", "id\ttitle\tdate\ttext\na1\tTug\t44304\tIt sold, at last."),
        (
            "a.xlsx",
            xlsx_bytes(
                ["Cuttings"], [], list(ARTICLE), ["a1", "Tug", date(2021, 4, 18), ARTICLE["body"]]
            ),
        ),
        ("a.json", json.dumps(ARTICLE)),
        ("-", json.dumps([ARTICLE])),
        ("a.json", json.dumps({"message": "ok", "response": {"docs": [ARTICLE]}})),
        ("a.json", json.dumps({"a1": {k: v for k, v in ARTICLE.items() if k != "id"}})),
        ("a.json", json.dumps(ARTICLE | {"comments": [{"text": "Good."}], "source": {"id": "x"}})),
        ("a.json", json.dumps(ARTICLE | {"body": {"rendered": "<p>It sold, at last.</p>"}})),
        ("a.jsonl", json.dumps(ARTICLE | {"publishedAt": 1618740000000}) + "\n\n"),
    ],
    ids=range(14),
)
def test_every_layout_gives_the_same_article(document, name, content):
    assert summary(document(name, content)) == ("a1", "2021-04-18", "Tug\n\nIt sold, at last.")


def test_columns_can_be_named(document, problem):
    table = "ref,when,what,words\n1,2021-04-18,Tug,It sold.\n"
    assert "--text-column" in problem("a.csv", table)
    assert "'wrods'" in problem("a.csv", table, text_column="wrods")
    named = {"id_column": "ref", "date_column": "When", "title_column": "what"}
    read = document("a.csv", table, text_column="words", **named)
    assert summary(read) == ("1", "2021-04-18", "Tug\n\nIt sold.")
    assert (
        "'wehn'"
        in document("a.csv", table, text_column="words", date_column="wehn").given.warnings[0]
    )


def test_one_date_settles_the_order_of_its_column(results, problem):
    table = "date,text\n03/04/2020,It sold.\n"
    assert results("a.csv", f"{table}27/04/2020,It paid.")[0].date == "2020-04-03"
    assert results("a.csv", table, day_first=False)[0].date == "2020-03-04"
    message = problem("a.csv", table)
    assert all(part in message for part in ("'03/04/2020'", "line 2", "--day-first"))


def test_a_bad_row_stops_no_other(results):
    rows = 'a,soon,It sold.\nb,,\nc,,It sold, twice.\nd,n/a,It paid.\nd,,It sank.\ne,,"It never'
    read = results("a.csv", f"id,date,text\n{rows}")
    assert [isinstance(result, InputError) for result in read] == [1, 1, 1, 0, 1, 1]
    assert (read[3].source, read[3].date) == ("a.csv#4", None)
    assert "line 7" in read[5].problem


def test_a_bad_line_stops_no_other(results):
    first, bad, last = results("a.jsonl", '{"text": "It sold."}\n{"text": \n{"text": "It paid."}')
    assert (first.id, last.id) == ("a.jsonl#1", "a.jsonl#3")
    assert "line 2" in bad.problem


def test_ids_that_only_count_rows_identify_nothing(results):
    assert [d.id for d in results("a.csv", "id,text\n1,It sold.\n2,It paid.")] == [
        "a.csv#1",
        "a.csv#2",
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text\nIt sank.\u2028It rose."),
        ("a.jsonl", '{"text": "It sank.\u2028It rose."}\n'),
    ],
)
def test_only_a_newline_ends_a_record(results, name, content):
    assert [each.text for each in results(name, content)] == ["It sank.\nIt rose."]


def test_quotes_between_tabs_stay_unless_they_enclose_cells(results):
    typed = ['"Sell it," she said.', '"It sank.', 'It was "new".']
    table = "".join(f"2021\t{text}\n" for text in typed)
    assert [each.text for each in results("a.tsv", f"date\ttext\n{table}")] == typed
    (enclosed,) = results("a.tsv", 'date\ttext\n2021\t"It was ""new"".\nIt sank."\n')
    assert enclosed.text == 'It was "new".\nIt sank.'


def test_a_cell_may_hold_a_long_article(document):
    assert len(document("a.csv", f"text\n{'It sold. ' * 20_000}").text) > 150_000


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '[{"text": "It', "malformed JSON"),
        ("a.json", "[]", "no articles"),
        ("a.json", '{"name": "kg"}', "'name'"),
        ("a.json", "[" * 5000, "nested"),
        ("a.csv", "date,text\n", "no articles"),
    ],
    ids=range(5),
)
def test_faults_are_named(problem, name, content, cause):
    assert cause in problem(name, content)
