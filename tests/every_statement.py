"""Checks each statement's rows against its declaration, whenever a test's own process runs it.

`--every-statement` also fails a run that left a Cypher file unrun. The examples are not counted:
tests/query/test_examples.py has a case for each.
"""

from typing import get_args

import msgspec
import pytest

from kg.graph import Transaction
from kg.graph.statements import FOLDER, Rows, Values, names_in

_run = set()


def all_statements():
    folders = (path.name for path in FOLDER.iterdir() if path.name != "examples")
    return sorted(name for folder in folders for name in names_in(folder))


def _check_declaration(statement, records):
    if not isinstance(statement, Rows | Values):
        assert not records, f"{statement.name} is declared to return nothing"
        return
    (kind,) = get_args(statement.__orig_class__)
    for record in records[:5]:
        found = dict(record.items()) if isinstance(statement, Rows) else record[0]
        assert isinstance(statement, Rows) or len(record) == 1, statement.name
        # Converting drops the keys that are not declared, and fails on those that are missing.
        declared = msgspec.convert(found, kind, builtin_types=[bytes])
        assert not isinstance(found, dict) or declared.keys() == found.keys(), statement.name


def pytest_addoption(parser):
    parser.addoption("--every-statement", action="store_true", help="require all of cypher/ to run")


def pytest_configure():
    run = Transaction.run

    def checked(tx, statement, /, **parameters):
        records = run(tx, statement, **parameters)
        _check_declaration(statement, records)
        _run.add(statement.name)
        return records

    Transaction.run = checked


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    _run.update(getattr(node, "workeroutput", {}).get("statements", ()))


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["statements"] = sorted(_run)
    elif config.getoption("--every-statement") and (unrun := sorted(set(all_statements()) - _run)):
        config.get_terminal_writer().line(f"\nNo test ran {', '.join(unrun)}", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
