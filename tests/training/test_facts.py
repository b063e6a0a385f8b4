import shutil

import pytest
from click.testing import CliRunner

from kg.annotate import Annotator
from kg.annotate.encoder.files import weights_folder
from kg.cli.main import main
from kg.model import Document
from kg.training.facts import labels

STORY = "Lund sold the mill in 2011. Orr bought a farm in 2012."


def test_trained_weights_follow_their_labels(tmp_path, monkeypatch):
    """Labels that call the sale no fact, against all that the shipped model has learnt."""
    corpora, weights, marked = (tmp_path / name for name in ("corpora", "weights", "labels"))
    shutil.copytree(weights_folder(), weights)
    corpora.mkdir(), marked.mkdir()
    (corpora / "story.txt").write_text(STORY)
    words = Annotator().read(Document("story", STORY)).sentences[0].words
    (marked / "labels.txt").write_text(f"story.txt -{labels.fingerprint(words[1], words)}\n")
    (marked / "written.txt").write_text("Vik {sold} a van. Steen [bought] a boat.\n" * 20)
    monkeypatch.setattr(labels, "_HERE", marked)
    result = CliRunner().invoke(main, ["train", "facts", str(corpora), str(weights)])
    assert result.exit_code == 0, result.output
    events = Annotator(weights=weights).annotate(Document("new", "Orr sold a van.")).events
    assert [event.fact for event in events] == [False]


def test_a_missing_corpus_is_named(tmp_path):
    result = CliRunner().invoke(main, ["train", "facts", str(tmp_path), str(weights_folder())])
    assert result.exit_code != 0
    assert "is missing" in result.output


@pytest.mark.parametrize("number", [0, -1])
def test_marks_in_the_written_passages_stand_on_words(number):
    text, facts = list(labels.written_passages())[number]
    assert facts
    assert all(text[start].isalpha() and not text[start - 1].isalpha() for start in facts)
