"""Scores the mentions of new documents against those of their candidates.

Scoring ahead needs no lock, and only saves work: what it has missed is scored when the pairs are
stored. So no result depends on how linkers interleave.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from threading import Lock
from typing import Any, NamedTuple

from kg.coref.buckets import DocumentPair
from kg.coref.events import IncrementalMethod
from kg.graph import Transaction
from kg.graph.statements.linking import (
    DELETE_RESEMBLANCES,
    LINK_VERSIONS,
    WRITE_PROFILES,
    WRITE_RESEMBLANCES,
)
from kg.linking.candidates import file_and_pair, pair_up, sharing_a_bucket
from kg.linking.changes import Changes
from kg.linking.documents import load_documents
from kg.linking.profiles import Profiled, Profiles
from kg.model import AnnotatedDocument

_Row = dict[str, Any]


class _Prepared(NamedTuple):
    document: AnnotatedDocument
    profiled: Profiled
    entries: frozenset[str]
    stored_form: dict[str, bytes] | None


class PairScorer:
    def __init__(self, method: IncrementalMethod[Any]) -> None:
        self._method = method
        self._profiles = Profiles(method)
        self._prepared: dict[str, _Prepared] = {}
        self._scored: dict[tuple[str, str], list[_Row]] = {}
        """This and the last are by the documents' versions."""
        self._one_thread_at_a_time = Lock()

    def score_ahead(self, tx: Transaction, documents: Collection[str]) -> None:
        with self._one_thread_at_a_time:
            versions = _versions(tx, documents, "stored")
            new = self._prepare(self.load(tx, versions), versions)
            pairs = pair_up(tx, {id: own.entries for id, own in new.items()}).new
            self._score(tx, new, pairs, versions)

    def load(self, tx: Transaction, documents: Collection[str]) -> dict[str, AnnotatedDocument]:
        """Read only those documents that have not been read ahead."""
        versions = _versions(tx, documents, "stored", "done") if self._prepared else {}
        known = {id: own.document for id, v in versions.items() if (own := self._prepared.get(v))}
        known |= load_documents(tx, [id for id in documents if id not in known])
        return dict(sorted(known.items()))

    def store_pairs(
        self, tx: Transaction, documents: Mapping[str, AnnotatedDocument], changes: Changes
    ) -> None:
        with self._one_thread_at_a_time:
            self._store_pairs(tx, documents, changes)

    def _store_pairs(
        self, tx: Transaction, documents: Mapping[str, AnnotatedDocument], changes: Changes
    ) -> None:
        versions = _versions(tx, documents, "done")
        new = self._prepare(documents, versions)
        profiles = [{"id": id, **own.stored_form} for id, own in new.items() if own.stored_form]
        tx.run(WRITE_PROFILES, profiles=profiles, edition=self._method.edition)
        pairs, parted = file_and_pair(tx, {id: own.entries for id, own in new.items()})
        if unsettled := changes.pairs | parted:
            others = [{"id": id, "others": own} for id, own in _by_first(unsettled).items()]
            changes.mentions.update(tx.column(DELETE_RESEMBLANCES, documents=others))
            pairs |= sharing_a_bucket(tx, unsettled)
        rows = self._score(tx, new, pairs, versions)
        tx.run(WRITE_RESEMBLANCES, pairs=rows)
        changes.mentions.update(row[end] for row in rows for end in ("source", "target"))
        self._prepared, self._scored = {}, {}

    def _prepare(
        self, documents: Mapping[str, AnnotatedDocument], versions: Mapping[str, str]
    ) -> dict[str, _Prepared]:
        for id, document in documents.items():
            if versions[id] not in self._prepared:
                profiled = self._profiles.make(document, versions[id])
                entries = self._method.keys(profiled.profile)
                packed = self._profiles.stored_form(profiled)
                self._prepared[versions[id]] = _Prepared(document, profiled, entries, packed)
        return {id: self._prepared[versions[id]] for id in documents}

    def _score(
        self,
        tx: Transaction,
        new: Mapping[str, _Prepared],
        pairs: set[DocumentPair],
        versions: Mapping[str, str],
    ) -> list[_Row]:
        """Leave out a document that is to be linked again: it will then find its own partners."""
        earlier = {id for pair in pairs for id in pair} - new.keys()
        versions = {**versions, **_versions(tx, earlier, "done")}
        wanted = {
            (versions[one], versions[other]): (one, other)
            for one, other in sorted(pairs | {(id, id) for id in new})
            if one in versions and other in versions
        }
        lacking = [pair for key, pair in wanted.items() if key not in self._scored]
        # One of each two is kept at hand, and the others pass by.
        partners = _by_first(pair[::-1] if pair[0] in new else pair for pair in lacking)
        at_hand = {id: own.profiled for id, own in new.items()}
        further = {id for own in partners.values() for id in own} - new.keys()
        at_hand |= self._profiles.load(tx, {id: versions[id] for id in further})
        passing = self._profiles.load(tx, {id: versions[id] for id in partners.keys() - at_hand})
        for id, profiled in chain(at_hand.items(), passing):
            for partner in at_hand.keys() & partners.get(id, ()):
                one, other = sorted((id, partner))
                rows = self._rows(tx.scope, profiled, at_hand[partner])
                self._scored[versions[one], versions[other]] = rows
        return [row for key in wanted for row in self._scored.get(key, ())]

    def _rows(self, scope: str, one: Profiled, other: Profiled) -> list[_Row]:
        ids = {one.key: one.ids, other.key: other.ids}
        return [
            {
                "source": scope + ids[pair.source[0]][pair.source[1]],
                "target": scope + ids[pair.target[0]][pair.target[1]],
                "score": pair.score,
                "reason": pair.reason,
                "days": [*pair.days[0], *pair.days[1]],
            }
            for pair in self._method.pairs(one.profile, other.profile)
        ]


def _versions(tx: Transaction, documents: Iterable[str], *states: str) -> dict[str, str]:
    rows = tx.rows(LINK_VERSIONS, documents=list(documents))
    return {row["id"]: row["version"] for row in rows if row["state"] in states}


def _by_first(pairs: Iterable[DocumentPair]) -> dict[str, list[str]]:
    seconds = defaultdict(list)
    for first, second in pairs:
        seconds[first].append(second)
    return seconds
