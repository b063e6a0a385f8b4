import json

import pytest
from click.testing import CliRunner

from kg.cli.main import main
from kg.evaluation.chronology.marked import span_finder
from kg.readers import read_file

JUDGMENT = """\
1. On 4 May 2011 the applicant sued
   the council.

2. On 9 June 2012 the court dismissed the claim. On 1 July 2013 the council sold the house.
"""
ARTICLE = "Oriel Foods hired Edda Thorne on 9 June 2012. Marrick Haulage sold a depot in 2011.\n"


def span(text, words):
    return [text.index(words), text.index(words) + len(words)]


@pytest.fixture
def folder(tmp_path):
    for name in ("judgments", "timeset", "people"):
        (tmp_path / name).mkdir()
    marked = {"sued": "2011-05-04", "dismissed": None, "claim": "1999-01-01"}
    events = [{"what": [span(JUDGMENT, word)], "date": date} for word, date in marked.items()]
    (tmp_path / "judgments/a.txt").write_text(JUDGMENT)
    (tmp_path / "judgments/a.json").write_text(json.dumps(events))

    phrases = ["hired", "sold", "Oriel Foods", "Edda Thorne", "Marrick Haulage"]
    lines = [
        "T{}\tentity {} {}\t{}".format(number, *span(ARTICLE, words), words)
        for number, words in enumerate(phrases)
    ]
    lines += ["E1\tevent:T0 ARG0-:T2 ARG1-:T3", "E2\tevent:T1 ARG0-:T4 ARG1-:T2"]
    (tmp_path / "timeset/test-a.txt").write_text(ARTICLE)
    (tmp_path / "timeset/test-a.ann").write_text("\n".join([*lines, "R1\tAFTER Arg1:E2 Arg2:E1"]))

    article = {"id": "0", "date": "2012-06-20", "text": ARTICLE}
    (tmp_path / "people/Edda_Thorne.jsonl").write_text(json.dumps(article))
    (tmp_path / "people/Edda_Thorne.gold.json").write_text('{"days": ["2012-06-09"]}')
    return tmp_path


def test_the_three_corpora_are_scored_through_the_graph(servers, folder):
    result = CliRunner().invoke(main, ["evaluate", "chronology", str(folder), "--format", "json"])
    scores = json.loads(result.stdout)
    assert (scores["judgments"]["precision"], scores["judgments"]["recall"]) == (50, 50)
    assert scores["timeset"] == {
        "whose event, F1": 85.71,
        "whose event, precision": 100,
        "whose event, recall": 75,
        "order": 100,
    }
    assert (scores["people"]["date F1"], scores["people"]["days with most articles"]) == (100, 0)


def test_a_split_without_files_is_refused(folder):
    arguments = ["evaluate", "chronology", str(folder / "timeset"), "--split", "report"]
    assert "has no labels of the split 'report'" in CliRunner().invoke(main, arguments).stderr


def test_spans_follow_the_text_through_its_reader(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(JUDGMENT.replace("\n", "\r\n").encode())
    start, end = span_finder(path)(*span(path.read_bytes().decode(), "sold"))
    assert next(read_file(path)).text[start:end] == "sold"
