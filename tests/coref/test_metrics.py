import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.evaluation.coref_metrics import Overlap

REFERENCE = {
    "LEMMA_DELTA": (60.99, 69.49, 59.16, 66.15, 66.89),
    "UNSUPERVISED": (48.00, 65.69, 51.12, 58.35, 57.81),
    "CCE": (64.60, 64.12, 50.34, 61.35, 58.55),
    "CORE": (57.53, 61.63, 43.82, 52.64, 56.09),
    "CORE_plus_CCE": (66.12, 68.19, 56.29, 67.99, 62.29),
    "CORE_plus_CCE_plus_LEMMA": (69.26, 68.88, 57.75, 68.73, 63.57),
}


def read_labels(path):
    return [line.split()[-1] for line in path.read_text().splitlines() if line and line[0] != "#"]


@pytest.mark.parametrize("output", REFERENCE)
def test_the_measures_match_the_reference_scorer(corpora, output):
    folder = corpora / "scorer-checks" / "coref"
    key = read_labels(folder / "ecb_plus_events_test_mention_based.key_conll")
    scores = Overlap(key, read_labels(folder / f"{output}.response_conll")).scores()
    # The reference scorer cuts its figures off where we round.
    assert [score.f1 for score in scores.values()] == pytest.approx(REFERENCE[output], abs=0.011)


def test_a_small_case_worked_out_on_paper():
    overlap = Overlap(list("aaabbc"), list("xxyyyz"))
    assert overlap.muc().f1 == pytest.approx(100 * 2 / 3)
    assert overlap.b_cubed().recall == pytest.approx(100 * (5 / 3 + 2 + 1) / 6)
    assert overlap.ceaf_m().f1 == pytest.approx(100 * 5 / 6)
    assert overlap.ceaf_e().f1 == pytest.approx(100 * (0.8 + 0.8 + 1) / 3)
    assert overlap.blanc().f1 == pytest.approx(100 * (2 / 4 + 9 / 11) / 2)


def test_without_singletons_lone_mentions_earn_nothing():
    key, response = list("aabcd"), list("vwxyz")
    assert Overlap(key, response).conll() > 50
    assert Overlap(key, response, singletons=False).conll() == 0


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=20))
def test_swapping_the_sides_swaps_recall_and_precision(labels):
    key, response = zip(*labels, strict=True)
    forward, backward = Overlap(key, response).scores(), Overlap(response, key).scores()
    for name in ("MUC", "B3", "CEAF-m", "CEAF-e"):
        assert forward[name].recall == pytest.approx(backward[name].precision)
