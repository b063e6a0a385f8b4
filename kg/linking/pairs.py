"""Scores the mentions of new documents against those of their candidates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

from cachetools import LRUCache

from kg.coref.events import IncrementalMethod, MentionKey
from kg.graph import Transaction
from kg.graph.statements.linking import LINK_VERSIONS, WRITE_RESEMBLANCES
from kg.linking.candidates import file_and_pair
from kg.linking.documents import load_documents
from kg.model import AnnotatedDocument
from kg.model.ids import mention_ids

_CACHED_MENTIONS = 60_000
_LOADED_AT_ONCE = 50

Version = tuple[str, ...]


class _Profiled(NamedTuple):
    profile: Any
    key: str
    ids: dict[str, str]
    """Of its event mentions in the graph, by their ids in the document."""


class PairScorer:
    """Keeps the profiles of recent documents, which are the likeliest candidates."""

    def __init__(self, method: IncrementalMethod[Any]) -> None:
        self._method = method
        self._cache: LRUCache[Version, _Profiled] = LRUCache(
            _CACHED_MENTIONS, getsizeof=lambda entry: min(len(entry.ids) + 1, _CACHED_MENTIONS)
        )

    def store_pairs(self, tx: Transaction, documents: Mapping[str, AnnotatedDocument]) -> set[str]:
        """Return the mentions that have got a pair."""
        method = self._method
        new = {id: self._profiled(document) for id, document in documents.items()}
        partners = defaultdict(list, {id: [id] for id in new})
        keys = {id: method.keys(entry.profile) for id, entry in new.items()}
        for one, other in file_and_pair(tx, keys):
            own, candidate = (one, other) if one in new else (other, one)
            partners[candidate].append(own)

        versions = {
            row["id"]: tuple(row["version"])
            for row in tx.rows(LINK_VERSIONS, documents=list(partners))
        }
        earlier = {id: version for id, version in versions.items() if id not in new}
        pairs, ids = [], {entry.key: entry.ids for entry in new.values()}
        for id, entry in chain(new.items(), self._profiles(tx, earlier)):
            found = [
                p for own in partners[id] for p in method.pairs(new[own].profile, entry.profile)
            ]
            if found:
                pairs += found
                ids[entry.key] = entry.ids
        self._cache.update((versions[id], entry) for id, entry in new.items())

        def mention_id(key: MentionKey) -> str:
            return tx.scope + ids[key[0]][key[1]]

        rows = [
            {
                "source": mention_id(pair.source),
                "target": mention_id(pair.target),
                "score": pair.score,
                "reason": pair.reason,
                "days": [*pair.days[0], *pair.days[1]],
            }
            for pair in sorted(pairs)
        ]
        tx.run(WRITE_RESEMBLANCES, pairs=rows)
        return {str(row[end]) for row in rows for end in ("source", "target")}

    def _profiles(
        self, tx: Transaction, versions: Mapping[str, Version]
    ) -> Iterator[tuple[str, _Profiled]]:
        """Load a few documents at a time: in a large collection a batch has thousands."""
        missing = []
        for id, version in versions.items():
            if cached := self._cache.get(version):
                yield id, cached
            else:
                missing.append(id)
        for start in range(0, len(missing), _LOADED_AT_ONCE):
            for id, document in load_documents(
                tx, missing[start : start + _LOADED_AT_ONCE]
            ).items():
                entry = self._cache[versions[id]] = self._profiled(document)
                yield id, entry

    def _profiled(self, document: AnnotatedDocument) -> _Profiled:
        ids = mention_ids(document.key, document.annotations.events)
        return _Profiled(self._method.profile(document), document.key, ids)
