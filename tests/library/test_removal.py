"""Nothing of a removed document remains, and nothing is replaced or hidden without a word."""

import pytest
from graphs import snapshot, write_articles
from processes import run_kg
from upgrade.case import MAIL, mail
from upgrade.meaning import events, rows

from kg.readers import read_bytes

KEPT = {"2022-02-02-kept": "Calder Bakeries sued Ardent Foods on 1 February. It fired a clerk."}
SECRET = {"2022-02-03-secret": "Zephyr Holdings bribed Ardent Foods. Quillon Bank embezzled a sum."}


def test_attachments_and_duplicates_go_too(new_graph, tmp_path):
    graph, never = new_graph(), new_graph()
    (kept,) = write_articles(tmp_path, KEPT)
    never.ingest(kept)
    secret, copy = write_articles(tmp_path, SECRET | {"2022-02-03-z": SECRET["2022-02-03-secret"]})
    for name in ("inbox.eml", "sent.eml"):  # One message, and so one id, with two attachments.
        (tmp_path / name).write_bytes(mail())
    graph.ingest(tmp_path)
    assert len(graph.documents(state="duplicate")) == 2

    removed = run_kg("remove", MAIL, secret, "-c", graph.collection)
    assert str(copy) in removed.stderr
    assert snapshot(graph) == snapshot(never)


def test_removing_a_duplicate_says_that_its_original_stays(graph, tmp_path):
    kept, copy = write_articles(tmp_path, KEPT | {"2022-02-02-z": KEPT["2022-02-02-kept"]})
    graph.ingest(tmp_path)
    removed = run_kg("remove", copy, "-c", graph.collection)
    assert f"a duplicate of {kept}, which stays" in removed.stderr
    assert [record.id for record in graph.documents()] == [str(kept)]


def test_corrections_lose_its_words_and_keep_what_they_say_of_others(graph, tmp_path):
    _, secret = write_articles(tmp_path, KEPT | SECRET)
    graph.ingest(tmp_path)
    fix = graph.corrections
    fix.set_document_date(str(secret), "2022-02-04")
    (sued,), (fired,), (bribed,), (embezzled,) = (
        events(graph, word) for word in ("sued", "fired", "bribed", "embezzled")
    )
    fix.merge_events(sued.id, bribed.id)
    dated = fix.set_event_date(sued.id, "2022-01")
    fix.hide_event(embezzled.id)
    hidden = fix.hide_event(fired.id)
    fix.rename_entity("Quillon Bank", "The Bank")
    merged = fix.merge_entities("Zephyr Holdings", "Calder Bakeries", "Ardent Foods")

    graph.remove(secret)
    left = repr(snapshot(graph)).lower()
    assert not [w for w in ("zephyr", "bribed", "quillon", "embezzled", "secret") if w in left]
    assert [(c.number, c.attached) for c in fix.list()] == [
        (correction.number, True) for correction in (dated, hidden, merged)
    ]
    assert [event.date for event in events(graph, "sued")] == ["2022-01"]
    assert rows(graph) == {"sued"}
    assert len(graph.entities()) == 1
    before = snapshot(graph)
    graph.link()
    assert snapshot(graph) == before


@pytest.mark.parametrize("removed", [True, False])
def test_a_date_does_not_pass_to_another_file_of_the_same_name(graph, tmp_path, removed):
    def ingest(text):
        (record,) = graph.ingest(*write_articles(tmp_path, {"note": text}))
        return record

    first = "Ardent Foods closed its mill in Leeds yesterday, and sent the millers home."
    graph.corrections.set_document_date(ingest(first).id, "2020-01-07")
    assert ingest(first.replace("Leeds", "York")).date == "2020-01-07"
    if removed:
        graph.remove(tmp_path / "note.txt")
    assert ingest("Calder Bakeries hired a baker yesterday.").date is None
    assert [c.attached for c in graph.corrections.list()] == ([] if removed else [False])


def test_a_failed_second_version_is_listed_beside_the_good_first(graph):
    def add(name, data):
        return [(record.id, record.state) for record in graph.jobs.submit(read_bytes(name, data))]

    for name in ("note.txt", "copy.txt"):
        add(name, b"Ardent Foods closed a mill.")
    for name in ("note.txt", "copy.txt"):
        assert add(name, b"") == [(name, "failed")]
    assert [(record.id, record.state) for record in graph.documents()] == [
        ("copy.txt", "duplicate"),
        ("note.txt", "done"),
        ("note.txt", "failed"),
    ]
    assert graph.jobs.status().counts["done"] == 1
    graph.jobs.cancel("note.txt")
    assert [record.state for record in graph.documents()] == ["duplicate", "done"]
