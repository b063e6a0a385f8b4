"""Hands each request the collection that its path names."""

from threading import Lock
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from kg import KnowledgeGraph
from kg.graph import Database, Store
from kg.ingestion.upgrade import open_store

_MOST_OPEN = 32


class Opened(NamedTuple):
    graph: KnowledgeGraph
    store: Store
    """For the reads of kg.browse."""


class OpenCollections:
    """Keeps the connections of the most recently used collections."""

    def __init__(self) -> None:
        self.database = Database()
        self._open: dict[str, Opened] = {}
        self._lock = Lock()

    def get(self, name: str) -> Opened:
        with self._lock:
            opened = self._open.pop(name, None)
            opened = opened or Opened(KnowledgeGraph(name), open_store(name, self.database))
            self._open[name] = opened
            if len(self._open) > _MOST_OPEN:
                self._open.pop(next(iter(self._open))).graph.close()
            return self._open[name]

    def close(self) -> None:
        for opened in self._open.values():
            opened.graph.close()
        self.database.close()


async def _graph(request: Request, collection: str) -> KnowledgeGraph:
    collections: OpenCollections = request.app.state.collections
    return collections.get(collection).graph


async def _store(request: Request, collection: str) -> Store:
    collections: OpenCollections = request.app.state.collections
    return collections.get(collection).store


Graph = Annotated[KnowledgeGraph, Depends(_graph)]
Reads = Annotated[Store, Depends(_store)]
