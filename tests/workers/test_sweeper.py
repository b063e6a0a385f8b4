"""What a worker does between tasks, in this process and with no worker running."""

from contextlib import closing

import pytest
import redis
from graphs import store_unlinked
from processes import until, write_news

from kg.graph.statements.jobs import JOBS_IN_STATE
from kg.graph.statements.roster import WORKER_ERROR
from kg.ingestion.processing import run_job
from kg.ingestion.running.broker import Broker
from kg.ingestion.running.leases import Holder
from kg.ingestion.running.roster import Heartbeat
from kg.runtime import redis_url
from kg.workers import sweeper as sweeper_module
from kg.workers import tasks
from kg.workers.sweeper import Sweeper


@pytest.fixture
def worker(graph):
    graph.documents()
    heartbeat = Heartbeat(processes=1)
    with closing(Broker(redis_url())) as broker:
        sweeper = Sweeper(heartbeat, broker)
        sweeper.sign_on()
        sweeper.start()
        yield heartbeat.worker
        sweeper.stop()


def test_lost_work_is_queued_again_and_a_linkers_error_shows(graph, worker, tmp_path):
    graph.ingest(write_news(tmp_path, 1), background=True, start_worker=False)
    store = graph._store
    (job,) = store.read(lambda tx: tx.rows(JOBS_IN_STATE, states=["queued"]))
    with redis.Redis.from_url(redis_url()) as client:
        client.flushall()
        store.write(lambda tx: Holder("gone", foreground=False).claim(tx, job["key"]))
        until(lambda: client.llen("chronokg:ingest") and graph.documents(state="queued"))
        client.flushall()
        until(lambda: client.llen("chronokg:ingest"))

        run_job(store, graph._linker, Holder(worker, foreground=False), job["key"])
        until(lambda: client.llen("chronokg:link"))
        client.flushall()

    store.write(lambda tx: tx.run(WORKER_ERROR, worker=worker, error="no model"))
    assert graph.jobs.status().error == "no model"


def test_help_is_asked_for_while_another_linker_has_the_turn(graph, worker, tmp_path, monkeypatch):
    monkeypatch.setattr(sweeper_module, "BATCH", 2)
    with closing(Broker(redis_url())) as broker, redis.Redis.from_url(redis_url()) as client:
        client.flushall()
        broker.take_turn(tasks.link_turn(graph.collection), 600)
        store_unlinked(graph, [write_news(tmp_path, 2)])
        until(lambda: b"help-link" in b"".join(client.lrange("chronokg:link", 0, -1)))
        tasks.help_link(graph.collection)
        client.flushall()
    assert [record.state for record in graph.documents()] == ["done", "done"]
