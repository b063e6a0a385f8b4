"""Scores the mentions of new documents against those of their candidates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from cachetools import LRUCache

from kg.coref.events import IncrementalMethod, MentionKey
from kg.graph import Transaction
from kg.graph.statements.linking import LINK_VERSIONS, WRITE_RESEMBLANCES
from kg.linking.candidates import file_and_pair
from kg.linking.documents import load_documents
from kg.model import AnnotatedDocument, stable_id

_CACHED_MENTIONS = 60_000
_LOADED_AT_ONCE = 50

Version = tuple[str, ...]


def mention_id(tx: Transaction, key: MentionKey) -> str:
    return tx.scope + stable_id(*key)


class PairScorer:
    """Keeps the profiles of recent documents, which are the likeliest candidates."""

    def __init__(self, method: IncrementalMethod[Any]) -> None:
        self._method = method
        self._cache: LRUCache[Version, tuple[Any, int]] = LRUCache(
            _CACHED_MENTIONS, getsizeof=lambda entry: min(entry[1], _CACHED_MENTIONS)
        )

    def store_pairs(self, tx: Transaction, documents: Mapping[str, AnnotatedDocument]) -> set[str]:
        """Return the mentions that have got a pair."""
        method = self._method
        new = {id: method.profile(document) for id, document in documents.items()}
        partners = defaultdict(list, {id: [id] for id in new})
        for one, other in file_and_pair(tx, {id: method.keys(p) for id, p in new.items()}):
            own, candidate = (one, other) if one in new else (other, one)
            partners[candidate].append(own)

        versions = {
            row["id"]: tuple(row["version"])
            for row in tx.rows(LINK_VERSIONS, documents=list(partners))
        }
        earlier = {id: version for id, version in versions.items() if id not in new}
        pairs = sorted(
            pair
            for id, profile in chain(new.items(), self._profiles(tx, earlier))
            for own in partners[id]
            for pair in method.pairs(new[own], profile)
        )
        for id, document in documents.items():
            self._remember(versions[id], new[id], document)

        rows = [
            {
                "source": mention_id(tx, pair.source),
                "target": mention_id(tx, pair.target),
                "score": pair.score,
                "reason": pair.reason,
            }
            for pair in pairs
        ]
        tx.run(WRITE_RESEMBLANCES, pairs=rows)
        return {str(row[end]) for row in rows for end in ("source", "target")}

    def _profiles(
        self, tx: Transaction, versions: Mapping[str, Version]
    ) -> Iterator[tuple[str, Any]]:
        """Load a few documents at a time: in a large collection a batch has thousands."""
        missing = []
        for id, version in versions.items():
            if cached := self._cache.get(version):
                yield id, cached[0]
            else:
                missing.append(id)
        for start in range(0, len(missing), _LOADED_AT_ONCE):
            for id, document in load_documents(
                tx, missing[start : start + _LOADED_AT_ONCE]
            ).items():
                profile = self._method.profile(document)
                self._remember(versions[id], profile, document)
                yield id, profile

    def _remember(self, version: Version, profile: object, document: AnnotatedDocument) -> None:
        self._cache[version] = profile, len(document.annotations.events) + 1
