"""The graph depends on which documents it holds, not on how they came."""

import random
from pathlib import Path

import pytest
from graphs import snapshot, write_articles

from kg import KnowledgeGraph
from kg.linking import linker

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.txt"))
NAMES = {
    "2022-01-10-a": "Ines Marlow founded Ardent Foods in 2015. The firm bought a mill on Monday.",
    "2022-01-11-b": "Ardent acquired a mill on 10 January. Marlow praised the deal.",
    "2022-03-02-c": "Tom Marlow sued Ardent Shipping yesterday.",
    "2022-04-05-d": "The Coastal Pilots Union (CPU) called a strike.",
    "2022-04-09-e": "CPU ended the strike on Friday.",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return [*EXAMPLES[2:9], *write_articles(tmp_path_factory.mktemp("names"), NAMES)]


@pytest.fixture(scope="module")
def whole(servers, files):
    with KnowledgeGraph("test-whole") as graph:
        graph.ingest(*files)
        yield snapshot(graph)
        graph.drop()


@pytest.mark.parametrize("seed", [1, 2])
def test_any_order_and_batching_give_one_graph(graph, files, whole, seed):
    chance = random.Random(seed)
    rest = chance.sample(files, len(files))
    while rest:
        size = chance.randint(1, 3)
        graph.ingest(*rest[:size])
        del rest[:size]
    assert snapshot(graph) == whole


@pytest.mark.parametrize("seed", [3, 4])
def test_removal_gives_the_graph_that_never_had_the_documents(new_graph, files, seed):
    removed = random.Random(seed).sample(files, 5)
    graph, never = new_graph(), new_graph()
    graph.ingest(*files)
    for file in removed:
        graph.remove(file)
    never.ingest(*(file for file in files if file not in removed))
    assert snapshot(graph) == snapshot(never)


def test_ingesting_and_linking_again_change_nothing(graph, files, whole, monkeypatch):
    graph.ingest(*files)
    graph.ingest(*files)
    assert snapshot(graph) == whole
    monkeypatch.setattr(linker, "BATCH", 5)
    graph.link("lemma")
    assert snapshot(graph) != whole
    graph.link("default")
    assert snapshot(graph) == whole


def test_removing_everything_leaves_nothing(graph, files):
    graph.ingest(*files[:4])
    graph.remove(*files[:4])
    assert snapshot(graph) == []


def test_a_changed_file_replaces_its_earlier_version(new_graph, tmp_path):
    graph, fresh = new_graph(), new_graph()
    graph.ingest(*write_articles(tmp_path, NAMES))
    files = write_articles(tmp_path, NAMES | {"2022-03-02-c": "Bramble Mills closed a plant."})
    graph.ingest(*files)
    fresh.ingest(*files)
    assert snapshot(graph) == snapshot(fresh)


def test_a_method_is_remembered_for_later_documents(graph, files):
    graph.link("lemma")
    graph.ingest(*files[:2])
    methods = graph.query(
        "MATCH (:Event {collection: $collection})<-[:MENTION_OF]-()-[link:COREFERS_WITH]->() "
        "RETURN DISTINCT link.method AS method"
    )
    assert methods == [{"method": "lemma"}]
