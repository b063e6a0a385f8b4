"""Documents that an earlier annotator read otherwise are read again."""

import re
from dataclasses import replace

import pytest
from graphs import snapshot
from processes import kill_at, run_kg, write_news
from upgrade.meaning import events, rows

from kg.errors import NotFoundError, UsageError
from kg.graph.statements.jobs import Origin
from kg.ingestion.storing import StoredForm
from kg.model import Annotations, Document, EntityMention, EventMention, Participant, Sentence
from kg.model.codec import encode
from kg.runtime.services import WORKER


def store_as_read(graph, id, marked):
    """Store an earlier reading: all one sentence, with [events] and <names> as they are marked."""
    text, found, names = re.sub(r"[][<>]", "", marked), [], []
    for number, mark in enumerate(re.finditer(r"\[(.*?)]|<(.*?)>", marked)):
        words, start = mark[0][1:-1], mark.start() - 2 * number
        span = f"m{number}", start, start + len(words), words
        if mark[1]:
            found.append(EventMention(*span, words, "VERB", statement=f"{words} {number}"))
        else:
            names.append(EntityMention(*span, "name", "ORGANIZATION", "", number))
    agents = tuple(Participant("ARG0", name.id) for name in names[:1])
    found = tuple(replace(event, participants=agents) for event in found)
    annotations = Annotations((Sentence(0, len(text)),), (), tuple(names), found)
    document = Document(id, text, source=id, date="2021-03-10")
    origin = Origin(
        submission=encode(document), checksum=id, date=document.date, date_origin=None, file=None
    )
    graph._store.write(StoredForm(graph._store.scope, origin, document, annotations, "old").write)
    graph.link("lemma")


def mention_id(graph, words, place=0):
    mentions = {m for event in events(graph, words) for m in event.mentions if m.text == words}
    return sorted(mentions, key=lambda mention: mention.start)[place].id


def test_corrections_and_ids_follow_the_mentions_that_overlap_theirs(graph):
    store_as_read(
        graph,
        "a",
        "<Ardent Foods> [has closed] a mill. It [sold] a van. It [sold] a van. "
        "It [hired] a baker with a blue [hat].",
    )
    closed, second, hired, hat = (
        mention_id(graph, *which) for which in (["has closed"], ["sold", 1], ["hired"], ["hat"])
    )
    graph.corrections.set_event_date(closed, "2020-05")
    split = graph.corrections.split_event(second, second)
    lost = graph.corrections.hide_event(hat)

    result = run_kg("reannotate", "-c", graph.collection)
    assert "1 correction needs attention" in result.stderr, result.stderr
    assert [c.number for c in graph.corrections.list() if not c.attached] == [lost.number]
    now = graph.why(closed).event
    assert (now.mentions[0].text, now.date, now.basis) == ("closed", "2020-05", "user")
    corrected = graph.query(
        "MATCH (:Correction {collection: $collection, number: $number})-[:CORRECTS]->(mention) "
        "RETURN mention.kg_id AS id",
        {"number": split.number},
    )
    assert corrected == [{"id": f"{graph.collection}/{second}"}]
    assert (mention_id(graph, "sold", 1), mention_id(graph, "hired")) == (second, hired)
    with pytest.raises(NotFoundError, match="no longer read as an event"):
        graph.why(hat)


def test_a_correction_of_a_name_follows_it_only_once_no_document_has_it(graph):
    store_as_read(graph, "a", "<Calder> Bakeries Ltd [closed] a mill.")
    store_as_read(graph, "b", "<Calder> Bakeries Ltd [hired] a baker.")
    (earlier,) = graph.entities()
    graph.corrections.rename_entity("Calder", "The Claimant")
    names = "MATCH (c:Correction {collection: $collection}) RETURN c.names AS names"
    graph.reannotate("a")
    assert graph.query(names) == [{"names": ["calder"]}]
    graph.reannotate()
    assert [correction.attached for correction in graph.corrections.list()] == [True]
    for name in ("Calder Bakeries", earlier.id):
        assert graph.timeline(name).entity.name == "The Claimant"
    assert {"closed", "hired"} <= rows(graph, "The Claimant")


def test_mentions_of_the_same_words_keep_their_own_ids_and_corrections(graph):
    text = "Ardent Foods paid on 3 May and 9 June 2020."
    twins = tuple(EventMention(f"e{n}", 13, 17, "paid", occasion=n) for n in range(2))
    graph.link("lemma")
    graph.jobs.submit([Document("a", text, source="a", given=Annotations(events=twins))])
    ids = sorted(m.id for event in events(graph, "paid") for m in event.mentions)
    if len(events(graph, "paid")) == 1:
        graph.corrections.split_event(ids[0])
    graph.corrections.set_event_date(ids[1], "1999")
    graph.reannotate("a")
    assert [graph.why(id).event.date == "1999" for id in ids] == [False, True]


@pytest.fixture
def outdated(new_graph, tmp_path):
    """A corrected collection that is out of date, and its graph as a fresh ingestion gives it."""
    WORKER.stop()  # One that another test has started would take the jobs.
    graph = new_graph()
    graph.ingest(write_news(tmp_path, 5))
    graph.corrections.set_document_date(graph.documents()[0].id, "2021-06-01")
    graph.corrections.set_event_date(events(graph, "bought")[0].id, "2019-02")
    graph.corrections.rename_entity("Halvern Marine", "Havers")
    fresh = snapshot(graph)
    with graph._store.database.session() as session:
        session.run(
            "MATCH (document:Document {collection: $name})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(m) "
            "SET document.fingerprint = 'old', m.statement = 'as it was read'",
            name=graph.collection,
        ).consume()
    return graph, fresh


def test_it_goes_on_after_a_kill_and_gives_the_graph_of_a_fresh_ingestion(outdated):
    graph, fresh = outdated
    kill_at("write_document", 3, graph.collection, "reannotate")
    assert len(list(graph.texts())) == 5
    assert graph.jobs.status().outdated == 3
    assert [record.state for record in graph.reannotate()] == ["done"] * 3
    assert snapshot(graph) == fresh


def test_a_worker_does_it_although_one_began_with_other_models(outdated, monkeypatch, tmp_path):
    graph, fresh = outdated
    with monkeypatch.context() as earlier:
        earlier.setenv("KG_ANNOTATOR", str(tmp_path))
        graph.reannotate(graph.documents()[0].id, background=True)
        graph.jobs.wait()
    graph.reannotate(background=True)
    assert graph.jobs.wait().outdated == 0
    assert snapshot(graph) == fresh


def test_a_document_with_no_stored_text_is_named_in_vain(graph, tmp_path):
    (tmp_path / "empty.txt").write_text("")
    graph.ingest(tmp_path)
    with pytest.raises(UsageError, match="no text is stored"):
        graph.reannotate(tmp_path / "empty.txt")
