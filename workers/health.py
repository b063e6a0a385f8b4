"""The health check of a worker's container."""

from contextlib import closing

from kg.errors import KgError
from kg.graph import Database
from kg.ingestion.running.roster import is_here, live_workers
from kg.runtime.daemon import Daemon


def check_worker() -> None:
    Daemon.only_mend = True
    with closing(Database()) as database:
        workers = database.read(live_workers)
    if not any(is_here(worker) and not worker["only"] for worker in workers):
        raise KgError("no worker on this machine has a heartbeat; start one with `kg worker`")
