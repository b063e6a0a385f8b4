import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from kg.coref.events import METHOD_NAMES, load_method
from kg.coref.events.arrays import SHIPPED
from kg.coref.events.kenyon_dean.features import mean_overlaps
from kg.coref.events.wordnet import find_wordnet
from kg.errors import InputError, SetupError, UsageError
from kg.model import AnnotatedDocument, Annotations, TLink

DAY = "2022-09-14"
BOUGHT = "The farmer bought a tractor today."


def available(name):
    try:
        return load_method(name)
    except SetupError:
        assert name == "wordnet"
        pytest.skip("WordNet is not installed")


@pytest.mark.parametrize("name", METHOD_NAMES)
def test_every_method_links_a_copy_in_any_order_and_survives_empty_input(name, article, merged):
    method = available(name)
    original = article(BOUGHT, DAY)
    empty = AnnotatedDocument("empty", "", None, Annotations())
    documents = [original, replace(original, key="copy"), empty]
    assert method.name == name
    assert merged(method, *documents) == [["bought", "bought"]]
    assert method.link(documents) == method.link(documents[::-1])
    assert all(link.reason and 0 < link.score <= 1 for link in method.link(documents))
    assert method.link([]) == method.link([empty]) == []


def test_the_names_load_no_heavy_library():
    code = "import sys, kg.coref.events as e; print(len(e.METHOD_NAMES), 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "15",
        "False",
    ]


def test_the_shipped_weights_stay_within_their_limits():
    assert (SHIPPED / "default.npz").stat().st_size <= 5e6
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) <= 20e6


def test_wordnet_links_synonyms_only_at_the_same_time(article, merged):
    method, first = available("wordnet"), article(BOUGHT, DAY)
    synonym = "The farmer purchased a tractor today."
    assert merged(method, first, article(synonym, DAY)) == [["bought", "purchased"]]
    assert merged(method, first, article(synonym, "2022-09-15")) == []
    assert merged(method, first, article("The farmer washed a tractor today.", DAY)) == []


def test_wordnet_is_read_from_the_folder_that_is_named(tmp_path, article, merged):
    for part in ("noun", "adj"):
        (tmp_path / f"index.{part}").touch()
    (tmp_path / "index.verb").write_text("  1 licence\nbuy v 1 0 1 0 007\nwash v 2 0 2 0 001 007\n")
    documents = article(BOUGHT, DAY), article("The farmer washed a tractor today.", DAY)
    assert merged(load_method("wordnet", tmp_path), *documents) == [["bought", "washed"]]
    with pytest.raises(SetupError, match="wordnet-base"):
        find_wordnet(tmp_path / "elsewhere")


@pytest.fixture
def vectors(tmp_path):
    path = tmp_path / "vectors.txt"
    path.write_text(
        "5 4\nbuy 2 0 0 0\nwash 0 2 0 0\nfarmer 0 0 1 0\ntractor 0 0 0 1\nhorse 0 0 0 -1\n"
    )
    return path


@pytest.mark.parametrize(
    ("weighting", "other_head", "other_argument"),
    [("both", False, False), ("head", False, True), ("args", True, False)],
)
def test_the_weightings(vectors, article, merged, weighting, other_head, other_argument):
    method, first = load_method(f"word2vec-{weighting}", vectors), article(BOUGHT, DAY)
    assert (
        bool(merged(method, first, article("The farmer washed a tractor today.", DAY)))
        == other_head
    )
    assert (
        bool(merged(method, first, article("The farmer bought a horse today.", DAY)))
        == other_argument
    )


def test_a_simultaneous_link_puts_events_without_a_date_at_one_time(vectors, article, merged):
    method = load_method("word2vec-head", vectors)
    document = replace(
        article("A farmer bought a tractor. He bought it cheaply.", DAY), presumed={}, stated={}
    )
    one, other = document.annotations.events

    def with_links(*links):
        return replace(document, annotations=replace(document.annotations, tlinks=links))

    assert merged(method, with_links()) == []
    assert merged(method, with_links(TLink(one.id, other.id, "SIMULTANEOUS"))) == [["bought"] * 2]


def test_lemma_delta_needs_similar_documents(article, merged):
    documents = [
        article("The bank lost a computer and a printer in the office."),
        article("After a penalty, the football team lost the final game of the season."),
    ]
    assert merged(load_method("lemma"), *documents) == [["lost", "lost"]]
    assert merged(load_method("lemma-delta"), *documents) == []


def test_mean_overlap_equals_its_definition():
    mentions = [
        frozenset(words.split()) for words in ("check in", "check", "check in", "go", "in it now")
    ]
    expected = [
        np.mean([2 * len(a & b) / (len(a) + len(b)) for j, b in enumerate(mentions) if i != j])
        for i, a in enumerate(mentions)
    ]
    assert mean_overlaps(mentions) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "remedy"),
    [("default", "kg train coref"), ("core", "kg train core"), ("lda-both", "word2vec format")],
)
def test_a_file_that_is_no_model_is_named_with_the_remedy(tmp_path, name, remedy):
    path = tmp_path / "notes.txt"
    path.write_text("not a model")
    with pytest.raises(InputError, match=rf"notes\.txt.*{remedy}"):
        load_method(name, path)


def test_wrong_names_and_models_are_refused(tmp_path):
    with pytest.raises(UsageError, match="choose from default, wordnet"):
        load_method("best")
    with pytest.raises(UsageError, match="no such file"):
        load_method("default", tmp_path / "missing")
    with pytest.raises(InputError, match="trained for cce, not for core"):
        load_method("core", SHIPPED / "cce.npz")
    with pytest.raises(InputError, match="kg train coref"):
        load_method("default", SHIPPED / "cce.npz")
