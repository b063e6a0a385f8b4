"""The graph depends on which documents it holds, not on how they came."""

import random
from collections import Counter
from pathlib import Path

import pytest
from graphs import snapshot, write_articles

from kg import KnowledgeGraph
from kg.coref.entities import NameCorrections, Names, document_names
from kg.linking import linker
from kg.model import Annotations, Document, EntityMention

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


def naming(number, chance):
    """A document that calls one thing by two names, which overlap with those of others."""
    kind = chance.choice(["ORGANIZATION", "ORGANIZATION", "PERSON"])
    words = chance.sample(
        ["Ardent", "Foods", "AF", "Marlow", "Ines", "Group"], chance.randint(1, 3)
    )
    names = " ".join(words), chance.choice([*words, " ".join(words), "AF"])
    text = f"{names[0]} or {names[1]}, case {number}."
    mentions = tuple(
        EntityMention(f"m{start}", start, start + len(name), name, "name", kind, "", 0)
        for name, start in zip(names, (0, len(names[0]) + 4), strict=True)
    )
    return Document(f"d{number}", text, source=f"d{number}", given=Annotations(entities=mentions))


def test_names_that_come_and_go_give_the_entities_of_all_at_once(graph):
    chance, held = random.Random(5), []
    for number in range(30):
        if number % 4 == 3:
            graph.remove(held.pop(chance.randrange(len(held))).id)
        else:
            held.append(naming(number, chance))
            graph.jobs.submit(held[-1:])
        uses = Counter(a for d in held for a in document_names(d.given.entities)[0])
        expected = Names(uses, NameCorrections()).identities(alias.full for alias in uses)
        assert sorted((e.name, e.aliases) for e in graph.entities()) == sorted(
            (found.name, tuple(sorted({a.text for a in found.aliases}))) for found in expected
        )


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
