import os
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import settings

from kg import KnowledgeGraph
from kg.runtime import stop_services

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpora():
    """The public corpora, which are not part of the repository."""
    folder = Path(__file__).parents[2] / "shared" / "corpora"
    if not folder.is_dir():
        pytest.skip("the corpora are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """Real local servers in a home of their own. KG_TEST_HOME keeps them up between runs."""
    kept = None if "PYTEST_XDIST_WORKER" in os.environ else os.environ.get("KG_TEST_HOME")
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("KG_HOME", kept or str(tmp_path_factory.mktemp("home")))
        for variable in ("NEO4J_URI", "REDIS_URL", "KG_COLLECTION"):
            environment.delenv(variable, raising=False)
        yield
        if not kept:
            stop_services()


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
def new_graph(servers):
    """Makes empty collections, and drops them afterwards."""
    made = []

    def make():
        made.append(KnowledgeGraph(f"test-{uuid4().hex[:8]}"))
        return made[-1]

    yield make
    for graph in made:
        with graph:
            graph.drop()


@pytest.fixture
def graph(new_graph):
    return new_graph()
