from uuid import uuid4

import pytest

from kg import KnowledgeGraph


@pytest.fixture
def graph(own_servers):
    with KnowledgeGraph(f"test-{uuid4().hex[:8]}") as graph:
        yield graph
        graph.drop()
