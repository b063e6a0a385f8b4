"""Stores a long document in many small transactions, out of sight until the last.

Neo4j holds all of a transaction in its heap.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, pairwise
from typing import Any
from uuid import uuid4

from kg.errors import KgError
from kg.graph import Store, Transaction
from kg.graph.statements import Statement, drafts
from kg.graph.time_rows import Properties

LONG = 200_000
"""Characters, above which a document is drafted."""
_ROWS_AT_ONCE = 4000
_SENTENCES_AT_ONCE = 400

_Link = tuple[str, str, Properties]


class AbandonedError(KgError):
    """The job has been cancelled, or another process has taken it over."""


class Draft:
    def __init__(self, store: Store, job: str, worker: str) -> None:
        self._store = store
        self._id = store.scope + uuid4().hex
        self._node = store.write(
            lambda tx: tx.value(drafts.BEGIN, draft=self._id, job=job, worker=worker)
        )

    def write(self, rows: Properties) -> None:
        """Write what documents/write_document would make of these rows."""
        sentences = self._nodes(
            "Sentence", "IN_DOCUMENT", ((self._node, row) for row in rows["sentences"])
        )

        def mentions(label: str, layer: str) -> list[str]:
            owned = ((sentences[row["sentence"]], row["properties"]) for row in rows[layer])
            return self._nodes(label, "IN_SENTENCE", owned)

        entities, events = mentions("EntityMention", "entities"), mentions("EventMention", "events")
        days = ((self._node, row) for row in rows["creation_times"])
        times = mentions("TimeMention", "times") + self._nodes("TimeMention", "DATE_OF", days)
        temporal = events + times
        self._links("NEXT", ((one, other, {}) for one, other in pairwise(sentences)))
        self._links("HAS_PARTICIPANT", _between(events, entities, rows["participants"]))
        self._links("GOVERNED_BY", _between(events, events, rows["governors"]))
        self._links("HANGS_ON", _between(temporal, temporal, rows["anchors"]))
        self._links("TLINK", _between(temporal, temporal, rows["tlinks"]))

    def publish(self, tx: Transaction, document: Properties) -> None:
        self._run(drafts.PUBLISH, tx, document=document)

    def _nodes(self, label: str, type: str, owned: Iterable[tuple[str, Properties]]) -> list[str]:
        rows = ({"owner": owner, "properties": properties} for owner, properties in owned)
        written = self._in_parts(drafts.WRITE_NODES, rows, label=label, type=type)
        return [node for (nodes,) in written for node in nodes]

    def _links(self, type: str, links: Iterable[_Link]) -> None:
        rows = ({"source": one, "target": other, "properties": own} for one, other, own in links)
        self._in_parts(drafts.WRITE_LINKS, rows, type=type)

    def _in_parts(self, statement: Statement, rows: Iterator[Properties], **same: str) -> list[Any]:
        records = []
        while part := list(islice(rows, _ROWS_AT_ONCE)):
            records += self._store.write(partial(self._run, statement, rows=part, **same))
        return records

    def _run(self, statement: Statement, tx: Transaction, /, **parameters: Any) -> list[Any]:
        if not tx.column(drafts.HOLD, draft=self._id):
            raise AbandonedError
        return tx.run(statement, draft=self._id, **parameters)


def _between(sources: list[str], targets: list[str], rows: list[Properties]) -> Iterator[_Link]:
    return ((sources[row["source"]], targets[row["target"]], row["properties"]) for row in rows)


def delete_abandoned_drafts(store: Store) -> None:
    for draft in store.read(lambda tx: tx.column(drafts.ABANDONED)):
        while any(store.write(partial(_delete_some, draft=draft))):
            pass


def _delete_some(tx: Transaction, draft: str) -> list[int]:
    return tx.column(drafts.DELETE_SOME, draft=draft, limit=_SENTENCES_AT_ONCE)
