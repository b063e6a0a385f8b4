"""A whole database as JSON, so that tests have an old release's graph without its code."""

import base64
import datetime
import gzip
import json

import neo4j.time

_SCHEMA = """
SHOW INDEXES YIELD type, name, owningConstraint, createStatement WHERE type <> 'LOOKUP'
RETURN name, owningConstraint IS NOT NULL AS constraint, createStatement
"""


def dump(session, path):
    nodes = session.run("MATCH (n) RETURN elementId(n), labels(n)[0], properties(n)").values()
    places = {id: place for place, (id, _, _) in enumerate(nodes)}
    edges = session.run(
        "MATCH (a)-[r]->(b) RETURN elementId(a), type(r), elementId(b), properties(r)"
    ).values()
    content = {
        "schema": [row["createStatement"] for row in session.run(_SCHEMA)],
        "nodes": [node[1:] for node in nodes],
        "edges": [[places[a], kind, places[b], own] for a, kind, b, own in edges],
    }
    path.write_bytes(gzip.compress(json.dumps(content, default=_tagged).encode(), mtime=0))


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()), object_hook=_untagged)


def load(session, path):
    """Put the dump in place of all that the database holds."""
    content = read(path)
    session.run("MATCH (n) DETACH DELETE n").consume()
    for row in list(session.run(_SCHEMA)):
        kind = "CONSTRAINT" if row["constraint"] else "INDEX"
        session.run(f"DROP {kind} `{row['name']}`").consume()
    for statement in content["schema"]:
        session.run(statement).consume()
    session.run(
        "UNWIND $nodes AS row CREATE (n:$(row[0])) SET n = row[1] WITH collect(n) AS nodes "
        "UNWIND $edges AS row WITH row, nodes[row[0]] AS a, nodes[row[2]] AS b "
        "CREATE (a)-[r:$(row[1])]->(b) SET r = row[3]",
        content,
    ).consume()


def _tagged(value):
    if isinstance(value, neo4j.time.Date):
        return {"$date": value.iso_format()}
    return {"$bytes": base64.b64encode(value).decode()}


def _untagged(value):
    if "$date" in value:
        return datetime.date.fromisoformat(value["$date"])
    return base64.b64decode(value["$bytes"]) if "$bytes" in value else value
