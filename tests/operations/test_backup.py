import json
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from graphs import snapshot
from processes import kill_at, run_kg, write_news

from kg.cli.main import main
from kg.errors import FormatError, InputError, NotFoundError, UsageError


@pytest.fixture
def filled(graph, tmp_path):
    news = write_news(tmp_path / "news", 3)
    first = min(news.iterdir())
    (news / first.name.replace("story", "z-copy")).write_text(first.read_text())
    (news / "empty.txt").write_text("")
    graph.ingest(news)
    return graph


def test_a_restored_collection_is_the_same_graph(filled, new_graph, tmp_path):
    filled.link("lemma")
    filled.corrections.set_document_date(filled.documents(state="done")[-1].id, "2021-06-01")
    filled.corrections.set_event_date(filled.timeline("Halvern Marine").events[0].id, "2019-02")
    filled.corrections.undo(filled.corrections.rename_entity("Halvern Marine", "Havers").number)
    file, restored = tmp_path / "case.kg", new_graph()
    assert CliRunner().invoke(main, ["backup", str(file), "-c", filled.collection]).exit_code == 0

    # With no annotator's weights to be found, any annotation would fail.
    result = run_kg("restore", file, "-c", restored.collection, KG_ANNOTATOR=str(tmp_path))
    assert result.returncode == 0, result.stderr
    assert snapshot(restored) == snapshot(filled)
    assert {c.name: c.method for c in restored.collections()}[restored.collection] == "lemma"
    assert restored.corrections.rename_entity("Halvern Marine", "Halvern").number == 4

    with pytest.raises(UsageError, match="not empty"):
        restored.restore(file)


def test_the_library_restores_failures_and_duplicates_too(filled, new_graph, tmp_path):
    restored = new_graph()
    filled.backup(tmp_path / "case.kg")
    restored.restore(tmp_path / "case.kg")
    assert restored.documents() == filled.documents()
    assert {record.state for record in restored.documents()} == {"done", "duplicate", "failed"}


def test_a_damaged_backup_writes_nothing(filled, new_graph, tmp_path):
    file, restored = tmp_path / "case.kg", new_graph()
    filled.backup(file)
    whole = file.read_bytes()
    middle = len(whole) // 2
    for damaged in (b"", whole[:middle], whole[:middle] + bytes(50) + whole[middle + 50 :]):
        file.write_bytes(damaged)
        with pytest.raises(InputError, match="damaged"):
            restored.restore(file)
    assert restored.documents() == []

    with pytest.raises(UsageError, match="cannot write"):
        filled.backup(tmp_path / "news")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["case.kg", "news"]


def test_a_newer_backup_is_refused(graph, tmp_path):
    with ZipFile(tmp_path / "case.kg", "w") as archive:
        archive.writestr("chronokg.json", json.dumps({"format": 99}))
    with pytest.raises(FormatError, match="upgrade chronokg"):
        graph.restore(tmp_path / "case.kg")


def test_a_mistyped_collection_does_not_overwrite_a_backup(graph, tmp_path):
    file = tmp_path / "case.kg"
    file.write_text("earlier")
    with pytest.raises(NotFoundError, match="empty"):
        graph.backup(file)
    assert file.read_text() == "earlier"


def test_an_interrupted_restore_goes_on_when_repeated(filled, new_graph, tmp_path):
    file, restored = tmp_path / "case.kg", new_graph()
    filled.corrections.rename_entity("Halvern Marine", "Havers")
    filled.backup(file)
    kill_at("write_document", 2, restored.collection, "restore", file)
    restored.restore(file)
    assert snapshot(restored) == snapshot(filled)
