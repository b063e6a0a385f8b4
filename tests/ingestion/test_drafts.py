"""A long document is stored in parts, and nobody sees it until the last."""

import pytest
from graphs import snapshot
from processes import write_news

from kg.ingestion import drafts, processing
from kg.ingestion.drafts import Draft

DRAFTED = "MATCH (node) WHERE labels(node)[0] STARTS WITH 'Draft' RETURN count(*) AS nodes"


@pytest.fixture
def article(tmp_path):
    (file,) = write_news(tmp_path, 1).iterdir()
    return file


@pytest.fixture
def all_are_long(monkeypatch):
    def switch():
        monkeypatch.setattr(processing, "LONG", 0)
        monkeypatch.setattr(drafts, "_ROWS_AT_ONCE", 3)
        monkeypatch.setattr(drafts, "_SENTENCES_AT_ONCE", 1)

    return switch


@pytest.fixture
def after_drafting(monkeypatch):
    def then(action):
        write = Draft.write
        monkeypatch.setattr(Draft, "write", lambda *given: (write(*given), action()))

    return then


def drafted(graph):
    return graph.query(DRAFTED)[0]["nodes"]


def test_the_parts_make_the_graph_that_one_transaction_makes(new_graph, article, all_are_long):
    whole, parted = new_graph(), new_graph()
    whole.ingest(article)
    all_are_long()
    parted.ingest(article)
    assert snapshot(parted) == snapshot(whole)
    assert drafted(parted) == 0


def test_readers_keep_the_earlier_version_meanwhile(graph, article, all_are_long, after_drafting):
    graph.ingest(article)
    rows, seen = graph.timeline(all=True).events, []
    article.write_text(f"{article.read_text()} The auditors resigned on 3 May 2019.")
    all_are_long()
    after_drafting(
        lambda: seen.append(
            (drafted(graph) > 0, graph.search("auditors"), graph.timeline(all=True).events)
        )
    )
    graph.ingest(article)
    assert seen == [(True, [], rows)]
    assert len(graph.search("auditors")) == 1


def test_a_document_that_is_removed_meanwhile_leaves_nothing(
    graph, article, all_are_long, after_drafting
):
    all_are_long()
    after_drafting(lambda: graph.remove(article))
    graph.ingest(article)
    assert (snapshot(graph), drafted(graph)) == ([], 0)


def test_an_interrupted_draft_is_cleared_away(
    graph, article, all_are_long, after_drafting, monkeypatch
):
    def interrupt():
        raise KeyboardInterrupt

    all_are_long()
    after_drafting(interrupt)
    with pytest.raises(KeyboardInterrupt):
        graph.ingest(article)
    assert drafted(graph) > 0

    monkeypatch.undo()
    graph.ingest(article)
    assert ([record.state for record in graph.documents()], drafted(graph)) == (["done"], 0)
