"""Who may ask, from where, and for how much."""

import socket

import pytest
from click.testing import CliRunner

from kg.cli.main import main
from kg.web import guards

INFO = "/api/v1/info"


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "newsroom.example"])
def test_any_address_but_loopback_needs_a_token(host):
    result = CliRunner().invoke(main, ["serve", "--host", host], env={"KG_TOKEN": ""})
    assert result.exit_code == 2
    assert "--token or KG_TOKEN" in result.stderr


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1])])
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert "another --port" in line


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:1"}, 200),
        ({"host": "[::1]:1", "origin": "http://[::1]:1"}, 200),
        ({"host": "rebound.example"}, 403),
        ({"host": "localhost.rebound.example:1"}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_host_and_origin_are_checked(site, story, headers, status):
    assert site.get(INFO, headers=headers).status_code == status
    cancel = f"/api/v1/collections/{story.collection}/jobs/cancel"
    assert site.post(cancel, headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", INFO, "/nothing"])
def test_every_answer_has_the_policy(site, path):
    headers = site.get(path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_only_the_static_folder_is_served(site):
    assert site.get("/static/%2e%2e/app.py").status_code == 404


def test_the_token_opens_all_but_the_health_check_needs_none(locked_site):
    assert locked_site.get("/healthz").json() == {"status": "ok"}
    for path in ("/", INFO, "/openapi.json", "/?token=wrong", "/static/%2e%2e/api/v1/info"):
        assert locked_site.get(path, headers={"authorization": "Bearer wrong"}).is_client_error
    assert locked_site.get(INFO).status_code == 401
    bearer = {"authorization": "Bearer open sesame"}
    assert locked_site.get(INFO, headers=bearer | {"host": "newsroom.example"}).is_success
    assert locked_site.get(
        INFO, headers=bearer | {"origin": "http://other.example"}
    ).is_client_error


def test_the_token_in_an_address_becomes_a_cookie(locked_site):
    response = locked_site.get("/", params={"token": "open sesame"})
    assert response.headers["location"] == "/"
    assert "HttpOnly" in response.headers["set-cookie"]
    assert "sesame" not in response.headers["set-cookie"]
    assert locked_site.get(INFO).is_success


@pytest.mark.parametrize("declared", [True, False])
def test_a_large_upload_is_refused(site, graph, monkeypatch, declared):
    monkeypatch.setattr(guards, "UPLOAD_BYTES", 1000)
    content = b"word " * 201
    url = f"/api/v1/collections/{graph.collection}/uploads?name=large.txt"
    response = site.post(url, content=content if declared else iter([content[:900], content[900:]]))
    assert response.status_code == 413
    assert graph.documents() == []


def test_a_large_query_is_refused(site, story):
    question = {"cypher": "RETURN 1" + " " * guards.BODY_BYTES}
    response = site.post(f"/api/v1/collections/{story.collection}/query", json=question)
    assert response.status_code == 413
