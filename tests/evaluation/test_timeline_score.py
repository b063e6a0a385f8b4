import pytest

from kg.evaluation.timeline_score import TimelineScore, score_timeline

GOLD = (
    "Acme\n0\tXXXX-XX-XX\t1-9-said\n1\t2019-XX-XX\t1-2-founded\n2\t2020-03-04\t1-3-sold\t2-0-sale\n"
)


def test_a_timeline_scores_fully_against_itself():
    assert score_timeline(GOLD, GOLD).f1 == 100


def test_a_missing_timeline_counts_as_all_missed():
    assert score_timeline(GOLD, "Acme") == TimelineScore(0, 0, 0, 4)


def test_a_wrong_date_loses_its_anchor_and_keeps_its_order():
    system = "Acme\n1\t2018-XX-XX\t1-2-founded\n2\t2020-03-04\t2-0-sale\t1-3-sold\n"
    assert score_timeline(GOLD, system) == TimelineScore(3, 4, 3, 4)


@pytest.mark.parametrize(
    ("output", "corpus", "expected"),
    [
        ("airbus_structured", "corpus_1", (25.65, 25.66, 25.64)),
        ("airbus_perceptron", "corpus_1", (17.00, 18.57, 15.67)),
        ("apple_fake1", "corpus_0", (70.20, 90.24, 57.45)),
        ("apple_fake2", "corpus_0", (90.06, 87.50, 92.77)),
    ],
)
def test_scores_match_the_official_script(corpora, output, corpus, expected):
    total = TimelineScore()
    for gold in (corpora / "timeline" / corpus / "TimeLines_Gold_Standard").iterdir():
        system = corpora / "scorer-checks" / "timeline" / output / gold.name
        total += score_timeline(gold.read_text(), system.read_text())
    assert (total.f1, total.precision, total.recall) == pytest.approx(expected, abs=0.006)
