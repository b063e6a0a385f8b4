import os
import signal
import socket
from urllib.parse import urlparse

import psutil
import pytest
import redis

from kg.runtime import redis_url, stop_services
from kg.runtime.local_redis import DAEMON


def test_commands_started_together_share_one_server(python):
    commands = [python("-c", "import kg.runtime as r; print(r.redis_url())") for _ in range(3)]
    urls, messages = zip(*(command.communicate() for command in commands), strict=True)
    assert set(urls) == {f"{redis_url()}\n"}
    assert "".join(messages).count("Starting Redis") == 1


def test_it_is_private(home):
    url = urlparse(redis_url())
    server = psutil.Process(DAEMON.pid())
    assert {c.laddr.ip for c in server.net_connections()} == {"127.0.0.1"}
    assert url.password not in " ".join(server.cmdline())

    files = [file for file in home.rglob("*") if file.is_file()]
    secrets = [file for file in files if url.password.encode() in file.read_bytes()]
    assert {file.stat().st_mode & 0o777 for file in secrets} == {0o600}

    with pytest.raises(redis.AuthenticationError), redis.Redis(url.hostname, url.port) as stranger:
        stranger.ping()


def test_a_killed_server_returns_to_its_address_with_its_jobs():
    url = redis_url()
    with redis.from_url(url) as client:
        client.rpush("jobs", "one")
    os.kill(DAEMON.pid(), signal.SIGKILL)

    assert redis_url() == url
    with redis.from_url(url, decode_responses=True) as client:
        assert client.lrange("jobs", 0, -1) == ["one"]
        assert client.config_get("maxmemory-policy") == {"maxmemory-policy": "noeviction"}


def test_it_moves_when_its_port_is_taken():
    before = urlparse(redis_url())
    stop_services()
    with socket.create_server((before.hostname, before.port)):
        after = urlparse(redis_url())
    assert after.port != before.port
    assert after.password == before.password
