"""A graph as the first release left it. The format is the whole database's, so these tests need
servers of their own.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from graphs import snapshot
from processes import kill_at, run_kg
from upgrade import dump
from upgrade.meaning import FROZEN, check_corrections, check_documents, check_ids

from kg import KnowledgeGraph
from kg.errors import FormatError
from kg.graph import Database
from kg.ingestion.running.roster import Heartbeat
from kg.model.version import GRAPH_FORMAT

_THEIRS = "(n:Document:Job:Event:Entity:Time:Alias:ShortForm:LinkKey {id: 'theirs'})"


@pytest.fixture(scope="module")
def database(own_servers):
    with closing(Database()) as database:
        yield database
        cypher(database, "MATCH (n) DETACH DELETE n")


@pytest.fixture
def old(database):
    with database.session() as session:
        dump.load(session, FROZEN / "graph.json.gz")
    with KnowledgeGraph("case") as graph:
        yield graph


def cypher(database, text, **parameters):
    with database.session() as session:
        return session.run(text, parameters).value()


def state_of(database):
    return cypher(database, "MATCH (n:Chronokg) RETURN [n.format, n.step]")[0]


def check_whole(graph):
    """It is the graph that the release's backup gives, and so is built by today's rules."""
    for check in (check_documents, check_corrections, check_ids):
        check(graph)
    with KnowledgeGraph("restored") as restored:
        restored.restore(FROZEN / "case.kg")
        assert snapshot(graph) == snapshot(restored)


def test_it_migrates_although_it_is_killed_in_every_step(old, database):
    cypher(database, f"CREATE {_THEIRS} SET n.content = 'kept', n.file = 'kept'")
    moments = {"drop_index": 3, "write_document": 6, "drop_conclusions": 1, "describe_events": 2}
    for name, count in moments.items():
        kill_at(name, count, "case", "documents")
        format, step = state_of(database)
        assert (format, step is None) == (GRAPH_FORMAT, False)  # The first release refuses it.

    finished = run_kg("status", "-c", "case")
    assert "Out of date: 8 documents" in finished.stdout, finished.stderr
    assert state_of(database) == [GRAPH_FORMAT, None]
    check_whole(old)
    assert [(c.documents, c.method) for c in old.collections() if c.name == "other"] == [
        (2, "lemma")
    ]
    assert (
        cypher(database, "MATCH (n:Document {collection: 'other'}) RETURN n.state") == ["done"] * 2
    )
    assert cypher(database, f"MATCH {_THEIRS} RETURN [n.content, n.file]") == [["kept", "kept"]]
    unowned = "MATCH (n:LinkKey|ShortForm) WHERE n.kg_key IS NULL RETURN n.id"
    assert cypher(database, unowned) == ["theirs"]


def test_two_processes_migrate_it_together_and_then_it_limits_nobody(old, database):
    with ThreadPoolExecutor() as threads:
        runs = list(threads.map(lambda _: run_kg("entities", "-c", "case"), range(2)))
    assert [run.returncode for run in runs] == [0, 0], [run.stderr for run in runs]
    assert runs[0].stdout == runs[1].stdout
    check_whole(old)

    indexes = "SHOW INDEXES YIELD * WHERE type <> 'LOOKUP' RETURN [labelsOrTypes[0], properties]"
    for label, names in cypher(database, indexes):
        long = {name: "word " * 20_000 for name in ["content", *names] if name[:3] != "kg_"}
        create = f"CREATE (n:{label}) SET n = $long RETURN size(n.content)"
        assert cypher(database, create, long=long) == [100_000]


def test_it_is_left_alone_while_the_old_release_works_on_it(old, database):
    database.write(Heartbeat(processes=1).beat)
    with pytest.raises(FormatError, match="an earlier version of chronokg is working on it"):
        old.documents()
    assert state_of(database) == [1, None]


def test_a_collection_whose_model_is_gone_locks_nobody_out(old, database, capsys):
    cypher(database, "MATCH (n:Collection {name: 'case'}) SET n.model = '/gone/weights.npz'")
    assert old.jobs.status().unlinked == 8
    assert "'case' is whole, but cannot be linked (/gone/weights.npz" in capsys.readouterr().err
    old.link("default")
    check_corrections(old)


def test_a_newer_graph_is_refused_in_one_line(old, database):
    cypher(database, "MATCH (n:Chronokg) SET n.format = $format", format=GRAPH_FORMAT + 1)
    for command in ("documents", "status", "worker"):
        refused = run_kg(command)
        assert refused.returncode == 1
        assert "upgrade chronokg" in refused.stderr.splitlines()[-1]
        assert "Traceback" not in refused.stderr
    assert state_of(database) == [GRAPH_FORMAT + 1, None]
