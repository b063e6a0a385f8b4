"""A collection that lasts as long as one evaluation."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from kg import KnowledgeGraph
from kg.errors import InputError


@contextmanager
def ingested(*paths: Path) -> Iterator[KnowledgeGraph]:
    with KnowledgeGraph(f"evaluation-{uuid4().hex[:8]}") as graph:
        try:
            for record in graph.ingest(*paths):
                if record.error:
                    raise InputError(record.source, record.error)
            yield graph
        finally:
            graph.drop()
