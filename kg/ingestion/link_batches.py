"""Links the documents that wait, and sets aside one that the linker cannot get through."""

import logging

from kg.errors import DiskFullError
from kg.graph import Store, Transaction
from kg.graph.statements.linking import COUNT_LINK_TRIES, FAIL_UNLINKED
from kg.ingestion.drafts import delete_abandoned_drafts
from kg.ingestion.patience import cause_of, is_explained, is_outage
from kg.ingestion.running.leases import QUARANTINED, TRIES
from kg.linking import Linker
from kg.linking.linker import any_unlinked, next_batch

_TRIES_TOGETHER = 2
"""One unfinished batch is most likely an interruption. After two, each document goes alone."""

logger = logging.getLogger(__name__)
logger.addHandler(logging.NullHandler())


def link_batch(store: Store, linker: Linker, *, helping: bool = False) -> int:
    """Link some of the documents that wait, and return how many.

    A linker that is only `helping` leaves alone whatever another has begun on.
    """
    delete_abandoned_drafts(store)  # A killed process leaves them.
    errors: dict[str, str] = {}
    while store.read(any_unlinked):
        batch, counted = store.write(lambda tx: _begin(tx, linker, errors, helping))
        if helping and not batch:
            break
        if not batch:
            continue
        try:
            linker.link(batch)
        except DiskFullError:
            if counted:
                _uncount(store, batch)
            raise
        except Exception as error:
            if not counted or is_outage(error) or is_explained(error):
                raise
            logger.exception("cannot link %s", ", ".join(batch))
            cause = f"could not be linked ({cause_of(error)}); `kg retry` tries again"
            errors.update(dict.fromkeys(batch, cause))
        else:
            return len(batch)
    return 0


def _uncount(store: Store, batch: list[str]) -> None:
    store.write(lambda tx: tx.value(COUNT_LINK_TRIES, documents=batch, tries=-1))


def _begin(
    tx: Transaction, linker: Linker, errors: dict[str, str], helping: bool
) -> tuple[list[str], bool]:
    """Return the documents to link now, and whether a failure will count against them.

    It does not where the method reads the whole collection, or a document has been linked before.
    """
    incremental = linker.is_incremental(tx)
    untried = next_batch(tx, untried=True) if incremental else []
    rows = untried if untried or helping else next_batch(tx)
    suspect = next((row for row in rows if row["tries"] >= _TRIES_TOGETHER), None)
    if suspect and suspect["tries"] >= _TRIES_TOGETHER + TRIES:
        error = errors.get(suspect["id"], QUARANTINED)
        failed = tx.column(FAIL_UNLINKED, id=suspect["id"], error=error)
        linker.delete_documents(tx, failed)
        return [], False
    batch = [row["id"] for row in ([suspect] if suspect else rows)]
    return batch, incremental and bool(tx.value(COUNT_LINK_TRIES, documents=batch, tries=1))
