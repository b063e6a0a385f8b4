"""What a cluster needs of us, seen in the messages to a single server."""

import logging
from contextlib import closing

import pytest

from kg.graph import Database
from kg.runtime import neo4j_address


@pytest.mark.parametrize(("scheme", "from_any_member"), [("bolt", True), ("neo4j", False)])
def test_a_read_sees_the_writes_before_it(servers, scheme, from_any_member, monkeypatch, caplog):
    address = neo4j_address()
    monkeypatch.setenv("NEO4J_URI", address.uri.replace("bolt", scheme))
    monkeypatch.setenv("NEO4J_PASSWORD", address.password)
    with closing(Database()) as database:
        with database.session() as session:
            session.run("CREATE (note:Note) DELETE note").consume()
            (bookmark,) = session.last_bookmarks().raw_values
        with caplog.at_level(logging.DEBUG, "neo4j"):
            database.read(lambda tx: None)

    (begin,) = (message for message in caplog.messages if "C: BEGIN" in message)
    assert bookmark in begin
    assert ("'mode': 'r'" in begin) == from_any_member
