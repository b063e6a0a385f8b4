import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.annotate import Annotator
from kg.annotate.encoder.files import weights_folder
from kg.annotate.parse.language import NOT_ENGLISH, is_english
from kg.errors import SetupError
from kg.evaluation.annotation_speed import measure_speed
from kg.model import (
    DOCUMENT_TIME,
    Annotations,
    Document,
    EventMention,
    Sentence,
    TimeMention,
    TLink,
)

STORY = Document(
    "story",
    "Korvane Mining bought Tessaly Rail on Tuesday. It will close the depot next year.",
    date="2022-09-14",
)


@pytest.fixture(scope="module")
def annotator():
    return Annotator()


def test_annotations_do_not_depend_on_other_documents(annotator):
    alone = Annotator().annotate(STORY)
    annotator.annotate(Document("other", "Floods closed the harbour in 1998. " * 20))
    assert annotator.annotate(STORY) == alone


def test_a_vector_does_not_depend_on_other_paragraphs(annotator):
    longer = replace(STORY, text=STORY.text + "\n\nFloods closed the harbour for a whole month.")
    assert annotator.annotate(longer).events[0] == annotator.annotate(STORY).events[0]


def test_given_layers_are_kept_and_completed(annotator):
    layers = Annotations(
        sentences=(Sentence(0, len(STORY.text)),),
        events=(EventMention("ev7", 15, 21, "bought", event_class="STATE"),),
        times=(TimeMention("tm3", 38, 45, "Tuesday", "DATE", "1999-01-05"),),
        tlinks=(TLink("ev7", "tm3", "BEFORE"),),
    )
    result = annotator.annotate(replace(STORY, given=layers))
    (event,), (time,) = result.events, result.times
    assert (event.id, event.event_class, event.tense, event.lemma) == (
        "ev7",
        "STATE",
        "PAST",
        "buy",
    )
    assert len(event.vector) == 384
    assert (time.id, time.value) == ("tm3", "1999-01-05")
    assert (result.sentences, result.tlinks) == (layers.sentences, layers.tlinks)


def test_given_events_get_links_to_the_times_that_are_found(annotator):
    layers = Annotations(events=(EventMention("ev7", 15, 21, "bought"),))
    result = annotator.annotate(replace(STORY, given=layers))
    assert ("ev7", result.times[0].id) in {(link.source, link.target) for link in result.tlinks}


def test_a_sentence_longer_than_the_encoder_reads_is_covered(annotator):
    text = "the crew loaded the coal and " * 150 + "the ship sailed"
    result = annotator.annotate(
        Document("long", text, given=Annotations((Sentence(0, len(text)),)))
    )
    assert result.events[-1].text == "sailed"


PIECES = ["The ship", "docked", "on 6 May", "after", "the merger", ".", "\n\n", "“", "日本", "\x00"]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14))
def test_any_text_gives_consistent_layers(annotator, pieces):
    text = " ".join(pieces)
    result = annotator.annotate(Document("any", text, date="2021-06-01"))
    mentions = [*result.events, *result.times]
    assert all(text[m.start : m.end] == m.text for m in mentions)
    ids = {DOCUMENT_TIME, *(mention.id for mention in mentions)}
    pairs = [frozenset((link.source, link.target)) for link in result.tlinks]
    assert len(ids) == len(mentions) + 1
    assert len(set(pairs)) == len(pairs)
    assert all(len(pair) == 2 and pair <= ids for pair in pairs)
    assert all(0 <= link.confidence <= 1 for link in result.tlinks)


def test_other_languages_get_a_warning(annotator):
    french = Document("fr", "Le conseil a approuvé la fusion avec une banque de la ville.")
    assert annotator.annotate(french).warnings == (NOT_ENGLISH,)
    assert annotator.annotate(STORY).warnings == ()


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("Der Vorstand hat die Fusion mit der Bank nicht genehmigt.", False),
        ("La empresa cerró la mina por orden del juez.", False),
        ("Компания закрыла шахту во вторник.", False),
        ("会社は火曜日に鉱山を閉鎖した。", False),
        ("Orla van der Berg met Luis de la Cruz in the port of Le Havre.", True),
        ("Korvane buys Tessaly", True),
        ("", True),
    ],
)
def test_english_is_told_from_other_languages(text, english):
    assert is_english(text) is english


def test_the_baseline_needs_no_weights(tmp_path):
    result = Annotator(trained=False, weights=tmp_path).annotate(STORY)
    assert [(event.text, event.vector) for event in result.events] == [
        ("bought", b""),
        ("close", b""),
    ]


def test_the_environment_chooses_the_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("KG_ANNOTATOR", str(tmp_path))
    with pytest.raises(SetupError, match=r"encoder\.onnx is missing.*kg train annotator"):
        Annotator().annotate(STORY)


@pytest.mark.parametrize("name", ["encoder.onnx", "tokenizer.json", "heads.npz", "links.npz"])
def test_a_damaged_file_is_named(tmp_path, name):
    folder = shutil.copytree(weights_folder(), tmp_path / "weights")
    (folder / name).write_text("cut short")
    with pytest.raises(SetupError, match=f"{name} cannot be read"):
        Annotator(weights=folder).annotate(STORY)


def test_annotating_loads_no_training_library():
    script = (
        "import sys, kg.annotate, kg.model\n"
        "kg.annotate.Annotator().annotate(kg.model.Document('d', 'It sank.'))\n"
        "print({'torch', 'transformers', 'sklearn'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_the_weights_fit_the_package():
    assert sum(path.stat().st_size for path in weights_folder().iterdir()) < 90e6


def test_the_benchmark_reports_both_sides(annotator):
    speed = measure_speed([STORY, STORY], annotator)
    assert speed.words == 28
    assert speed.passes == speed.annotator_seconds / speed.spacy_seconds
