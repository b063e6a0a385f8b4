"""Real `kg` processes for tests, and articles for them to work on."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from graphs import write_articles

from kg.runtime import neo4j_address, redis_url

KG = [sys.executable, "-m", "kg"]

_DYING = """
import os, signal, sys
from kg.graph import Transaction
from kg.linking import linker

name, left, linker.BATCH, run = sys.argv[1], int(sys.argv[2]), 4, Transaction.run

def fatal(tx, statement, /, **parameters):
    global left
    records = run(tx, statement, **parameters)
    left -= statement.name.endswith(name)
    return records if left else os.kill(os.getpid(), signal.SIGKILL)

Transaction.run = fatal
from kg.cli.main import main
main(sys.argv[3:])
"""
_TOWNS = ["Oslo", "Leeds", "Porto", "Malmo", "Ghent", "Turin"]
_DEEDS = ["opened a yard", "sold a ferry", "closed an office", "hired forty welders"]


def write_news(folder, count):
    """Articles that all name the same firm and its chief, and tell of some events twice."""
    articles = {
        f"2021-03-{1 + n % 28:02}-story-{n}": (
            f"Halvern Marine {_DEEDS[n % 4]} in {_TOWNS[n % 6]} yesterday. "
            "The company bought Brisk Engines on 4 May 2020. "
            f"Its chief, Ingrid Solberg, said that she had signed {n + 2} contracts last year."
        )
        for n in range(count)
    }
    write_articles(folder, articles)
    return folder


def write_long_report(folder, sentences=3000):
    """It takes long enough for a test to catch the process that is working on it."""
    text = " ".join(
        f"The yard delivered {n} boats before the storm came." for n in range(sentences)
    )
    return write_articles(folder, {"2021-02-01-report": text})[0]


def run_kg(*arguments, **environment):
    command = [*KG, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def kill_at(statement, count, collection, *arguments):
    """Run `kg` with small batches, and kill it inside the transaction that runs a statement."""
    command = [sys.executable, "-c", _DYING, statement, count, *arguments, "-c", collection]
    assert subprocess.run(list(map(str, command))).returncode == -signal.SIGKILL, statement


def start(command, **environment):
    """Start a process in a group of its own, so that it can be killed with its children."""
    return subprocess.Popen(command, env=os.environ | environment, start_new_session=True)


def kill_group(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


@contextmanager
def running(command, **environment):
    process = start(command, **environment)
    try:
        yield process
    finally:
        kill_group(process)


def elsewhere(home):
    """The environment of another machine: the servers' addresses, and no shared disk."""
    neo4j = neo4j_address()
    return {
        "KG_HOME": str(home),
        "NEO4J_URI": neo4j.uri,
        "NEO4J_PASSWORD": neo4j.password,
        "REDIS_URL": redis_url(),
    }


def until(condition, seconds=600):
    """Return the condition's first true value. The limit only keeps a broken run from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


def jobs_of(graph, state=None):
    """The Job nodes of a collection, without their documents."""
    with graph._store.database.session() as session:
        rows = session.run(
            "MATCH (job:Job) WHERE job.kg_id STARTS WITH $scope "
            "RETURN job {.kg_id, .id, .state, .attempts, .process} AS job",
            scope=graph._store.scope,
        ).value()
    return [job for job in rows if state in (None, job["state"])]


def crash_thrice(graph, path):
    """Kill each process that takes the document, as the system would for lack of memory."""
    killed = set()

    def new_holder():
        held = [job for job in jobs_of(graph, "running") if job["id"] == str(path)]
        return next((job["process"] for job in held if job["process"] not in killed), None)

    for _ in range(3):
        process = until(new_holder)
        os.kill(process, signal.SIGKILL)
        killed.add(process)
