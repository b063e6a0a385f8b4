"""The tasks. They get ids, and call the functions that a command in the foreground calls."""

import logging
import math
from contextlib import suppress
from functools import cache, lru_cache

from celery import Celery, Task

from kg.errors import ServerError
from kg.graph import Database, Store
from kg.graph.statements.roster import WORKER_ERROR
from kg.ingestion.link_batches import link_batch
from kg.ingestion.patience import cause_of, patiently
from kg.ingestion.processing import run_job
from kg.ingestion.running.broker import HELP_LINK, INGEST, LINK, Broker
from kg.ingestion.running.leases import Holder
from kg.linking import Linker
from kg.linking.linker import BATCH

LINK_TURN_SECONDS = 15
"""For so long after a batch began, no second linker is sent to wait for the same lock."""

app = Celery("chronokg")
logger = logging.getLogger(__name__)


@app.task(name=INGEST, bind=True)
def ingest(task: Task, job: str) -> None:
    """Annotate and store one document. A job that is not queued is left alone."""
    store, linker = _open(job.partition("/")[0])
    holder = Holder(task.request.hostname.partition("@")[0], foreground=False)
    if job in run_job(store, linker, holder, job):  # A scan, which has its text now.
        run_job(store, linker, holder, job)


@app.task(name=LINK, bind=True)
def link(task: Task, collection: str) -> None:
    """Link batches for as long as they are full. A failure shows in `kg status`."""
    store, linker = _open(collection)
    worker, turn = task.request.hostname.partition("@")[0], link_turn(collection)
    try:
        while patiently(lambda: link_batch(store, linker), math.inf) == BATCH:
            with suppress(ServerError):  # Turns only save work.
                _broker().take_turn(turn, LINK_TURN_SECONDS, renew=True)
    except Exception as error:
        logger.exception("cannot link %s", collection)
        cause = cause_of(error)
        store.write(lambda tx: tx.run(WORKER_ERROR, worker=worker, error=cause))
    else:
        store.write(lambda tx: tx.run(WORKER_ERROR, worker=worker, error=None))
        with suppress(ServerError):
            _broker().end_turn(turn)


@app.task(name=HELP_LINK)
def help_link(collection: str) -> None:
    """Score and commit one batch beside the linker whose turn it is, which mends any failure."""
    store, linker = _open(collection)
    link_batch(store, linker, helping=True)


def link_turn(collection: str) -> str:
    return f"link:{collection}"


# Connections and models do not survive a fork, so each child makes its own on first use.
@lru_cache(maxsize=4)
def _open(collection: str) -> tuple[Store, Linker]:
    store = Store(collection, _database())
    return store, Linker(store)


@cache
def _database() -> Database:
    return Database()


@cache
def _broker() -> Broker:
    return Broker(app.conf.broker_write_url)
