"""The format is the whole database's, so these tests need servers of their own."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from processes import run_kg

from kg.graph import Database
from kg.graph.schema import FORMAT, prepare
from kg.graph.statements.collection import READ_FORMAT, WRITE_FORMAT


@pytest.fixture
def database(own_servers):
    with closing(Database()) as database:
        prepare(database)
        yield database
        database.write(lambda tx: tx.run(WRITE_FORMAT, format=FORMAT))
        cypher(database, "MATCH (step:Step) DELETE step")


def cypher(database, text):
    with database.session() as session:
        return session.run(text).value()


def format_of(database):
    return database.read(lambda tx: tx.value(READ_FORMAT))


def step(number):
    return lambda tx: tx.driver_transaction.run("CREATE (:Step {number: $n})", n=number).consume()


@pytest.mark.parametrize("command", ["documents", "status", "worker"])
def test_a_newer_graph_is_refused_in_one_line(database, command):
    database.write(lambda tx: tx.run(WRITE_FORMAT, format=FORMAT + 1))
    refused = run_kg(command)
    assert refused.returncode == 1
    assert "upgrade chronokg" in refused.stderr.splitlines()[-1]
    assert "Traceback" not in refused.stderr
    assert format_of(database) == FORMAT + 1


def test_each_migration_runs_once_when_processes_start_together(database):
    migrations = {FORMAT: step(1), FORMAT + 1: step(2)}
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda _: prepare(database, FORMAT + 2, migrations), range(2)))
    assert format_of(database) == FORMAT + 2
    assert sorted(cypher(database, "MATCH (step:Step) RETURN step.number")) == [1, 2]


def test_a_migration_that_fails_leaves_the_last_whole_format(database):
    def broken(tx):
        step(2)(tx)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        prepare(database, FORMAT + 2, {FORMAT: step(1), FORMAT + 1: broken})
    assert format_of(database) == FORMAT + 1
    assert cypher(database, "MATCH (step:Step) RETURN step.number") == [1]
