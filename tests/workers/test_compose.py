"""docker-compose.yml, with no Docker engine: Compose reads it, and its commands run here."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import redis
from processes import KG, elsewhere, free_port, running, until

from kg.ingestion.running.broker import Broker
from kg.runtime import local_redis, redis_url

FILE = Path(__file__).parents[2] / "docker-compose.yml"
SECRETS = {"NEO4J_PASSWORD": "first-secret", "REDIS_PASSWORD": r'/#?@%41;"\n', "KG_TOKEN": "third"}


def compose_config(variables):
    for program in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(program[0]) and succeeds([*program, "version"]):
            others = {name: value for name, value in os.environ.items() if name not in SECRETS}
            command = [*program, "-f", FILE, "--env-file", os.devnull, "config", "--format", "json"]
            return subprocess.run(command, env=others | variables, capture_output=True, text=True)
    pytest.skip("Docker Compose is not installed")


def succeeds(command, **environment):
    return not subprocess.run(command, env=os.environ | environment, capture_output=True).returncode


@pytest.fixture(scope="module")
def services():
    result = compose_config(SECRETS)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["services"]


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    result = compose_config({name: value for name, value in SECRETS.items() if name != missing})
    assert result.returncode != 0
    assert missing in result.stderr


def test_ports_are_on_loopback_and_every_service_is_checked(services):
    ports = [port for service in services.values() for port in service.get("ports", ())]
    assert {port["host_ip"] for port in ports} == {"127.0.0.1"}
    assert all(service["healthcheck"]["test"] for service in services.values())
    assert all(services[name]["volumes"] for name in ("neo4j", "redis"))
    assert "ports" not in services["worker"]  # Or it could not be scaled.


def test_the_redis_command(services, own_servers, tmp_path, monkeypatch):
    service, port = services["redis"], free_port()
    local_redis.start()
    programs = local_redis.find_program().parent
    environment = service["environment"] | {
        "REDIS_PORT": port,
        "REDIS_BIND": "127.0.0.1",
        "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
    }
    monkeypatch.chdir(tmp_path)
    check = ["sh", "-c", service["healthcheck"]["test"][1].replace("$$", "$")]
    with running([part.replace("$$", "$") for part in service["command"]], **environment):
        until(lambda: succeeds(check, **environment))
        assert not succeeds(check, **environment | {"REDISCLI_AUTH": "wrong"})
        with redis.Redis("127.0.0.1", int(port), password=SECRETS["REDIS_PASSWORD"]) as client:
            assert client.info("persistence")["aof_enabled"] == 1

        for name, value in services["worker"]["environment"].items():
            monkeypatch.setenv(name, value.replace("redis:6379", f"127.0.0.1:{port}"))
        with closing(Broker(redis_url())) as broker:
            broker.send_jobs(["case/report"])
            assert broker.has_jobs()


def test_the_worker_command(services, own_servers, tmp_path):
    service = services["worker"]
    environment = service["environment"] | elsewhere(tmp_path)
    check = [*KG, *service["healthcheck"]["test"][2:]]
    with running([*KG, *service["command"]], **environment):
        until(lambda: succeeds(check, **environment))
    assert not succeeds(check, **environment)


def test_the_web_command(services, own_servers, tmp_path):
    service, port = services["web"], free_port()

    def here(parts):
        return [part.replace("8765", port).replace("0.0.0.0", "127.0.0.1") for part in parts]

    check = [sys.executable, *here(service["healthcheck"]["test"][2:])]
    environment = service["environment"] | elsewhere(tmp_path)
    with running([*KG, *here(service["command"])], **environment) as web:
        until(lambda: web.poll() is not None or succeeds(check))
        assert web.poll() is None
    assert not succeeds(check)
