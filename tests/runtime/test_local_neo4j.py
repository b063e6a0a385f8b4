"""Each start of the server is dear, so one server serves most of these, and there are three."""

import os
import shutil
import signal
import socket
from urllib.parse import urlparse

import neo4j
import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from kg.runtime import local_services, neo4j_address
from kg.runtime.local_neo4j import DAEMON, access

# Neo4j can be told which version to give, which saves downloading an old one.
UP_AS_AN_OLD_VERSION = """
from kg.cli.main import main
from kg.runtime import neo4j_settings

usual = neo4j_settings.java_options
neo4j_settings.java_options = lambda heap: [*usual(heap), "-Dinternal.neo4j.custom.version=5.20.0"]
main(["up"])
"""


def query(cypher, **parameters):
    address = neo4j_address()
    with neo4j.GraphDatabase.driver(address.uri, auth=(address.username, address.password)) as db:
        return [record.values() for record in db.execute_query(cypher, parameters).records]


@pytest.fixture(scope="module", autouse=True)
def two_ups(home, python):
    """What two `kg up` printed that were started at once in an empty home."""
    commands = [python("-c", UP_AS_AN_OLD_VERSION) for _ in range(2)]
    outputs = [command.communicate() for command in commands]
    assert [command.returncode for command in commands] == [0, 0], outputs
    query("CREATE (:Note {text: 'kept'})")
    return outputs


def test_commands_started_together_share_one_server(two_ups):
    (first, first_messages), (second, second_messages) = two_ups
    assert first == second
    assert (first_messages + second_messages).count("Starting Neo4j") == 1


def test_up_says_how_to_log_in_without_the_password(two_ups):
    output, _ = two_ups[0]
    address = neo4j_address()
    assert address.local
    assert address.browser_url in output
    assert str(access().password_file) in output
    assert address.password not in output + repr(local_services())


def test_an_outside_server_that_is_too_old_is_refused(python, monkeypatch):
    address = neo4j_address()
    monkeypatch.setenv("NEO4J_URI", address.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", address.password)
    _, message = python("-m", "kg", "documents").communicate()
    assert "is version 5.20.0, and chronokg needs 5.26 or later" in message
    assert query("SHOW CONSTRAINTS") == []


def test_it_is_private(home):
    address = neo4j_address()
    server = psutil.Process(DAEMON.pid())
    hosts = {c.laddr.ip.removeprefix("::ffff:") for c in server.net_connections()}
    assert hosts == {"127.0.0.1"}
    assert address.password not in " ".join(server.cmdline())

    files = [file for file in home.rglob("*") if file.is_file()]
    secrets = [file for file in files if address.password.encode() in file.read_bytes()]
    assert secrets == [access().password_file]
    assert secrets[0].stat().st_mode & 0o777 == 0o600

    driver = neo4j.GraphDatabase.driver(address.uri, auth=("neo4j", "neo4j"))
    with driver, pytest.raises(neo4j.exceptions.AuthError):
        driver.verify_connectivity()


def test_it_reports_no_usage():
    names = ["dbms.usage_report.enabled", "client.allow_telemetry", "server.bolt.telemetry.enabled"]
    settings = query("SHOW SETTINGS YIELD name, value WHERE name IN $names", names=names)
    assert dict(settings) == dict.fromkeys(names, "false")


def test_cypher_reads_no_file_and_no_url(tmp_path):
    (tmp_path / "rows.csv").write_text("a,b\n")
    load = "LOAD CSV FROM $url AS row RETURN row"
    with pytest.raises(neo4j.exceptions.Neo4jError, match="allow_csv_import_from_file_urls"):
        query(load, url=(tmp_path / "rows.csv").as_uri())
    with pytest.raises(neo4j.exceptions.Neo4jError, match="cypher_ip_blocklist"):
        query(load, url=neo4j_address().browser_url)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_browser_logs_in_and_calls_no_outside_service():
    address = neo4j_address()
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        ).new_page()
        page.set_default_timeout(120_000)
        page.route(lambda url: urlparse(url).hostname != "127.0.0.1", refuse)
        page.goto(address.browser_url)
        page.get_by_test_id("password").fill(address.password)
        page.get_by_test_id("connect").click()
        expect(page.get_by_text("You are connected as user")).to_be_visible(timeout=120_000)

    assert outside == []


def test_a_killed_server_returns_to_its_address_with_its_data():
    address, pid = neo4j_address(), DAEMON.pid()
    os.kill(pid, signal.SIGKILL)

    assert neo4j_address() == address
    assert DAEMON.pid() != pid
    assert query("MATCH (note:Note) RETURN note.text") == [["kept"]]


def test_data_outlives_down_a_lost_port_and_a_lost_password(python):
    before = neo4j_address()
    _, message = python("-m", "kg", "down").communicate()
    assert "Stopped redis, neo4j." in message
    assert not any(service.running for service in local_services())

    access().password_file.unlink()
    with socket.create_server(("127.0.0.1", urlparse(before.uri).port)):
        after = neo4j_address()

    assert after.uri != before.uri
    assert after.password != before.password
    assert query("MATCH (note:Note) RETURN note.text") == [["kept"]]
