from uuid import uuid4

import pytest

from kg import KnowledgeGraph
from kg.runtime import stop_services


@pytest.fixture(scope="session")
def spare_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    yield home
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("KG_HOME", str(home))
        stop_services()


@pytest.fixture(scope="module")
def own_servers(spare_home):
    """Servers that a test may kill or change, and on which no other test's worker runs."""
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("KG_HOME", str(spare_home))
        for variable in ("NEO4J_URI", "REDIS_URL", "KG_COLLECTION"):
            environment.delenv(variable, raising=False)
        yield


@pytest.fixture
def graph(own_servers):
    with KnowledgeGraph(f"test-{uuid4().hex[:8]}") as graph:
        yield graph
        graph.drop()
