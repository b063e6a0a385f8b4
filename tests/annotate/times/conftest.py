import pytest

from kg.annotate.parse.parser import Parser
from kg.annotate.times import find_times, normalise_times
from kg.model import Document


@pytest.fixture(scope="session")
def parse():
    return Parser().parse


@pytest.fixture(scope="session")
def times(parse):
    """The times of a text, by the rules alone. 15 June 2022 is a Wednesday."""

    def read(text, date="2022-06-15", **fields):
        document = Document("test", text, date=date, **fields)
        sentences = parse(document)
        return normalise_times(document, sentences, find_times(text, sentences))

    return read


@pytest.fixture(scope="session")
def values(times):
    return lambda *text, **fields: " ".join(time.value for time in times(*text, **fields))
