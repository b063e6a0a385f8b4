"""`--every-statement` fails a run in which the tests' own processes left a Cypher file unrun.

The examples are not counted here: tests/query/test_examples.py has a case for each.
"""

import pytest

from kg.graph import Transaction
from kg.graph.statements import names_in

_run = set()


def pytest_addoption(parser):
    parser.addoption("--every-statement", action="store_true", help="require all of cypher/ to run")


def pytest_configure():
    rows = Transaction.rows

    def recorded(tx, name, /, **parameters):
        result = rows(tx, name, **parameters)
        _run.add(name)
        return result

    Transaction.rows = recorded


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    _run.update(getattr(node, "workeroutput", {}).get("statements", ()))


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["statements"] = sorted(_run)
    elif config.getoption("--every-statement"):
        names = {name for group in ("schema", "write", "infer", "read") for name in names_in(group)}
        if unrun := sorted(names - _run):
            config.get_terminal_writer().line(f"\nNo test ran {', '.join(unrun)}", red=True)
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
