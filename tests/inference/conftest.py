import pytest
from graphs import store_sketches

_MENTIONS = """
MATCH (mention:EventMention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document {collection: $collection})
MATCH (mention)-[:MENTION_OF]->(event)
OPTIONAL MATCH (mention)-[anchor:ANCHORED_AT]->(time)
RETURN document.id + ':' + mention.text AS name, anchor.rule AS rule, time.value AS anchor,
       [toString(mention.earliest), toString(mention.latest)] AS bounds,
       mention.contradiction AS contradiction, event.id AS event, event.date AS date,
       event.basis AS basis, event.disputed AS disputed,
       [toString(event.earliest), toString(event.latest)] AS event_bounds
"""


@pytest.fixture
def infer(graph):
    """Stores sketches, and returns what is concluded of each mention, by "document:word"."""

    def run(*documents):
        if documents:
            store_sketches(graph, *documents)
        return {row["name"]: row for row in graph.query(_MENTIONS)}

    return run
