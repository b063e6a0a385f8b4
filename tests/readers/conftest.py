import pytest

from kg.errors import InputError
from kg.readers import ReadOptions, read_bytes


@pytest.fixture(scope="session")
def results():
    """Read a file of the given name and content."""

    def read(name, content, **options):
        data = content.encode() if isinstance(content, str) else content
        return list(read_bytes(name, data, ReadOptions(**options)))

    return read


@pytest.fixture(scope="session")
def document(results):
    """Read a file that holds one document."""

    def read(name, content, **options):
        (result,) = results(name, content, **options)
        assert not isinstance(result, InputError), result
        return result

    return read


@pytest.fixture(scope="session")
def problem(results):
    """Read a file that must be refused by name, in one line, with a remedy."""

    def read(name, content, **options):
        (result,) = results(name, content, **options)
        assert isinstance(result, InputError), result
        assert result.source.startswith(name)
        assert "\n" not in str(result)
        assert "; " in result.problem
        return result.problem

    return read
