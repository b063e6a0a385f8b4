"""Common keys and linkers side by side leave the graph that one quiet linker makes."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from graphs import snapshot, store_unlinked, write_articles

from kg.coref import buckets
from kg.coref.events.default.method import DefaultMethod
from kg.ingestion.link_batches import link_batch
from kg.linking import Linker, candidates, linker

VERBS = ["bought", "acquired", "purchased"]
ASIDES = ["Shares rose.", "Unions protested.", "Rain fell."]
REPORTS = {
    f"2022-01-{11 + number % 2}-{number}": (
        f"Ardent Foods {VERBS[number % 3]} the Dunmere mill on 10 January. {ASIDES[number // 3]}"
    )
    for number in range(9)
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_articles(tmp_path_factory.mktemp("reports"), REPORTS)


def pairs_in(graph):
    cypher = "MATCH (:Event {collection: $collection})<--()-[r:RESEMBLES]->() RETURN count(r) AS n"
    return graph.query(cypher)[0]["n"]


def test_buckets_that_split_and_join_give_one_graph(new_graph, files, monkeypatch):
    roomy, whole, piecemeal, few = (new_graph() for _ in range(4))
    roomy.ingest(*files)
    for module in (buckets, candidates):
        monkeypatch.setattr(module, "BUCKET_SIZE", 2)
    whole.ingest(*files)
    assert 0 < pairs_in(whole) < pairs_in(roomy)

    shuffled = random.Random(1).sample(files, len(files))
    for file in shuffled:
        piecemeal.ingest(file)
    assert snapshot(piecemeal) == snapshot(whole)

    piecemeal.remove(*shuffled[:3])
    piecemeal.remove(*shuffled[3:5])
    few.ingest(*shuffled[5:])
    assert snapshot(piecemeal) == snapshot(few)


def test_linkers_side_by_side_give_the_graph_of_one(new_graph, files, monkeypatch):
    alone, together = new_graph(), new_graph()
    alone.ingest(*files)
    store_unlinked(together, files)
    monkeypatch.setattr(linker, "BATCH", 3)
    store = together._store
    with ThreadPoolExecutor(3) as threads:
        counts = threads.map(lambda _: link_batch(store, Linker(store), helping=True), range(3))
    assert list(counts) == [3, 3, 3]
    assert snapshot(together) == snapshot(alone)


def test_a_new_linker_profiles_only_new_documents(new_graph, files, monkeypatch):
    at_once, later = new_graph(), new_graph()
    at_once.ingest(*files)
    later.ingest(*files[1:])
    store_unlinked(later, files[:1])
    profiled, profile = [], DefaultMethod.profile
    monkeypatch.setattr(
        DefaultMethod, "profile", lambda self, d: profiled.append(d) or profile(self, d)
    )
    Linker(later._store).link_waiting()
    assert len(profiled) == 1
    assert snapshot(later) == snapshot(at_once)
