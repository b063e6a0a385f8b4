"""Passwords and certificates of a Redis that is the user's own."""

import socket
import subprocess
from contextlib import closing

import pytest
from processes import free_port, running, until

from kg.errors import ServerError
from kg.ingestion.running.broker import Broker
from kg.runtime import local_redis, redis_url


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    """The port of a Redis whose certificate is for 127.0.0.1, and that certificate."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    openssl = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=queue -addext"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*openssl.split(), "subjectAltName=IP:127.0.0.1", *files], check=True)

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", int(port))) == 0

    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no"
    files = ["--tls-key-file", key, "--tls-cert-file", certificate, "--dir", folder]
    with running([local_redis.find_program(), *options.split(), *files]) as server:
        until(lambda: server.poll() is not None or listens())
        if server.poll() is not None:
            pytest.skip("this redis-server was built without TLS")
        yield port, certificate


def by_both_clients(url):
    """We check the server with one, and Celery sends and receives with another."""
    with closing(Broker(url)) as broker:
        yield broker.check
        yield lambda: broker.send_link("case")


@pytest.mark.parametrize("address", ["127.0.0.1:{}/0", "localhost:{}/0?ssl_ca_certs={}"])
def test_an_unknown_certificate_or_another_hosts_is_refused(secured, address):
    for request in by_both_clients("rediss://" + address.format(*secured)):
        with pytest.raises(ServerError, match="certificate that is not trusted"):
            request()


@pytest.mark.parametrize("option", ["ssl_ca_certs={1}", "ssl_cert_reqs=none"])
def test_the_address_can_name_an_authority_or_waive_the_check(secured, option):
    url = ("rediss://127.0.0.1:{0}/0?" + option).format(*secured)
    for request in by_both_clients(url):
        request()
    with closing(Broker(url)) as broker:
        broker.send_jobs(["case/report"])
        assert broker.has_jobs()


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("redis://queue/0", "redis://:a%2Fb%23@queue/0"),
        ("rediss://desk@queue:6380", "rediss://desk:a%2Fb%23@queue:6380"),
        ("redis://:own@queue/0", "redis://:own@queue/0"),
    ],
)
def test_a_password_can_be_given_apart(given, used, monkeypatch):
    monkeypatch.setenv("REDIS_URL", given)
    monkeypatch.setenv("KG_REDIS_PASSWORD", "a/b#")
    assert redis_url() == used


@pytest.mark.parametrize("password", ["12/b", "12#b", "a?b"])
def test_a_password_that_breaks_the_address_is_explained(password):
    with pytest.raises(ServerError, match="KG_REDIS_PASSWORD"):
        Broker(f"redis://:{password}@queue/0")
