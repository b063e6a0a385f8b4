"""What a query may not do. The server is named as an outside one, whose settings we do not own."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from kg.errors import QueryError
from kg.graph import Store
from kg.graph.query_guard import check_plan, check_text
from kg.graph.user_query import Limits, run_query
from kg.runtime import neo4j_address


@pytest.fixture
def outside(story, monkeypatch):
    address = neo4j_address()
    monkeypatch.setenv("NEO4J_URI", address.uri)
    monkeypatch.setenv("NEO4J_USERNAME", address.username)
    monkeypatch.setenv("NEO4J_PASSWORD", address.password)
    store = Store(story.collection)
    assert not store.database.address.local
    yield store
    store.database.close()


@pytest.mark.parametrize(
    "cypher",
    [
        "CREATE (:Intruder)",
        "MERGE (n:Intruder) RETURN n",
        "MATCH (n:Entity {collection: $collection}) SET n:Intruder",
        "MATCH (n:Entity {collection: $collection}) DETACH DELETE n",
        "FOREACH (x IN [1] | CREATE (:Intruder))",
        "CALL () { CREATE (:Intruder) } IN TRANSACTIONS",
        "CREATE INDEX intruder FOR (n:Intruder) ON (n.name)",
        "CREATE USER intruder SET PASSWORD 'not-a-secret'",
        "SHOW USERS",
        "SHOW SETTINGS",
        "SHOW TRANSACTIONS",
        "TERMINATE TRANSACTIONS 'neo4j-transaction-0'",
        "CALL dbms.listConfig()",
        "CALL db.clearQueryCaches",
        "call `db` /* */ . `stats`.`retrieve`('QUERIES')",
        "RETURN [x IN [1] | COUNT { CALL db.ping() YIELD success RETURN success }]",
        "RETURN some.plugin.function('x')",
    ],
)
def test_it_only_reads(outside, cypher):
    with pytest.raises(QueryError, match="read-only"):
        run_query(outside, cypher, {})
    assert run_query(outside, "MATCH (n:Intruder) RETURN n", {}) == []


def test_a_second_statement_is_refused(outside):
    with pytest.raises(QueryError, match="one statement"):
        run_query(outside, "RETURN 1; CREATE (:Intruder)", {})


@pytest.fixture
def csv_server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            visits.append(self.path)
            self.send_error(404)

    visits = []
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/rows.csv", visits
        server.shutdown()


@pytest.mark.parametrize(
    "cypher",
    [
        "LOAD CSV FROM $place AS row RETURN row",
        "load /* a comment */ csv from $place as row return row",
        "WITH '//' AS text LOAD\u00a0CSV FROM $place AS row RETURN row",
        r"\u004cOAD CSV FROM $place AS row RETURN row",
        # The plan of this one shows no LoadCSV operator.
        "RETURN [x IN [1] | COLLECT { LOAD CSV FROM $place AS row RETURN row }]",
    ],
)
def test_it_loads_no_file_and_no_url(outside, csv_server, tmp_path, cypher):
    url, visits = csv_server
    (tmp_path / "rows.csv").write_text("a,b\n")
    for place in (url, (tmp_path / "rows.csv").as_uri()):
        with pytest.raises(QueryError, match=r"may not load files|not as \\u escapes"):
            run_query(outside, cypher, {"place": place})
    assert not visits


@pytest.mark.parametrize("cypher", ["LOAD CSV FROM $place AS row RETURN row", "CALL db.ping()"])
def test_the_plan_alone_is_enough_for_a_plain_offender(outside, tmp_path, cypher):
    with outside.database.session() as session:
        summary = session.run(f"EXPLAIN {cypher}", place=tmp_path.as_uri()).consume()
    with pytest.raises(QueryError, match="read-only"):
        check_plan(summary.query_type, summary.plan)


def test_forbidden_words_are_harmless_in_strings_and_comments(outside):
    cypher = """// LOAD CSV
        CALL db.labels() YIELD label WITH label AS call WHERE call = 'Event'
        RETURN 'CREATE (n) LOAD CSV CALL dbms.x()' AS text,
               duration.inDays(date('2020-01-01'), date('2020-01-03')).days AS days;"""
    expected = {"text": "CREATE (n) LOAD CSV CALL dbms.x()", "days": 2}
    assert run_query(outside, cypher, {}) == [expected]


@pytest.mark.parametrize(
    ("cypher", "cause"), [(" // only ", "empty"), ("PROFILE RETURN 1", "plans")]
)
def test_what_could_give_no_rows_says_why(cypher, cause):
    with pytest.raises(QueryError, match=cause):
        check_text(cypher)


def test_too_many_rows_are_an_error_not_a_shorter_answer(outside):
    cypher, limits = "UNWIND range(1, $rows) AS n RETURN n", Limits(rows=5)
    assert len(run_query(outside, cypher, {"rows": 5}, limits)) == 5
    for rows in (6, 10**9):
        with pytest.raises(QueryError, match="more than 5 rows"):
            run_query(outside, cypher, {"rows": rows}, limits)


def test_a_slow_query_is_stopped_on_the_server(outside):
    endless = "MATCH (a), (b), (c), (d), (e), (f), (g) WHERE a <> g RETURN count(d.name) AS endless"
    with pytest.raises(QueryError, match=r"limit of 0\.5 seconds"):
        run_query(outside, endless, {}, Limits(seconds=0.5))
    with outside.database.session() as session:
        running = session.run("SHOW TRANSACTIONS YIELD currentQuery, status").values()
    assert [endless, "Running"] not in running
