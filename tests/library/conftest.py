from pathlib import Path

import pytest

from kg import KnowledgeGraph


@pytest.fixture(scope="session")
def examples(servers):
    """The example articles, for tests that change nothing."""
    with KnowledgeGraph("test-examples") as graph:
        graph.ingest(Path(__file__).parents[2] / "examples")
        yield graph
        graph.drop()
