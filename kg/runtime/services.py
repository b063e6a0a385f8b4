"""Chooses between the user's own servers and the local ones, and manages the latter together."""

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from kg.runtime import local_neo4j, local_redis
from kg.runtime.daemon import Daemon

WORKER = Daemon("worker", "the worker")


@dataclass(frozen=True)
class Neo4jAddress:
    """All that a driver needs. `local` is true of the server that chronokg runs itself."""

    uri: str
    username: str
    password: str = field(repr=False)
    database: str
    browser_url: str | None = None
    local: bool = False


@dataclass(frozen=True)
class ServiceStatus:
    """A service, with no secret in it. One that is not running has no pid and no address."""

    name: str
    running: bool
    pid: int | None
    log: Path | None
    address: str | None = None
    browser_url: str | None = None
    login: str | None = None


def neo4j_address() -> Neo4jAddress:
    """The server in NEO4J_URI, or else the local one, which is installed and started if need be."""
    if uri := os.environ.get("NEO4J_URI"):
        return Neo4jAddress(
            uri,
            username=os.environ.get("NEO4J_USERNAME") or "neo4j",
            password=os.environ.get("NEO4J_PASSWORD", ""),
            database=os.environ.get("NEO4J_DATABASE") or "neo4j",
        )
    local_neo4j.start()
    return Neo4jAddress(
        local_neo4j.uri(),
        username=local_neo4j.USERNAME,
        password=local_neo4j.access().password(),
        database=local_neo4j.DATABASE,
        browser_url=local_neo4j.browser_url(),
        local=True,
    )


def redis_url() -> str:
    """REDIS_URL, or else the local server, which is installed and started if need be."""
    if url := os.environ.get("REDIS_URL"):
        return _with_password(url, os.environ.get("KG_REDIS_PASSWORD"))
    local_redis.start()
    return local_redis.url(with_password=True)


def uses_local_servers() -> bool:
    return not (os.environ.get("NEO4J_URI") or os.environ.get("REDIS_URL"))


def without_login(url: str) -> str:
    """An address that may be shown."""
    return re.sub(r"^(\w[\w+]*://)?.*@", r"\1", url).partition("?")[0]


def local_services() -> list[ServiceStatus]:
    """Neo4j, Redis and the worker of this home, running or not. Starts nothing."""
    neo4j, redis, worker = map(_status, (local_neo4j.DAEMON, local_redis.DAEMON, WORKER))
    if neo4j.running:
        password_file = local_neo4j.access().password_file
        neo4j = replace(
            neo4j,
            address=local_neo4j.uri(),
            browser_url=local_neo4j.browser_url(),
            login=f"log in as {local_neo4j.USERNAME}, with the password in {password_file}",
        )
    if redis.running:
        redis = replace(redis, address=local_redis.url(with_password=False))
    return [neo4j, redis, worker]


def stop_services() -> list[str]:
    """Stops the local services, and returns the names of those that were running."""
    # The worker goes first: it needs both servers to finish its job, and would restart them.
    daemons = (WORKER, local_redis.DAEMON, local_neo4j.DAEMON)
    return [daemon.name for daemon in daemons if daemon.stop()]


def _with_password(url: str, password: str | None) -> str:
    """A password in the address comes first. This one may hold any character."""
    if not password:
        return url
    login = re.compile(r"^(rediss?://)(?:([^:@/]*)@)?(?!.*@)")
    return login.sub(lambda at: f"{at[1]}{at[2] or ''}:{quote(password, safe='')}@", url)


def _status(daemon: Daemon) -> ServiceStatus:
    pid = daemon.pid()
    return ServiceStatus(daemon.name, running=pid is not None, pid=pid, log=daemon.log)
