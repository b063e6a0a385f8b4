"""What the coreference method knows of documents: made once, stored, and cached."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cachetools import LRUCache
from msgspec import Struct

from kg.coref.events import IncrementalMethod
from kg.graph import Transaction
from kg.graph.statements.linking import PROFILES
from kg.linking.documents import load_documents
from kg.model import AnnotatedDocument
from kg.model.codec import decode, encode
from kg.model.ids import mention_ids

_CACHED_MENTIONS = 40_000
_LOADED_AT_ONCE = 100
_MOST_STORED = 10_000
"""Mentions. A longer document's transaction has no room to spare in Neo4j's heap."""


class Profiled(NamedTuple):
    profile: Any
    key: str
    ids: dict[str, str]
    """Of its event mentions in the graph, by their ids in the document."""


class _Vector(Struct):
    id: str
    vector: bytes = b""


class _Vectors(Struct):
    """Of `Annotations`, the little that a stored profile needs."""

    events: list[_Vector]


class Profiles:
    """Cached by version. Recent documents are the likeliest candidates."""

    def __init__(self, method: IncrementalMethod[Any]) -> None:
        self._method = method
        self._cache: LRUCache[str, Profiled] = LRUCache(
            _CACHED_MENTIONS, getsizeof=lambda entry: min(len(entry.ids) + 1, _CACHED_MENTIONS)
        )

    def make(self, document: AnnotatedDocument, version: str) -> Profiled:
        ids = mention_ids(document.key, document.annotations.events)
        made = self._cache[version] = Profiled(self._method.profile(document), document.key, ids)
        return made

    def stored_form(self, profiled: Profiled) -> dict[str, bytes] | None:
        if len(profiled.ids) > _MOST_STORED:
            return None
        mentions = encode((profiled.key, profiled.ids))
        return {"packed": self._method.pack(profiled.profile), "mentions": mentions}

    def load(self, tx: Transaction, versions: Mapping[str, str]) -> Iterator[tuple[str, Profiled]]:
        """Load a few documents at a time: in a large collection a batch has thousands."""
        missing = []
        for id, version in versions.items():
            if cached := self._cache.get(version):
                yield id, cached
            else:
                missing.append(id)
        for start in range(0, len(missing), _LOADED_AT_ONCE):
            ids = missing[start : start + _LOADED_AT_ONCE]
            for row in tx.rows(PROFILES, documents=ids, edition=self._method.edition):
                key, mentions = decode(row["mentions"], tuple[str, dict[str, str]])
                vectors = {e.id: e.vector for e in decode(row["annotations"], _Vectors).events}
                found = Profiled(self._method.unpack(row["packed"], vectors), key, mentions)
                self._cache[versions[row["id"]]] = found
                ids.remove(row["id"])
                yield row["id"], found
            if ids:  # They are very long, or other weights made their profiles.
                for id, document in load_documents(tx, ids).items():
                    yield id, self.make(document, versions[id])
