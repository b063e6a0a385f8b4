"""What a worker does between tasks, in this process and with no worker running."""

from contextlib import closing

import pytest
import redis
from processes import until, write_news

from kg.graph.statements.jobs import JOBS_IN_STATE
from kg.graph.statements.roster import WORKER_ERROR
from kg.ingestion.processing import run_job
from kg.ingestion.running.broker import Broker
from kg.ingestion.running.leases import Holder
from kg.ingestion.running.roster import Heartbeat
from kg.runtime import redis_url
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
