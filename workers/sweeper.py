"""Keeps a worker's lease, and queues again from the graph whatever Redis or a worker has lost."""

import logging
import time
from collections.abc import Callable
from threading import Event, Thread

from kg.errors import ServerError
from kg.graph import Database
from kg.graph.statements.jobs import QUEUED_JOBS
from kg.graph.statements.linking import UNLINKED_COLLECTIONS
from kg.ingestion.running.broker import WINDOW, Broker
from kg.ingestion.running.leases import recover, sign_off
from kg.ingestion.running.roster import BEAT_SECONDS, LEASE_SECONDS, Heartbeat, live_workers
from kg.linking.linker import BATCH
from kg.runtime import redis_url
from kg.workers.tasks import LINK_TURN_SECONDS, link_turn

_SWEEP_SECONDS = 1.0
_LINK_DELAY_SECONDS = 30
"""While more documents come, those that are stored wait this long for a full batch."""

logger = logging.getLogger(__name__)


class Sweeper:
    """Two threads in the worker's main process: trouble with Redis must not stop the heartbeat."""

    def __init__(self, heartbeat: Heartbeat, broker: Broker) -> None:
        self._heartbeat = heartbeat
        self._broker = broker
        self._database = Database()
        self._draining, self._stopped = Event(), Event()
        self._threads = [
            Thread(target=_repeat, args=arguments, daemon=True)
            for arguments in (
                (self._beat, BEAT_SECONDS, self._stopped),
                (self._sweep, _SWEEP_SECONDS, self._draining),
            )
        ]
        self._last_beat = time.monotonic()
        self._judge_from = 0.0
        self._unlinked_since: dict[str, float] = {}

    def sign_on(self) -> None:
        self._beat()

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def drain(self) -> None:
        """Keep the lease, but send no more work, and take no child's end for a crash."""
        self._draining.set()

    def stop(self) -> None:
        self.drain()
        self._stopped.set()
        for thread in filter(Thread.is_alive, self._threads):
            thread.join()
        try:
            self._database.write(lambda tx: sign_off(tx, self._heartbeat.worker))
        finally:
            self._database.close()

    def _beat(self) -> None:
        self._database.write(self._heartbeat.beat)
        now = time.monotonic()
        if now - self._last_beat > LEASE_SECONDS / 2:
            # Neo4j was away, so no worker could renew its lease: give them all time to.
            self._judge_from = now + LEASE_SECONDS
        self._last_beat = now

    def _sweep(self) -> None:
        redis_url()  # Starts a local Redis that was killed.
        now = time.monotonic()
        if self._judge_from <= now < self._last_beat + LEASE_SECONDS / 2:
            self._recover()
        if self._broker.take_turn("sweep", 0.9 * _SWEEP_SECONDS):
            taken = [row["only"] for row in self._database.read(live_workers) if row["only"]]
            self._refill(taken)
            self._ask_for_linking(taken)

    def _recover(self) -> None:
        if jobs := self._database.write(lambda tx: recover(tx, self._heartbeat.worker)):
            logger.warning("took back %s, whose process is gone", ", ".join(jobs))
            self._broker.send_jobs(jobs)

    def _refill(self, taken: list[str]) -> None:
        if self._broker.has_jobs():
            return
        read = self._database.read
        if jobs := read(lambda tx: tx.column(QUEUED_JOBS, taken=taken, limit=WINDOW)):
            self._broker.send_jobs(jobs)

    def _ask_for_linking(self, taken: list[str]) -> None:
        now, earlier = time.monotonic(), self._unlinked_since
        self._unlinked_since = {}
        for row in self._database.read(lambda tx: tx.rows(UNLINKED_COLLECTIONS)):
            name, since = row["name"], earlier.get(row["name"], now)
            due = (
                row["unlinked"] >= BATCH or not row["growing"] or now - since > _LINK_DELAY_SECONDS
            )
            if not due or name in taken:
                self._unlinked_since[name] = since
            elif self._broker.take_turn(link_turn(name), LINK_TURN_SECONDS):
                self._broker.send_link(name)
            elif row["untried"] >= BATCH:
                self._broker.ask_for_help(name)


def _repeat(step: Callable[[], None], seconds: float, stop: Event) -> None:
    """Outlives any failure, and logs each one once."""
    trouble = None
    while True:
        try:
            step()
            trouble = None
        except ServerError as error:
            if str(error) != trouble:
                logger.warning("waiting for a server: %s", error)
            trouble = str(error)
        except Exception as error:
            if str(error) != trouble:
                logger.exception("the sweeper failed, and goes on")
            trouble = str(error)
        if stop.wait(seconds):
            return
