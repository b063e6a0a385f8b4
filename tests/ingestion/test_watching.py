import sys
from threading import Event

import pytest
from processes import write_news

from kg.errors import InputError
from kg.ingestion.watching import FolderWatch


def test_each_version_of_a_file_is_given_once(tmp_path):
    watch, file = FolderWatch(tmp_path, settle=0), tmp_path / "a.txt"
    file.write_text("One.")
    (tmp_path / "b.pdf.crdownload").write_text("Half")
    assert (watch.ready(), watch.ready()) == ([file], [])
    file.write_text("One. Two.")
    assert (watch.ready(), watch.ready()) == ([file], [])


def test_a_file_waits_until_it_has_settled(tmp_path):
    (tmp_path / "a.txt").write_text("One.")
    assert FolderWatch(tmp_path, settle=3600).ready() == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells how a file was opened")
def test_a_file_waits_for_a_writer_who_pauses(tmp_path):
    watch, file = FolderWatch(tmp_path, settle=0), tmp_path / "a.txt"
    with file.open("w") as writer:
        print("Half", file=writer, flush=True)
        assert watch.ready() == []
    assert watch.ready() == [file]


def test_watching_ingests_what_arrives_and_what_changes(graph, tmp_path):
    with pytest.raises(InputError, match="no folder"):
        graph.jobs.watch(tmp_path / "missing")
    stop = Event()
    lots = graph.jobs.watch(tmp_path, settle=0, stop=stop)
    (file,) = write_news(tmp_path, 1).iterdir()
    assert [(record.id, record.state) for record in next(lots)] == [(str(file), "done")]

    file.write_text("Tessel Air grounded two jets yesterday.")
    next(lots)
    assert list(graph.texts()) == ["Tessel Air grounded two jets yesterday."]
    stop.set()
    assert list(lots) == []
