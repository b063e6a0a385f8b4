import pytest
from graphs import snapshot, store_unlinked
from processes import write_news

from kg.ingestion.link_batches import link_batch


@pytest.fixture
def news(tmp_path):
    return sorted(write_news(tmp_path, 3).iterdir())


def change(graph, file, assignment):
    with graph._store.database.session() as session:
        cypher = f"MATCH (d:Document {{collection: $name, id: $id}}) SET {assignment}"
        session.run(cypher, name=graph.collection, id=str(file)).consume()


def test_a_document_that_breaks_the_linker_fails_alone_and_can_be_retried(new_graph, news):
    graph, undisturbed = new_graph(), new_graph()
    store_unlinked(graph, news)
    change(graph, news[1], "d.annotations = 'garbled'")
    while link_batch(graph._store, graph._linker):
        pass

    assert [record.state for record in graph.documents()] == ["done", "failed", "done"]
    assert "could not be linked (ValidationError" in graph.documents(state="failed")[0].error
    assert [record.state for record in graph.jobs.retry()] == ["done"]
    undisturbed.ingest(*news)
    assert snapshot(graph) == snapshot(undisturbed)


def test_tries_that_ended_in_a_crash_are_remembered(graph, news):
    store_unlinked(graph, news)
    change(graph, news[0], "d.link_tries = 5")
    change(graph, news[1], "d.link_tries = 4")
    graph.jobs.submit([])
    assert [record.state for record in graph.documents()] == ["failed", "done", "done"]
    assert "quarantined" in graph.documents(state="failed")[0].error
