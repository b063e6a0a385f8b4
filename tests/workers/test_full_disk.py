"""A full disk costs one plain message. With room again, the same command finishes."""

import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest
import redis
from graphs import snapshot
from processes import KG, kill_group, start, until, write_long_report, write_news
from small_disk import small_disk

from kg.errors import DiskFullError, ServerError
from kg.graph import Database
from kg.ingestion.running.broker import Broker
from kg.runtime.access import Access

ARTICLES = 4
FIRST, SECOND, THIRD = "case-one", "case-two", "case-three"
MEGABYTE = 1_000_000


@pytest.fixture(scope="module")
def disk(tmp_path_factory):
    with (
        small_disk(tmp_path_factory.mktemp("disk"), "30m") as disk,
        pytest.MonkeyPatch.context() as environment,
    ):
        environment.setenv("KG_HOME", str(disk.path))
        environment.setenv("KG_COLLECTION", FIRST)
        for variable in ("NEO4J_URI", "REDIS_URL"):
            environment.delenv(variable, raising=False)
        yield disk
        disk.kg("down")


@pytest.fixture(autouse=True)
def room(disk):
    yield
    disk.make_room()


@pytest.fixture(scope="module")
def news(tmp_path_factory):
    return write_news(tmp_path_factory.mktemp("news"), ARTICLES)


@pytest.fixture(scope="module")
def undisturbed(disk, news):
    """A small job on a small disk is not refused."""
    succeeds(disk.kg("ingest", news))
    return graph_of(disk, FIRST)


@contextmanager
def as_outside_server(disk):
    """Then nothing checks for room."""
    access = Access(disk.seen / "neo4j")
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("NEO4J_URI", f"bolt://127.0.0.1:{access.port('bolt')}")
        environment.setenv("NEO4J_PASSWORD", access.password())
        yield


def graph_of(disk, collection):
    with as_outside_server(disk):
        return snapshot(SimpleNamespace(collection=collection))


def succeeds(result):
    assert result.returncode == 0, result.stderr
    return result


def says_disk_is_full(result):
    *before, message = result.stderr.splitlines()
    assert result.returncode and "the disk is full" in message, result.stderr
    assert all(line.startswith(("Annotating", "Linking", "Reading")) for line in before), before


def break_neo4j(disk):
    disk.fill(leaving=20_000)
    with (
        as_outside_server(disk),
        closing(Database()) as database,
        pytest.raises(ServerError, match="has stopped"),
        database.session() as session,
    ):
        session.run("CREATE (:Note {text: $text})", text=os.urandom(99_000).hex()).consume()


def test_no_server_is_started_without_room(disk, tmp_path, monkeypatch):
    monkeypatch.setenv("KG_HOME", str(tmp_path))
    with small_disk(tmp_path, "1m") as tiny:
        says_disk_is_full(tiny.kg("up"))


def test_ingestion_stops_short_of_a_full_disk_and_goes_on(disk, news, undisturbed, tmp_path):
    disk.fill(leaving=5 * MEGABYTE)
    says_disk_is_full(disk.kg("ingest", news, "-c", SECOND))
    assert "Oslo" in succeeds(disk.kg("timeline", "Halvern Marine")).stdout

    disk.fill(leaving=9 * MEGABYTE)  # Enough for the articles, and not for the report.
    report = write_long_report(tmp_path, sentences=400)
    says_disk_is_full(disk.kg("ingest", news, report, "-c", SECOND))
    succeeds(disk.kg("cancel", report, "-c", SECOND))

    disk.make_room()
    succeeds(disk.kg("ingest", news, "-c", SECOND))
    assert graph_of(disk, SECOND) == undisturbed


def test_a_worker_waits_for_room_and_status_says_so(disk, news, undisturbed):
    succeeds(disk.kg("ingest", news, "--background", "--no-worker", "-c", THIRD))
    worker = start(disk.command(*KG, "worker", "--concurrency", "1"))
    access = Access(disk.seen / "redis")
    url = f"redis://:{access.password()}@127.0.0.1:{access.port('redis')}/0"
    try:
        with redis.from_url(url) as client, closing(Broker(url)) as broker:
            until(lambda: client.exists("chronokg:turn:sweep"))
            disk.fill()
            client.set("padding", bytes(8192))
            until(lambda: client.info("persistence")["aof_last_write_status"] == "err")
            for request in (broker.check, lambda: broker.send_link(THIRD)):
                with pytest.raises(DiskFullError, match="at Redis"):
                    request()
        says_disk_is_full(disk.kg("ingest", news, "--background", "-c", THIRD))
        says_disk_is_full(disk.kg("status", "--wait", "-c", THIRD))
        assert "disk is full" in succeeds(disk.kg("status", "-c", THIRD)).stdout

        disk.make_room()
        succeeds(disk.kg("status", "--wait", "-c", THIRD))
        assert worker.poll() is None
    finally:
        kill_group(worker)
    assert graph_of(disk, THIRD) == undisturbed


@pytest.mark.parametrize("command", ["backup", "export", "timeline Halvern --output"])
def test_an_earlier_file_survives(disk, undisturbed, command, tmp_path):
    with small_disk(tmp_path, "4k") as target, as_outside_server(disk):
        (target.seen / "case.html").write_text("earlier")
        says_disk_is_full(target.kg(*command.split(), target.path / "case.html"))
        assert [file.read_text() for file in target.seen.iterdir()] == ["earlier"]


def test_output_that_is_sent_to_a_full_disk(disk, undisturbed):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        command = disk.command(*KG, "entities")
        says_disk_is_full(subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True))


@pytest.mark.parametrize("shut_down", [False, True])
def test_neo4j_returns_after_a_write_that_the_disk_cut_short(disk, news, undisturbed, shut_down):
    """A shutdown then makes the log one that Neo4j refuses."""
    break_neo4j(disk)
    disk.make_room()
    if shut_down:
        succeeds(disk.kg("down"))

    told = succeeds(disk.kg("ingest", news)).stderr
    (copy,) = (disk.seen / "neo4j" / "discarded").glob("*transaction*")
    assert copy.name in told
    assert copy.stat().st_size > 10_000
    assert graph_of(disk, FIRST) == undisturbed
    shutil.rmtree(copy.parent)
