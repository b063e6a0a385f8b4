"""chronokg: what happened to whom, and when, from a pile of English documents.

from kg import KnowledgeGraph

with KnowledgeGraph("my-case") as graph:
    graph.ingest("articles/")
    timeline = graph.timeline("Halvern Marine")
"""

from typing import TYPE_CHECKING

from kg.errors import KgError

if TYPE_CHECKING:
    from kg.library.knowledge_graph import KnowledgeGraph
    from kg.library.version import version

__all__ = ["KgError", "KnowledgeGraph", "version"]


def __getattr__(name: str) -> object:
    # On first use, so that `kg --help` and `kg annotate` load no database driver.
    if name == "KnowledgeGraph":
        from kg.library.knowledge_graph import KnowledgeGraph

        return KnowledgeGraph
    if name == "version":
        from kg.library.version import version

        return version
    raise AttributeError(f"module 'kg' has no attribute {name!r}")
