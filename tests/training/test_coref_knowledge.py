import bz2

import numpy as np
import pytest
from click.testing import CliRunner

from kg.cli.main import main
from kg.coref.events.arrays import unit_rows
from kg.coref.events.vectors import read_word2vec
from kg.errors import InputError
from kg.training.coref.knowledge import texts_at

FARM = "Farmers plough fields and harvest barley with tractors. "
COURT = "Judges hear appeals and question lawyers about verdicts. "


def page(title, markup, namespace=0):
    return (
        f"<page><title>{title}</title><ns>{namespace}</ns><id>1</id>"
        f"<revision><text>{markup}</text></revision></page>"
    )


DUMP = (
    '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">'
    + page("Barley", "Barley is a [[Cereal|grain]].{{Infobox plant|height=1}}")
    + page("Corn", "#REDIRECT [[Barley]]")
    + page("Talk:Barley", "I disagree.", namespace=1)
    + "</mediawiki>"
).encode()


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "texts"
    folder.mkdir()
    for number in range(10):
        (folder / f"{number}.txt").write_text((FARM if number % 2 else COURT) * 20)
    return folder


def train(*arguments):
    return CliRunner().invoke(main, ["train", *map(str, arguments)])


@pytest.mark.parametrize(("name", "pack"), [("wiki.xml", bytes), ("wiki.xml.bz2", bz2.compress)])
def test_a_dump_gives_its_articles_without_markup_on_every_pass(tmp_path, name, pack):
    (tmp_path / name).write_bytes(pack(DUMP))
    texts = texts_at(tmp_path / name)
    assert list(texts) == list(texts) == ["Barley is a grain."]


def test_a_dump_that_was_cut_off_is_reported(tmp_path):
    (tmp_path / "wiki.xml.bz2").write_bytes(bz2.compress(DUMP)[:-30])
    with pytest.raises(InputError, match="no whole Wikipedia dump"):
        list(texts_at(tmp_path / "wiki.xml.bz2"))


@pytest.mark.parametrize(
    ("options", "size"),
    [
        (["word2vec", "--dimensions", 12, "--epochs", 60], 12),
        (["lda", "--topics", 2, "--passes", 9], 2),
    ],
)
def test_words_of_one_subject_end_up_close(folder, tmp_path, options, size):
    (folder / "empty.txt").touch()
    result = train(*options, folder, "--out", tmp_path / "model.bin")
    assert result.exit_code == 0, result.output
    assert result.stderr.count("empty.txt") == 1
    base = read_word2vec(tmp_path / "model.bin")
    barley, tractors, lawyers = unit_rows(
        base.table[[*map(base.find, ("barley", "tractors", "lawyers"))]]
    )
    assert len(barley) == size
    assert np.dot(barley, tractors) > np.dot(barley, lawyers)


def test_a_collection_is_a_source(graph, tmp_path):
    (tmp_path / "farm.txt").write_text(FARM)
    graph.ingest(tmp_path / "farm.txt")
    result = train(
        "lda", "--collection", graph.collection, "--min-count", 1, "--out", tmp_path / "m"
    )
    assert result.exit_code == 0, result.output
    assert read_word2vec(tmp_path / "m").find("barley") is not None


def test_wrong_usage_is_told_before_any_training(folder, tmp_path):
    for arguments, message in [
        (["--out", tmp_path / "m"], "name either"),
        ([folder, "--out", tmp_path / "missing" / "m"], "cannot be written"),
        ([folder, "--out", tmp_path / "m", "--min-count", 999], "lower --min-count"),
    ]:
        result = train("word2vec", *arguments)
        assert (result.exit_code, message in result.stderr) == (2, True)
