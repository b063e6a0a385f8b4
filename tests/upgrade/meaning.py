"""What the frozen case must mean, whichever models have read it."""

from pathlib import Path

import pytest
from upgrade import case, dump

from kg.errors import NotFoundError

FROZEN = Path(__file__).parent / "format_1"
LOOSE = {9, 10}
"""The corrections of a sentence that was rewritten, and of a document that was removed."""


def released(label):
    nodes = dump.read(FROZEN / "graph.json.gz")["nodes"]
    return [own for kind, own in nodes if kind == label and own["kg_id"].startswith("case/")]


def events(graph, word):
    """The events, hidden ones too, that have a mention with this word."""
    found = graph.query(
        "MATCH (mention:EventMention)-[:MENTION_OF]->(event:Event {collection: $collection}) "
        "WHERE mention.text CONTAINS $word RETURN DISTINCT event.id AS id ORDER BY id",
        {"word": word},
    )
    return [graph.why(row["id"]).event for row in found]


def rows(graph, entity=None):
    return {m.text for event in graph.timeline(entity, all=True).events for m in event.mentions}


def check_documents(graph):
    states = {case.COPY: "duplicate", case.EMPTY: "failed", case.QUEUED: "queued"}
    stored = released("Document")
    assert {r.id: r.state for r in graph.documents()} == states | {d["id"]: "done" for d in stored}
    assert sorted(graph.texts()) == sorted(document["text"] for document in stored)


def check_corrections(graph):
    assert [(c.number, c.kind, c.description, c.attached) for c in graph.corrections.list()] == [
        (c["number"], c["kind"], c["name"], c["number"] not in LOOSE)
        for c in sorted(released("Correction"), key=lambda c: c["number"])
    ]
    (memo,) = (record for record in graph.documents() if record.id == case.MEMO)
    assert (memo.date, memo.date_origin) == ("2022-05-10", "user")
    assert [event.date for event in events(graph, "opened")] == ["2022-05-09"]
    assert [(e.date, e.basis) for e in events(graph, "closed")] == [("2021-10-15", "user")]
    assert events(graph, "sued") == events(graph, "accused") != []
    assert len(events(graph, "bought")) == 2
    assert events(graph, "fired")
    assert "fired" not in rows(graph)
    assert graph.timeline("Dunmore Bread").entity == graph.timeline("Calder Bakeries").entity
    assert "hired" in rows(graph, "Ardent") - rows(graph, "Ardent Foods")
    assert graph.timeline("Ines Marlow").entity.name == "The Whistleblower"


def check_ids(graph):
    """Each id that the release gave out leads to the mention of its words, while there is one."""
    for entity in released("Entity"):
        if entity["name"] in ("Ardent Foods", "Calder Bakeries", "The Whistleblower"):
            assert graph.timeline(entity["id"]).entity == graph.timeline(entity["name"]).entity
    texts = {document["content"]: document["id"] for document in released("Document")}
    for mention in released("EventMention"):
        id, document = (
            mention["kg_id"].removeprefix("case/"),
            texts[f"case/{mention['document_key']}"],
        )
        now = graph.query(
            "MATCH (:Document {id: $id, collection: $collection})<-[:IN_DOCUMENT]-()"
            "<-[:IN_SENTENCE]-(m:EventMention)-[:MENTION_OF]->(event) "
            "WHERE m.start < $end AND $start < m.end RETURN event.id AS id",
            {"id": document, "start": mention["start"], "end": mention["end"]},
        )
        if now:
            assert {"id": graph.why(id[:8]).event.id} in now, mention["text"]
        else:
            with pytest.raises(NotFoundError, match="no longer read as an event"):
                graph.why(id)
