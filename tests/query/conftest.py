import pytest
from query.story import stored_story


@pytest.fixture(scope="package")
def story(servers):
    with stored_story() as graph:
        yield graph
