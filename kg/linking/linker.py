"""One linking transaction after another, until no document waits."""

import gc
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from kg.coref.buckets import Filed
from kg.coref.events import IncrementalMethod, Method, load_method
from kg.errors import UsageError
from kg.graph import Store, Transaction
from kg.graph.inference import date_across_documents, date_within_documents
from kg.graph.statements.collection import LOCK_COLLECTION, REVISION, SET_METHOD
from kg.graph.statements.corrections import (
    APPLY_EDITS,
    CORRECTIONS,
    DATE_OWN_FACTS,
    DELETE_PASSAGES,
    EDITED_PARTIES,
)
from kg.graph.statements.documents import DELETE_DOCUMENTS
from kg.graph.statements.events import DELETE_EVENTS, DESCRIBE_EVENTS, WEIGH_REPORTS
from kg.graph.statements.infer import PRUNE_TIMES
from kg.graph.statements.linking import (
    DOCUMENT_STATES,
    LINK_VERSIONS,
    SET_DOCUMENT_STATES,
    UNLINKED_DOCUMENTS,
    WITHDRAW_DOCUMENTS,
    WRITE_LINK_VERSIONS,
    UnlinkedDocument,
)
from kg.graph.statements.upgrade import OldDocument
from kg.linking.candidates import joined_without
from kg.linking.changes import Changes
from kg.linking.copies import link_copies
from kg.linking.corrections.anchors import attach_corrections
from kg.linking.corrections.labels import label_documents
from kg.linking.corrections.names import follow_heirs, name_corrections
from kg.linking.documents import load_documents
from kg.linking.entities import link_entities
from kg.linking.events import link_events
from kg.linking.figures import store_figures
from kg.linking.pairs import PairScorer
from kg.model import stable_id
from kg.runtime.threads import one_thread

BATCH = 100
"""Documents a transaction: enough to spread the cost of its statements, and small in memory."""
_BATCH_CHARACTERS = 400_000

_Sized = TypeVar("_Sized", UnlinkedDocument, OldDocument)


class Linker:
    """Each transaction holds the collection's lock and leaves every event whole."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded: tuple[tuple[str, str | None], Method, PairScorer | None] | None = None

    def link_waiting(self) -> None:
        while batch := self._store.read(next_batch):
            self.link([row["id"] for row in batch])

    def link(self, documents: Collection[str]) -> None:
        """Link those of the documents that still wait. Readers see all of it at once."""
        with _garbage_collector_paused(), one_thread():
            if scorer := self._store.write(lambda tx: self._date_ahead(tx, documents)):
                self._store.read(lambda tx: _score_ahead(tx, scorer, documents))
            self._store.write(lambda tx: self._link(tx, documents))

    def is_incremental(self, tx: Transaction) -> bool:
        """Lock the collection, and tell whether its method links a document at a time."""
        (settings,) = tx.rows(LOCK_COLLECTION)
        return self._load(settings["method"], settings["model"])[1] is not None

    def relink(self, method: str | None = None, model: Path | None = None) -> None:
        """Link every document again, by a new method or else by the collection's own."""
        if model and not method:
            raise UsageError("name the method that the model is for")
        path = str(model.absolute()) if model else None
        if method:
            self._load(method, path)  # A method that cannot run must not replace one that can.

        def mark_all(tx: Transaction) -> None:
            (settings,) = tx.rows(LOCK_COLLECTION)
            tx.run(SET_METHOD, **({"method": method, "model": path} if method else settings))

        self._store.write(mark_all)
        self.link_waiting()

    def delete_documents(self, tx: Transaction, documents: Collection[str]) -> list[str]:
        """Delete documents and all that was concluded from them; return their contents' keys."""
        with self.changing(tx) as changes:
            _withdraw(tx, documents, changes)
            return tx.column(DELETE_DOCUMENTS, documents=list(documents))

    @contextmanager
    def changing(self, tx: Transaction) -> Iterator[Changes]:
        """Lock the collection, and afterwards draw the conclusions from what has changed."""
        (settings,) = tx.rows(LOCK_COLLECTION)
        changes = Changes()
        yield changes
        self._conclude(tx, *self._load(settings["method"], settings["model"]), changes)

    def _date_ahead(self, tx: Transaction, documents: Collection[str]) -> PairScorer | None:
        """Scoring needs the dates. Those that a correction may bear on have to wait for it."""
        (settings,) = tx.rows(LOCK_COLLECTION)
        _, scorer = self._load(settings["method"], settings["model"])
        corrected = {
            tx.scope + stable_id(id)
            for row in tx.rows(CORRECTIONS)
            for id in row["documents"] or ()
        }
        rows = tx.rows(DOCUMENT_STATES, documents=list(set(documents) - corrected))
        new = [row["id"] for row in rows if row["state"] == "stored"]
        _date_once(tx, new)
        return scorer if new else None

    def _link(self, tx: Transaction, documents: Collection[str]) -> None:
        with self.changing(tx) as changes:
            rows = tx.rows(DOCUMENT_STATES, documents=list(documents))
            changes.documents.update(row["id"] for row in rows if row["state"] == "stored")
            reconsider(tx, [row["id"] for row in rows if row["state"] == "stale"], changes)

    def _conclude(
        self, tx: Transaction, method: Method, scorer: PairScorer | None, changes: Changes
    ) -> None:
        ids = sorted(changes.documents)
        corrections = tx.rows(CORRECTIONS)
        if any(row["quotes"] for row in corrections):
            changes.mentions.update(attach_corrections(tx, corrections, load_documents(tx, ids)))
        _date_once(tx, ids)
        if corrections:
            tx.run(DATE_OWN_FACTS, documents=ids)
            label_documents(tx, corrections, ids)
        tx.run(SET_DOCUMENT_STATES, documents=ids, state="done")

        documents = scorer.load(tx, ids) if scorer else load_documents(tx, ids)
        own = {tx.scope + stable_id(row["holder"]) for row in corrections if row["holder"]}
        reports = {id: document for id, document in documents.items() if id not in own}
        link_copies(tx, reports)
        store_figures(tx, reports.values())
        link_entities(tx, documents, name_corrections(corrections), changes)
        if any(row["heirs"] for row in corrections) and not any_unlinked(tx):
            changes.names = follow_heirs(tx, corrections)
            link_entities(tx, {}, name_corrections(tx.rows(CORRECTIONS)), changes)
        if scorer:
            with one_thread():
                scorer.store_pairs(tx, reports, changes)
        complete = not scorer and not any_unlinked(tx)
        link_events(tx, method, changes, complete=complete)

        if corrections:  # A party that the user added may have become another entity.
            changes.events.update(tx.column(EDITED_PARTIES))
        tx.run(DESCRIBE_EVENTS, events=sorted(changes.events))
        tx.run(WEIGH_REPORTS, events=sorted(changes.events))
        if corrections:
            tx.run(APPLY_EDITS, events=sorted(changes.events))
        changes.times.update(date_across_documents(tx, changes.events))
        tx.run(PRUNE_TIMES, times=list(changes.times))

    def _load(self, name: str, model: str | None) -> tuple[Method, PairScorer | None]:
        if self._loaded is None or self._loaded[0] != (name, model):
            method = load_method(name, Path(model) if model else None)
            scorer = PairScorer(method) if isinstance(method, IncrementalMethod) else None
            self._loaded = (name, model), method, scorer
        return self._loaded[1:]


def any_unlinked(tx: Transaction) -> bool:
    return bool(tx.rows(UNLINKED_DOCUMENTS, limit=1, untried=False))


def next_batch(tx: Transaction, *, untried: bool = False) -> list[UnlinkedDocument]:
    """Return as many of the documents that wait as one transaction takes."""
    return first_batch(tx.rows(UNLINKED_DOCUMENTS, limit=BATCH, untried=untried))


def first_batch(rows: list[_Sized]) -> list[_Sized]:
    sizes = accumulate(row["characters"] for row in rows)
    return rows[: max(1, sum(size <= _BATCH_CHARACTERS for size in sizes))]


def reconsider(tx: Transaction, documents: Collection[str], changes: Changes) -> None:
    """Have documents that were linked before linked anew in this transaction."""
    _withdraw(tx, documents, changes)
    changes.documents.update(documents)


def _score_ahead(tx: Transaction, scorer: PairScorer, documents: Collection[str]) -> None:
    revision = tx.value(REVISION)
    scorer.score_ahead(tx, documents)
    if tx.value(REVISION) != revision:  # Another linker has committed documents meanwhile.
        scorer.score_ahead(tx, documents)


def _date_once(tx: Transaction, documents: Collection[str]) -> None:
    dated = {row["id"] for row in tx.rows(LINK_VERSIONS, documents=list(documents))}
    if undated := sorted(set(documents) - dated):
        date_within_documents(tx, undated)
        tx.run(WRITE_LINK_VERSIONS, documents=undated)


def _withdraw(tx: Transaction, documents: Collection[str], changes: Changes) -> None:
    if not documents:
        return
    mentions, filed = [], list[Filed]()
    for row in tx.rows(WITHDRAW_DOCUMENTS, documents=list(documents)):
        changes.times.update(row["times"])
        changes.names.update(row["names"])
        changes.mentions.update(row["neighbours"])
        mentions += row["mentions"]
        filed += (Filed(*each) for each in row["filed"])
    changes.pairs.update(joined_without(tx, filed))
    changes.times.update(tx.column(DELETE_EVENTS, mentions=mentions))
    tx.run(DELETE_PASSAGES, documents=list(documents))


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """A batch makes millions of objects and few cycles; looking for some takes a fifth of it."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
