"""What users see of work that waits while no worker runs."""

import json
import socket
from urllib.parse import urlsplit

import pytest
from processes import elsewhere, run_kg, write_news

from kg.errors import NotFoundError, UsageError
from kg.runtime import redis_url


@pytest.fixture
def news(tmp_path):
    return write_news(tmp_path / "news", 3)


@pytest.fixture
def closed_port():
    with socket.socket() as bound:  # Ours, and not listening.
        bound.bind(("127.0.0.1", 0))
        yield bound.getsockname()[1]


def test_outside_servers_get_no_worker_and_status_says_that_work_waits(graph, news, tmp_path):
    environment = elsewhere(tmp_path / "home") | {"KG_COLLECTION": graph.collection}
    accepted = run_kg("ingest", news, "--background", **environment)
    assert accepted.returncode == 0
    assert "3 queued" in accepted.stderr
    assert "No worker is running" in accepted.stderr

    shown = run_kg("status", "--format", "json", **environment).stdout
    status = json.loads(shown)
    assert (status["stalled"], status["counts"]["queued"], status["workers"]) == (True, 3, [])
    assert urlsplit(redis_url()).password not in shown
    assert not (tmp_path / "home").exists()
    assert graph.jobs.wait(timeout=0).waiting == 3


def test_a_timeline_counts_waiting_documents_until_they_are_cancelled(graph, news):
    first, second, third = sorted(news.iterdir())
    copy = news / second.name.replace("story", "z-copy")
    copy.write_text(second.read_text())
    graph.ingest(first)
    graph.ingest(news, background=True, start_worker=False)
    assert graph.timeline("Halvern Marine").waiting == 2

    assert graph.jobs.cancel(third) == [str(third)]
    with pytest.raises(UsageError, match="not queued"):
        graph.jobs.cancel(first)
    with pytest.raises(NotFoundError):
        graph.jobs.cancel("no-such-document")
    assert graph.jobs.cancel() == [str(second), str(copy)]
    assert [record.id for record in graph.documents()] == [str(first)]
    assert graph.timeline("Halvern Marine").waiting == 0


def test_trouble_with_redis_is_one_line_and_spares_the_foreground(
    graph, news, closed_port, monkeypatch
):
    port = urlsplit(redis_url()).port
    remedies = {
        "localhost": "write it like",
        f"redis://:secret@127.0.0.1:{port}/0": "refused the password",
        f"redis://:secret@127.0.0.1:{closed_port}/0": "cannot reach",
    }
    for url, remedy in remedies.items():
        refused = run_kg("ingest", news, "--background", "-c", graph.collection, REDIS_URL=url)
        (line,) = refused.stderr.splitlines()
        assert (refused.returncode, remedy in line, "secret" in line) == (1, True, False)
    assert graph.documents() == []

    monkeypatch.setenv("REDIS_URL", url)
    assert {record.state for record in graph.ingest(news)} == {"done"}


def test_trouble_with_neo4j_is_one_line(graph, news, closed_port, tmp_path):
    remedies = {
        "refused the user name or password": {"NEO4J_PASSWORD": "wrong"},
        "cannot reach": {"NEO4J_URI": f"bolt://127.0.0.1:{closed_port}"},
    }
    for remedy, fault in remedies.items():
        refused = run_kg("ingest", news, **elsewhere(tmp_path / "home") | fault)
        (line,) = refused.stderr.splitlines()
        assert (refused.returncode, remedy in line) == (1, True)


def test_status_starts_no_server(own_servers, tmp_path):
    shown = run_kg("status", KG_HOME=str(tmp_path / "home"))
    assert shown.returncode == 0
    assert "not running" in shown.stdout
    assert not (tmp_path / "home").exists()
