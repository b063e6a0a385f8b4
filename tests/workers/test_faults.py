"""Each fault, with real processes, ends in the graph of an undisturbed run.

The tests share servers of their own, which they kill, and workers, which take long to start.
"""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from uuid import uuid4

import pytest
import redis
from graphs import snapshot
from processes import (
    KG,
    crash_thrice,
    elsewhere,
    jobs_of,
    kill_group,
    run_kg,
    start,
    until,
    write_long_report,
    write_news,
)

from kg import KnowledgeGraph
from kg.graph import Database
from kg.ingestion.running.broker import Broker
from kg.runtime import local_neo4j, local_redis, redis_url
from kg.runtime.services import WORKER

ARTICLES = 60
"""Enough for several faults to fall within one run."""


class Crew:
    def __init__(self):
        self.workers = []

    def hire(self, **environment):
        self.workers.append(start([*KG, "worker", "--concurrency", "1"], **environment))
        return self.workers[-1]

    def at_least_one(self):
        return self.workers[0] if self.workers else self.hire()

    def kill(self):
        while self.workers:
            kill_group(self.workers.pop())


@pytest.fixture(scope="module")
def crew(own_servers):
    crew = Crew()
    yield crew
    crew.kill()
    WORKER.stop()


@pytest.fixture(scope="module")
def news(tmp_path_factory):
    return write_news(tmp_path_factory.mktemp("news"), ARTICLES)


@pytest.fixture(scope="module")
def undisturbed(crew, news):
    with KnowledgeGraph("undisturbed") as graph:
        graph.ingest(news)
        assert graph.timeline("Halvern Marine").events
        return snapshot(graph)


@pytest.fixture
def graph(undisturbed):
    with KnowledgeGraph(f"test-{uuid4().hex[:8]}") as graph:
        yield graph


def submit(graph, *paths):
    return graph.ingest(*paths, background=True, start_worker=False)


def finished(graph):
    assert graph.jobs.wait(timeout=180).waiting == 0
    return snapshot(graph)


def under_way(graph):
    """Wait until a document is stored since the call, and return a job that is running then."""
    before = len(jobs_of(graph))
    until(lambda: len(jobs_of(graph)) < before)
    return until(lambda: jobs_of(graph, "running"))[0]


@contextmanager
def linker_held_halfway(graph, start_worker):
    """Lock a stored mention: the linker creates its document's times, and then waits for it."""
    lock = (
        "MATCH (:Document {collection: $name, state: 'stored'})<--(:Sentence)<--(m:EventMention) "
        "WITH m LIMIT 1 SET m.text = m.text RETURN m.text"
    )
    blocked = "SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked' RETURN status"
    with (
        closing(Database()) as database,
        database.session() as locker,
        database.session() as observer,
        locker.begin_transaction() as tx,
    ):
        assert tx.run(lock, name=graph.collection).value()
        start_worker()
        until(lambda: observer.run(blocked).value())
        yield
        tx.rollback()


def test_background_ingestion_starts_a_worker_and_status_waits_for_it(graph, news, undisturbed):
    accepted = run_kg("ingest", news, "--background", "-c", graph.collection)
    assert accepted.returncode == 0, accepted.stderr
    assert f"{ARTICLES} documents" in accepted.stderr
    assert "No worker" not in accepted.stderr

    waited = run_kg("status", "--wait", "--format", "json", "-c", graph.collection)
    status = json.loads(waited.stdout)
    assert status["counts"]["done"] == ARTICLES
    assert [worker["pid"] for worker in status["workers"]] == [WORKER.pid()]
    assert snapshot(graph) == undisturbed

    (record,) = graph.jobs.upload("C:\\notes\\note.txt", b"Tessel Air grounded two jets.", "2020")
    graph.jobs.wait(timeout=600)
    assert (record.id, record.date) == ("note.txt", "2020")
    assert len(graph.documents(state="done")) == ARTICLES + 1

    assert WORKER.stop()
    assert graph.jobs.status().workers == ()


def test_a_child_then_a_whole_worker_then_the_linker_is_killed(crew, graph, news, undisturbed):
    submit(graph, news)
    crew.at_least_one()
    os.kill(under_way(graph)["process"], signal.SIGKILL)

    under_way(graph)
    crew.kill()
    assert graph.jobs.status().stalled
    assert "No worker is running" in run_kg("status", "-c", graph.collection).stdout

    concluded = "MATCH (n:Event|Entity|Time) WHERE n.kg_id STARTS WITH $collection RETURN count(n)"
    before = graph.query(concluded)
    with linker_held_halfway(graph, crew.hire):
        assert graph.query(concluded) == before
        crew.kill()
    crew.hire()
    assert finished(graph) == undisturbed


def test_redis_is_emptied_and_killed(crew, graph, news, undisturbed):
    worker = crew.at_least_one()
    submit(graph, news)
    under_way(graph)
    with redis.Redis.from_url(redis_url()) as client:
        client.flushall()

    for _ in range(3):  # What a kill does depends on where between two messages it falls.
        under_way(graph)
        killed = local_redis.DAEMON.pid()
        os.kill(killed, signal.SIGKILL)
        until(lambda killed=killed: local_redis.DAEMON.pid() not in (None, killed))
    assert finished(graph) == undisturbed
    assert worker.poll() is None


def test_a_document_that_always_crashes_is_quarantined(crew, graph, news, undisturbed, tmp_path):
    crew.at_least_one()
    report = write_long_report(tmp_path)
    submit(graph, report, news)
    crash_thrice(graph, report)

    finished(graph)
    (failed,) = graph.documents(state="failed")
    assert failed.source == str(report)
    assert "quarantined" in failed.error
    assert graph.jobs.cancel(report) == [failed.id]
    assert snapshot(graph) == undisturbed


def test_four_workers_get_each_file_and_each_message_twice(
    crew, graph, news, undisturbed, tmp_path
):
    crew.at_least_one()
    while len(crew.workers) < 4:
        crew.hire(**elsewhere(tmp_path / "home"))
    until(lambda: len(graph.jobs.status().workers) == 4)

    with ThreadPoolExecutor() as threads, KnowledgeGraph(graph.collection) as other:
        list(threads.map(submit, [graph, other], [news, news]))
    with closing(Broker(redis_url())) as broker:
        broker.send_jobs(job["kg_id"] for job in jobs_of(graph) for _ in range(2))
        broker.send_link(graph.collection)
    assert finished(graph) == undisturbed
    assert not (tmp_path / "home").exists()

    while len(crew.workers) > 1:
        leaving = crew.workers.pop()
        leaving.terminate()
        assert leaving.wait() == 0
    assert len(graph.jobs.status().workers) == 1


def test_the_lease_of_a_frozen_worker_runs_out(crew, graph, news, undisturbed):
    """As when its machine drops off the network: nothing but its silence tells."""
    frozen = crew.at_least_one()
    submit(graph, news)
    under_way(graph)
    os.kill(frozen.pid, signal.SIGSTOP)
    other = crew.hire()
    assert finished(graph) == undisturbed
    until(lambda: [worker.pid for worker in graph.jobs.status().workers] == [other.pid])

    os.kill(frozen.pid, signal.SIGCONT)
    until(lambda: len(graph.jobs.status().workers) == 2)
    crew.workers.remove(frozen)
    kill_group(frozen)


def test_neo4j_is_killed_during_writes(crew, graph, news, undisturbed):
    worker = crew.at_least_one()
    submit(graph, news)
    under_way(graph)
    killed = local_neo4j.DAEMON.pid()
    os.kill(killed, signal.SIGKILL)
    graph.close()

    until(lambda: local_neo4j.DAEMON.pid() not in (None, killed))  # The worker starts it again.
    assert not any(job["attempts"] for job in jobs_of(graph))
    assert finished(graph) == undisturbed
    assert worker.poll() is None
