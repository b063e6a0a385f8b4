"""Scores the mentions of new documents against those of their candidates."""

from collections.abc import Mapping
from typing import Any

from cachetools import LRUCache

from kg.coref.events import IncrementalMethod, MentionKey
from kg.graph import Transaction
from kg.linking.candidates import file_and_pair
from kg.linking.documents import load_documents
from kg.model import AnnotatedDocument, stable_id

_CACHED_MENTIONS = 60_000


def mention_id(tx: Transaction, key: MentionKey) -> str:
    return tx.scope + stable_id(*key)


class PairScorer:
    """Keeps the profiles of recent documents, which are the likeliest candidates."""

    def __init__(self, method: IncrementalMethod[Any]) -> None:
        self._method = method
        self._cache: LRUCache[tuple[str, ...], tuple[Any, int]] = LRUCache(
            _CACHED_MENTIONS, getsizeof=lambda entry: min(entry[1], _CACHED_MENTIONS)
        )

    def store_pairs(self, tx: Transaction, documents: Mapping[str, AnnotatedDocument]) -> set[str]:
        """Return the mentions that have got a pair."""
        method = self._method
        profiles = {id: method.profile(document) for id, document in documents.items()}
        compared = file_and_pair(tx, {id: method.keys(p) for id, p in profiles.items()})
        compared.update((id, id) for id in documents)

        ids = list({id for pair in compared for id in pair})
        versions = {
            row["id"]: tuple(row["version"]) for row in tx.rows("read/link_versions", documents=ids)
        }
        for id in versions.keys() - profiles.keys():
            if cached := self._cache.get(versions[id]):
                profiles[id] = cached[0]
        loaded = load_documents(tx, versions.keys() - profiles.keys())
        profiles.update((id, method.profile(document)) for id, document in loaded.items())
        for id, document in {**loaded, **documents}.items():
            self._cache[versions[id]] = profiles[id], len(document.annotations.events) + 1

        rows = [
            {
                "source": mention_id(tx, pair.source),
                "target": mention_id(tx, pair.target),
                "score": pair.score,
                "reason": pair.reason,
            }
            for one, other in sorted(compared)
            for pair in method.pairs(profiles[one], profiles[other])
        ]
        tx.rows("write/resemblances", pairs=rows)
        return {str(row[end]) for row in rows for end in ("source", "target")}
