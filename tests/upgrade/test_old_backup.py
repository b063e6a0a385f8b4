"""A backup that the first release wrote."""

from zipfile import ZipFile

import pytest
from graphs import snapshot
from upgrade import case
from upgrade.meaning import FROZEN, check_corrections, check_documents, check_ids, events, released

from kg.readers import read_bytes
from kg.runtime.services import WORKER


@pytest.fixture
def restored(graph):
    WORKER.stop()  # One that another test has started would take the queued job.
    graph.restore(FROZEN / "case.kg")
    return graph


def test_it_restores_whole_and_outlasts_reannotation_and_another_backup(
    restored, new_graph, tmp_path
):
    for check in (check_documents, check_corrections, check_ids):
        check(restored)
    stored = len(released("Document"))
    assert restored.jobs.status().outdated == stored
    assert sum(record.outdated for record in restored.documents()) == stored

    assert [record.state for record in restored.reannotate()] == ["done"] * stored
    restored.backup(tmp_path / "again.kg")
    again = new_graph()
    again.restore(tmp_path / "again.kg")
    assert snapshot(again) == snapshot(restored)
    for check in (check_documents, check_corrections, check_ids):
        check(again)
    assert (again.jobs.status().outdated, again.reannotate()) == (0, [])
    assert again.corrections.rename_entity("Bramble Mills", "The Mill").number == 12


def test_its_corrections_keep_to_their_texts(restored):
    def add(name, text):
        (record,) = restored.jobs.submit(read_bytes(name, text.encode()))
        return record

    assert add(case.REMOVED, "Calder Bakeries hired a baker yesterday.").date is None
    assert add(case.MEMO, f"{case.TEXTS[case.MEMO]} She liked it.").date == "2022-05-10"
    add(case.NOTES, case.TEXTS[case.NOTES])
    assert [c.number for c in restored.corrections.list() if not c.attached] == [10]


def test_its_ids_outlast_a_reader_that_takes_other_text_from_the_same_file(restored):
    (signed,) = (m["kg_id"][-16:] for m in released("EventMention") if m["text"] == "signed")
    before = set(restored.texts())
    restored.jobs.submit(read_bytes("audit.eml", case.mail()))
    assert set(restored.texts()) != before
    assert restored.why(signed).event == events(restored, "signed")[0]


def test_its_documents_go_with_their_attachments_and_words(restored):
    gone = restored.remove(case.MAIL, case.PAPER, case.WIRE)
    assert gone == [case.MAIL, case.PAPER, case.WIRE, case.COPY, case.ATTACHMENT]
    left = repr(snapshot(restored))
    assert not [word for word in ("audit", "bought", "depot", "hired") if word in left]


def test_a_corrected_name_is_found_although_names_now_drop_more_words(graph, tmp_path):
    WORKER.stop()
    with ZipFile(FROZEN / "case.kg") as frozen, ZipFile(tmp_path / "case.kg", "w") as altered:
        for name in frozen.namelist():
            data = frozen.read(name)
            titled = data.replace(b'"ines marlow"', b'"dr ines marlow"')
            altered.writestr(name, titled if name.endswith(".json") else data)
    graph.restore(tmp_path / "case.kg")
    assert graph.timeline("Ines Marlow").entity.name == "The Whistleblower"
