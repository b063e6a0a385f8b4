import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from kg.cli.main import main
from kg.evaluation.tempeval_awareness import Link, TimeGraph
from kg.evaluation.tempeval_metrics import score_document
from kg.evaluation.tempeval_split import dev_files, train_files
from kg.model import Annotations, EventMention, TimeMention, TLink

EVENTS = tuple(EventMention(name, 10 * i, 10 * i + 5, name) for i, name in enumerate("abcd"))


def linked(*links):
    triples = (link.split() for link in links)
    return Annotations(events=EVENTS, tlinks=tuple(TLink(a, b, kind) for a, kind, b in triples))


@pytest.mark.parametrize(
    ("gold", "system", "precision", "recall"),
    [
        (["a BEFORE b"], ["b AFTER a"], 100, 100),
        (["a BEFORE b"], ["a IBEFORE b"], 0, 0),
        (["a BEFORE b", "b BEFORE c"], ["a BEFORE c"], 100, 0),
        (["a BEFORE b", "b BEFORE c", "a BEFORE c"], ["a BEFORE b"], 100, 50),
        (["a BEFORE b", "c IS_INCLUDED b"], ["a BEFORE c", "c BEFORE d"], 50, 0),
        (["a IDENTITY b", "b BEFORE t0"], ["b DURING a", "a BEFORE t0"], 100, 100),
        (["a BEGINS b", "c ENDED_BY b"], ["c INCLUDES a"], 100, 0),
        (["a BEFORE b"], ["a BEFORE b", "b BEFORE a"], 50, 100),
    ],
)
def test_awareness_compares_reduced_links_with_the_closure(gold, system, precision, recall):
    score = score_document(linked(*gold), linked(*system))["temporal_awareness"]
    assert (score.precision, score.recall) == (precision, recall)


def test_links_are_matched_by_span_and_not_by_id():
    gold = linked("a BEFORE b")
    swapped = (replace(EVENTS[0], id="b"), replace(EVENTS[1], id="a"))
    elsewhere = tuple(replace(event, start=event.start + 6, end=event.end + 4) for event in EVENTS)
    for events in (swapped, elsewhere):
        assert score_document(gold, replace(gold, events=events))["temporal_awareness"].f1 == 0


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(1, 4)), min_size=2, max_size=6))
def test_the_closure_of_true_links_is_true(stretches):
    spans = {str(i): (start, start + length) for i, (start, length) in enumerate(stretches)}
    tests = {
        "BEFORE": lambda a, b: a[1] < b[0],
        "IBEFORE": lambda a, b: a[1] == b[0],
        "INCLUDES": lambda a, b: a[0] < b[0] and b[1] < a[1],
        "BEGINS": lambda a, b: a[0] == b[0] and a[1] < b[1],
        "SIMULTANEOUS": lambda a, b: a == b,
    }
    links = [Link(a, b, kind) for a in spans for b in spans if a != b for kind in tests]
    true = [link for link in links if tests[link.type](spans[link.source], spans[link.target])]
    from_reduced = TimeGraph(TimeGraph(true).reduced)
    assert [link for link in links if from_reduced.confirms(link)] == true


def test_attributes_count_on_overlapping_spans_once():
    gold = (TimeMention("t1", 0, 12, "", "TIME", "A"), TimeMention("t2", 20, 25, "", "DATE", "B"))
    system = (
        TimeMention("t1", 0, 6, "", "DATE", "A"),
        TimeMention("t2", 7, 12, "", "TIME", "A"),
        TimeMention("t3", 20, 25, "", "DATE", "B"),
    )
    scores = score_document(Annotations(times=gold), Annotations(times=system))
    measures = ("time_strict", "time_relaxed", "time_type", "time_value")
    assert [round(scores[measure].f1) for measure in measures] == [40, 80, 40, 80]


ARTICLE = """<TimeML>
<DCT><TIMEX3 tid="t0" value="2020-03-04" functionInDocument="CREATION_TIME"/></DCT>
<TEXT>The mill <EVENT eid="e1" class="OCCURRENCE">closed</EVENT>
<TIMEX3 tid="t1" type="DATE" value="2020-03-03">yesterday</TIMEX3>, as did the yard on
<TIMEX3 tid="t2" type="DATE" value="1066">2 March 2020</TIMEX3>.</TEXT></TimeML>"""


def evaluate(*arguments):
    return CliRunner().invoke(main, ["evaluate", "tempeval", *map(str, arguments)])


def test_the_command_scores_a_folder_from_raw_text(tmp_path):
    (tmp_path / "mill.tml").write_text(ARTICLE)
    scores = json.loads(evaluate(tmp_path, "--baseline", "--format", "json").stdout)
    assert (scores["time_relaxed"]["f1"], scores["time_value"]["f1"]) == (100, 50)


def test_a_folder_without_timeml_gets_one_line(tmp_path):
    result = evaluate(tmp_path)
    assert result.exit_code == 1
    assert "no .tml files" in result.stderr and result.stderr.count("\n") == 1


def test_dev_is_a_fifth_that_training_leaves_out(corpora):
    dev, train = dev_files(corpora / "tempeval3"), train_files(corpora / "tempeval3")
    assert (len(dev), len(train), set(dev) & set(train)) == (50, 206, set())
