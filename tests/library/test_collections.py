import networkx as nx
import pytest
from docx import Document
from graphs import snapshot, write_articles
from mixed_folder import COMPANY, make_mixed_folder

from kg import KnowledgeGraph
from kg.errors import NotFoundError, UsageError
from kg.graph import Database

ARTICLE = {"2022-02-02": "Calder Bakeries sued Ardent Foods on 1 February."}


def test_collections_share_nothing_and_drop_alone(new_graph, tmp_path):
    kept, dropped = new_graph(), new_graph()
    for graph in (kept, dropped):
        graph.ingest(*write_articles(tmp_path, ARTICLE))
    before = snapshot(kept)
    dropped.drop()
    assert (snapshot(kept), snapshot(dropped)) == (before, [])
    listed = {collection.name: collection.documents for collection in kept.collections()}
    assert listed[kept.collection] == 1
    assert dropped.collection not in listed


def test_other_peoples_nodes_are_left_alone(graph, tmp_path):
    theirs = "(n:Document:Event:Entity:Time:Job {collection: $name, state: 'stored', id: 'theirs'})"
    database = Database()
    with database.session() as session:
        session.run(f"CREATE {theirs}", name=graph.collection).consume()
        (record,) = graph.ingest(*write_articles(tmp_path, ARTICLE))
        graph.link()
        assert graph.documents() == [record]
        graph.drop()
        left = session.run(f"MATCH {theirs} DELETE n RETURN count(*)", name=graph.collection)
        assert left.single()[0] == 1
    database.close()


def test_wrong_names_are_refused(graph):
    with pytest.raises(UsageError, match="slash"):
        KnowledgeGraph("a/b")
    with pytest.raises(NotFoundError, match="kg documents"):
        graph.remove("nothing.txt")
    with pytest.raises(NotFoundError, match="kg ingest"):
        graph.timeline("Anyone")
    with pytest.raises(NotFoundError, match="no event"):
        graph.why("0000")


def test_graphml_holds_the_whole_collection(examples, tmp_path):
    examples.export_graphml(tmp_path / "graph.graphml")
    graph = nx.read_graphml(tmp_path / "graph.graphml")
    labels = [label for _, label in graph.nodes(data="label")]
    assert labels.count("Document") == len(examples.documents())
    assert labels.count("Entity") == len(examples.entities())
    assert None not in labels


def test_from_a_mixed_folder_through_a_correction_to_a_chronology(graph, tmp_path):
    (tmp_path / "case").mkdir()
    expected = make_mixed_folder(tmp_path / "case")
    assert {record.state for record in graph.ingest(tmp_path / "case")} == {"done"}
    events = graph.timeline(COMPANY).events
    found = {(m.quote, m.text, m.page): event for event in events for m in event.mentions}
    rows = [found[item.quote, item.word, item.page] for item in expected]
    assert [event.date for event in rows] == [item.date for item in expected]

    graph.corrections.set_event_date(rows[0].id, "1999-12-31")
    graph.timeline(COMPANY).save(tmp_path / "chronology.docx")
    table = Document(tmp_path / "chronology.docx").tables[0]
    lines = [" ".join(cell.text for cell in row.cells) for row in table.rows]
    assert all(part in lines[1] for part in ("1999", "Corrected by user", expected[0].quote))
    assert all(any(item.quote in line for line in lines) for item in expected)


def test_a_document_too_long_for_the_heap_fails_with_the_remedy(graph, tmp_path, monkeypatch):
    assert graph.documents() == []  # The server is up before the setting changes.
    monkeypatch.setenv("KG_NEO4J_HEAP", "1g")
    text = "The mill closed. " * 70_000
    (record,) = graph.ingest(*write_articles(tmp_path, {"long": text}))
    assert record.state == "failed"
    assert "KG_NEO4J_HEAP=2g" in record.error
