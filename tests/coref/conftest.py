from functools import cache

import pytest

from kg.annotate import Annotator
from kg.evaluation.dating import date_in_graph
from kg.model import Document, stable_id


@pytest.fixture(scope="session")
def article(servers):
    """Annotates a text, written on a date or on none, as event coreference gets it."""
    annotator = Annotator()

    @cache
    def annotate(text, date=None):
        document = Document("article", text, date=date)
        return date_in_graph([(stable_id(text, date), document, annotator.annotate(document))])[0]

    return annotate


@pytest.fixture(scope="session")
def merged():
    """Runs a method; returns the words of each chain of several mentions."""

    def run(method, *documents):
        words = {(d.key, e.id): e.text for d in documents for e in d.annotations.events}
        chains = {key: {key} for key in words}
        for link in method.link(documents):
            assert link.source < link.target
            assert link.target not in chains[link.source], "the links hold a cycle"
            joined = chains[link.source] | chains[link.target]
            chains.update(dict.fromkeys(joined, joined))
        distinct = {frozenset(chain) for chain in chains.values() if len(chain) > 1}
        return sorted(sorted(words[key] for key in chain) for chain in distinct)

    return run
