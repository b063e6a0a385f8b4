"""A connection to a Neo4j that is recent enough and in working order, and its failures in words."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

import neo4j
from neo4j.exceptions import (
    AuthError,
    ConfigurationError,
    DatabaseError,
    DriverError,
    Neo4jError,
    TransientError,
)

from kg.errors import ServerError
from kg.runtime import Neo4jAddress, local_neo4j, neo4j_address

OLDEST_NEO4J = (5, 26)

_BROKEN = re.compile("TransactionLogError|DatabaseUnavailable|needs to be restarted|No space left")

# The driver logs each retry; what finally fails is raised.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class _BrokenError(ServerError):
    """The local server answers, but its database has stopped, and only a restart brings it back."""


class Connection:
    def __init__(self, address: Neo4jAddress) -> None:
        self.address = address
        self._process = local_neo4j.DAEMON.pid() if address.local else None
        self._driver = _open_driver(address)
        try:
            self._check()
        except BaseException:
            self.close()
            raise

    @property
    def is_routed(self) -> bool:
        return self.address.uri.startswith("neo4j")

    @contextmanager
    def session(self) -> Iterator[neo4j.Session]:
        with (
            self._explained(),
            self._driver.session(
                database=self.address.database,
                # On a cluster, a read then waits for the writes that came before it.
                bookmark_manager=self._driver.execute_query_bookmark_manager,
                notifications_min_severity="OFF",
            ) as session,
        ):
            yield session

    def close(self) -> None:
        self._driver.close()

    def _check(self) -> None:
        """Fails at once, where a transaction would retry."""
        with self._explained():
            agent = self._driver.get_server_info().agent
        version = re.search(r"/(\d+)\.(\d+)", agent)
        if version and (int(version[1]), int(version[2])) < OLDEST_NEO4J:
            raise ServerError(
                f"Neo4j at {self.address.uri} is version {agent.partition('/')[2]}, and chronokg "
                f"needs {OLDEST_NEO4J[0]}.{OLDEST_NEO4J[1]} or later; upgrade it, or unset "
                "NEO4J_URI to use a local server"
            )
        if self.address.local:
            with self.session() as session:
                session.run("RETURN 1").consume()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (Neo4jError, DriverError, OSError) as error:
            if isinstance(error, DatabaseError | TransientError) and _BROKEN.search(str(error)):
                raise self._give_up() from error
            if problem := _problem(error, self.address):
                raise ServerError(problem) from error
            raise

    def _give_up(self) -> ServerError:
        if not self._process:
            return ServerError(
                f"the database at {self.address.uri} has stopped, as it does when its disk is "
                "full; see its log, make room, and restart it"
            )
        daemon = local_neo4j.DAEMON
        daemon.kill(self._process)  # In shutting down it would damage its log.
        daemon.require_room_to_start()
        return _BrokenError(
            f"Neo4j's database has stopped ({daemon.folder / 'logs' / 'debug.log'} says why); "
            "run the command again to restart it"
        )


def connect() -> Connection:
    """Start the local server if that is the one to use, and anew if it broke down earlier."""
    was_running = local_neo4j.DAEMON.pid()
    address = neo4j_address()
    try:
        return Connection(address)
    except _BrokenError:
        if not was_running:
            raise
    return Connection(neo4j_address())


def _open_driver(address: Neo4jAddress) -> neo4j.Driver:
    try:
        return neo4j.GraphDatabase.driver(
            address.uri,
            auth=(address.username, address.password),
            connection_timeout=10,
            # Waiting does not bring a local server back; connecting anew does.
            max_transaction_retry_time=5 if address.local else 30,
            initial_retry_delay=0.2,
            telemetry_disabled=True,
        )
    except (ConfigurationError, ValueError) as error:
        raise ServerError(
            f"NEO4J_URI is {address.uri!r}, which is no address of Neo4j; "
            "write it like bolt://localhost:7687, or unset it to use a local server"
        ) from error


def _problem(error: Exception, address: Neo4jAddress) -> str | None:
    """Return the cause and the remedy, unless the fault is a statement's."""
    server = f"Neo4j at {address.uri}"
    if not isinstance(error, Neo4jError):
        remedy = (
            "run the command again to restart it"
            if address.local
            else "start it, or correct NEO4J_URI, or unset that to use a local server"
        )
        return f"cannot reach {server}; {remedy}"
    if isinstance(error, AuthError):
        remedy = (
            "run `kg down` and try again"
            if address.local
            else "check NEO4J_USERNAME and NEO4J_PASSWORD"
        )
        return f"{server} refused the user name or password; {remedy}"
    if isinstance(error, TransientError):
        return f"{server} could not finish ({(error.message or '').splitlines()[0]}); try again"
    if error.code == "Neo.ClientError.Database.DatabaseNotFound":
        return f"{server} has no database {address.database!r}; check NEO4J_DATABASE"
    if error.code == "Neo.ClientError.Security.AuthenticationRateLimit":
        return f"{server} has seen too many wrong passwords; check NEO4J_PASSWORD and wait a while"
    return None
