"""Runs a worker until it is told to stop."""

import logging
import os
import socket
from contextlib import closing

from celery import signals

from kg.graph import Database
from kg.graph.schema import prepare
from kg.ingestion.running.broker import INGEST, LINK, Broker, configure
from kg.ingestion.running.roster import Heartbeat
from kg.ingestion.upgrade import migrate
from kg.runtime import redis_url
from kg.runtime.daemon import Daemon
from kg.runtime.progress import announce
from kg.runtime.python import usable_cores
from kg.workers.sweeper import Sweeper
from kg.workers.tasks import app

_CHILD_KILOBYTES = 1_400_000
"""A child that one huge document has grown past this is replaced once it is done."""


def run_worker(concurrency: int | None = None) -> int:
    """Return the exit status. SIGTERM or Ctrl-C lets the documents in hand finish first."""
    url = redis_url()
    broker = Broker(url)
    broker.check()
    with closing(Database()) as database:
        prepare(database, migrate)
    Daemon.only_mend = True

    heartbeat = Heartbeat(concurrency or usable_cores())
    sweeper = Sweeper(heartbeat, broker)
    # The threads start when the children have been forked.
    signals.worker_ready.connect(lambda **_: sweeper.start(), weak=False)
    signals.worker_shutting_down.connect(lambda **_: sweeper.drain(), weak=False)
    logging.getLogger("neo4j").setLevel(logging.ERROR)
    worker = configure(app, url).Worker(
        hostname=f"{heartbeat.worker}@{socket.gethostname()}",  # Tells the tasks whose they are.
        concurrency=heartbeat.processes,
        queues=[INGEST, LINK],
        max_memory_per_child=_CHILD_KILOBYTES,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
        loglevel="WARNING",
        quiet=True,
    )
    sweeper.sign_on()
    announce(f"Worker {os.getpid()} waits for documents, {heartbeat.processes} at a time.")
    try:
        worker.start()
    finally:
        sweeper.stop()
    return int(worker.exitcode or 0)
