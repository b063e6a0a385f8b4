"""The recipe of the model that says which time each event hangs on."""

import numpy as np
import pytest

from kg.annotate import Annotator
from kg.annotate.anchoring import anchor_events
from kg.annotate.anchoring.model import ANCHORS_FILE, SEQUENCE_FILE, Ranker, Sequencer
from kg.errors import InputError
from kg.model import Interval
from kg.training.anchoring.fitting import fit, make_lessons
from kg.training.anchoring.ordering import fit_sequencer, make_report
from kg.training.anchoring.own import place_keys, read_examples
from kg.training.anchoring.public import read_tdg
from kg.training.anchoring.run import train_anchoring

GRAPH = """filename:<doc id="1" title="Mill shuts"><paragraph:1>:SNT_LIST
May 6 , 2021
The mill shut on Monday , its owner said . It had lost money .
EDGE_LIST
0_0_3\tTimex\t-1_-1_-1\tDepend-on
1_4_4\tTimex\t0_0_3\tDepend-on
1_2_2\tEvent\t1_4_4\tincluded
1_8_8\tEvent\t0_0_3\tincluded
1_12_12\tEvent\t0_0_3\tbefore
"""


def test_what_torch_learns_numpy_repeats(tmp_path):
    annotator = Annotator()
    read = [(source, annotator.read(source.document)) for source in list(read_examples())[:12]]
    lessons = [lesson for source, layers in read for lesson in make_lessons(source, layers)]
    np.savez(tmp_path / ANCHORS_FILE, **fit(lessons * 4, seed=0))
    source, layers = read[0]
    models = Ranker(tmp_path), Sequencer(tmp_path)
    found = anchor_events(source.document, layers, models)
    anchored = {anchor.event for anchor in found.anchors if anchor.target == "t1"}
    assert anchored == {event.id for event in layers.events if source.answers[event.start]}
    source, layers = read[6]
    assert len(anchor_events(source.document, layers, models).anchors) < len(layers.events)


def test_a_dependency_graph_gives_answers(tmp_path):
    (tmp_path / "train.txt").write_text(GRAPH)
    (tmp_path / "dev.txt").write_text("")
    (article,) = read_tdg(tmp_path)
    text = article.document.text
    assert text.endswith("The mill shut on Monday, its owner said. It had lost money.")
    assert article.answers == {
        text.index("shut on"): (text.index("Monday"), text.index(", its")),
        text.index("said"): Interval.of("2021-05-06"),
        text.index("lost"): None,
    }
    assert article.orders == ((text.index("lost"), text.index("said")),)


def test_the_sequencer_learns_an_order(tmp_path):
    (tmp_path / "train.txt").write_text(GRAPH)
    (tmp_path / "dev.txt").write_text("")
    (article,) = read_tdg(tmp_path)
    layers, ranker = Annotator().read(article.document), Ranker(tmp_path)
    reports = [make_report(article, layers, ranker)] * 24
    np.savez(tmp_path / SEQUENCE_FILE, **fit_sequencer(reports, seed=0))
    story = anchor_events(article.document, layers, (ranker, Sequencer(tmp_path))).story
    words = {event.id: event.text for event in layers.events}
    assert words[story[-1]] == "said"


def test_labels_keep_their_words_when_the_layout_changes():
    text = "The harbour board met in secret and quietly sold the eastern quay to its own chairman."
    moved = "Page 1\n\n" + text.replace(" and ", "\n   and ")
    key = next(key for key, start in place_keys(text).items() if start == text.index("sold"))
    assert place_keys(moved)[key] == moved.index("sold")


def test_missing_corpora_are_named(tmp_path):
    with pytest.raises(InputError, match="lacks tdg, storyline"):
        train_anchoring(tmp_path, tmp_path / "out", 0)
