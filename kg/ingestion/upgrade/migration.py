"""Lifts a graph of format 1 to the present one, by building it again from its stored annotations.

Each transaction is small and takes up what it finds undone, so the migration can be killed at any
point, and several processes can run it at once.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kg.errors import FormatError
from kg.graph import Database, Store, Transaction
from kg.graph.schema import install_schema
from kg.graph.statements.collection import COLLECTIONS, LOCK_INTAKE
from kg.graph.statements.documents import DELETE_DOCUMENTS
from kg.graph.statements.upgrade import (
    DROP_CONCLUSIONS,
    DROP_INDEX,
    OLD_DOCUMENTS,
    PROGRESS,
    READ_FORMAT,
    RENAME_JOB_KEYS,
    TAKE_DOCUMENT,
    WRITE_FORMAT,
)
from kg.ingestion.patience import cause_of, is_outage
from kg.ingestion.running.roster import is_local, live_workers
from kg.ingestion.storing import store_again
from kg.ingestion.upgrade import format_1
from kg.linking import Linker
from kg.linking.linker import BATCH, first_batch, next_batch
from kg.model.version import GRAPH_FORMAT
from kg.runtime.progress import announce, progress
from kg.runtime.services import WORKER

_NODES = 100 * BATCH


def migrate(database: Database) -> None:
    _stop_older_workers(database)
    database.write(_begin)
    with progress(f"Migrating the graph to format {GRAPH_FORMAT}") as show:

        def report() -> None:
            show(database.read(lambda tx: tx.value(PROGRESS)))

        database.write(lambda tx: [tx.run(DROP_INDEX, name=name) for name in format_1.INDEXES])
        install_schema(database)
        for number in range(len(_STEPS)):
            while database.write(partial(_advance, number=number)):
                report()
        for collection in database.read(lambda tx: tx.rows(COLLECTIONS)):
            _link(Store(collection["name"], database, migrate=lambda _: None), report)
    database.write(lambda tx: tx.run(WRITE_FORMAT, format=GRAPH_FORMAT, step=None))
    announce("Migrated. `kg reannotate` reads the documents again with this release's models.")


def _stop_older_workers(database: Database) -> None:
    """They checked the format when they began, and would go on writing theirs."""
    workers = database.read(live_workers)  # First: no newer one signs on before the format is new.
    if database.read(lambda tx: tx.rows(READ_FORMAT))[0]["format"] == GRAPH_FORMAT:
        return
    for worker in workers:
        if not is_local(worker):
            raise FormatError(
                f"the graph must be migrated, but an earlier version of chronokg is working on it "
                f"(process {worker['pid']} on {worker['host']}); stop that, and try again"
            )
    if workers:
        WORKER.stop()


def _begin(tx: Transaction) -> None:
    """From here on, the earlier release refuses the graph."""
    tx.run(LOCK_INTAKE)
    if tx.rows(READ_FORMAT)[0]["format"] < GRAPH_FORMAT:
        tx.run(WRITE_FORMAT, format=GRAPH_FORMAT, step=0)


def _advance(tx: Transaction, number: int) -> bool:
    """Do a part of a step, unless another process has finished it. Tell whether to go on."""
    tx.run(LOCK_INTAKE)
    if tx.rows(READ_FORMAT)[0]["step"] != number:
        return False
    if not (found_work := _STEPS[number](tx)):
        tx.run(WRITE_FORMAT, format=GRAPH_FORMAT, step=number + 1)
    return found_work


def _store_documents(tx: Transaction) -> bool:
    batch = first_batch(tx.rows(OLD_DOCUMENTS, limit=BATCH))
    for row in batch:
        stored = tx.value(TAKE_DOCUMENT, id=row["id"])
        tx.column(DELETE_DOCUMENTS, documents=[row["id"]])
        store_again(replace(tx, collection=row["collection"]), format_1.document(stored))
    return bool(batch)


def _drop_conclusions(tx: Transaction) -> bool:
    return bool(tx.value(DROP_CONCLUSIONS, limit=_NODES))


def _rename_job_keys(tx: Transaction) -> bool:
    return bool(tx.value(RENAME_JOB_KEYS, limit=10 * BATCH))


def _complete_corrections(tx: Transaction) -> bool:
    for collection in tx.rows(COLLECTIONS):
        format_1.complete_corrections(replace(tx, collection=collection["name"]))
    return False


_STEPS = (_store_documents, _drop_conclusions, _rename_job_keys, _complete_corrections)


def _link(store: Store, report: Callable[[], None]) -> None:
    """A collection that cannot be linked must not lock the user out of it, or of the others."""
    linker = Linker(store)
    try:
        while batch := store.read(next_batch):
            linker.link([row["id"] for row in batch])
            report()
    except Exception as error:
        if is_outage(error):
            raise
        announce(
            f"kg: warning: the collection {store.collection!r} is whole, but cannot be linked "
            f"({cause_of(error)}); `kg link --method default` links it with the package's own model"
        )
