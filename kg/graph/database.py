"""The connection to Neo4j, its transactions, and its failures in plain words."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from typing import Any, TypeVar, cast

import neo4j
from neo4j.exceptions import AuthError, ClientError, ConfigurationError, DriverError, TransientError

from kg.errors import ServerError
from kg.graph.statements import Rows, Statement, Values
from kg.runtime import Neo4jAddress, neo4j_address

T = TypeVar("T")

# The driver logs each retry; what finally fails is raised.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Transaction:
    """Runs declared statements. Each gets `$collection`, and `$scope`: the prefix of its ids."""

    driver_transaction: neo4j.ManagedTransaction
    collection: str

    @property
    def scope(self) -> str:
        return f"{self.collection}/"

    def run(self, statement: Statement, /, **parameters: Any) -> list[Any]:
        """Return the driver's records. The other methods give them their types."""
        parameters.update(collection=self.collection, scope=self.scope)
        return list(self.driver_transaction.run(statement.cypher, parameters))

    def rows(self, statement: Rows[T], /, **parameters: Any) -> list[T]:
        return cast("list[T]", [dict(row.items()) for row in self.run(statement, **parameters)])

    def column(self, statement: Values[T], /, **parameters: Any) -> list[T]:
        return [value for (value,) in self.run(statement, **parameters)]

    def value(self, statement: Values[T], /, **parameters: Any) -> T:
        """Return the value of a statement that always gives one row."""
        (value,) = self.column(statement, **parameters)
        return value


class Database:
    """Connects on first use, and starts the local server if that is the one to use."""

    def __init__(self) -> None:
        self._connection: tuple[Neo4jAddress, neo4j.Driver] | None = None
        self._connecting = Lock()

    def read(self, work: Callable[[Transaction], T], collection: str = "") -> T:
        with self.session() as session:
            return session.execute_read(lambda tx: work(Transaction(tx, collection)))

    def write(self, work: Callable[[Transaction], T], collection: str = "") -> T:
        """Run `work` in one transaction. It may be run again, so it changes nothing else."""
        with self.session() as session:
            return session.execute_write(lambda tx: work(Transaction(tx, collection)))

    @property
    def address(self) -> Neo4jAddress:
        return self._connect()[0]

    @contextmanager
    def session(self) -> Iterator[neo4j.Session]:
        address, driver = self._connect()
        try:
            with _explained(address), driver.session(database=address.database) as session:
                yield session
        except ServerError:
            self.close()  # The next use looks for the server again, and restarts a local one.
            raise

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection[1].close()

    def _connect(self) -> tuple[Neo4jAddress, neo4j.Driver]:
        with self._connecting:
            if self._connection is None:
                address = neo4j_address()
                self._connection = address, _open_driver(address)
            return self._connection


def _open_driver(address: Neo4jAddress) -> neo4j.Driver:
    with _explained(address):
        try:
            driver = neo4j.GraphDatabase.driver(
                address.uri,
                auth=(address.username, address.password),
                connection_timeout=10,
                # Waiting does not bring a local server back; connecting anew does.
                max_transaction_retry_time=5 if address.local else 30,
                initial_retry_delay=0.2,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (ConfigurationError, ValueError) as error:
            raise ServerError(
                f"NEO4J_URI is {address.uri!r}, which is no address of Neo4j; "
                "write it like bolt://localhost:7687, or unset it to use a local server"
            ) from error
        try:
            driver.verify_connectivity()  # Fails at once, where a transaction would retry.
        except BaseException:
            driver.close()
            raise
        return driver


@contextmanager
def _explained(address: Neo4jAddress) -> Iterator[None]:
    server = f"Neo4j at {address.uri}"
    try:
        yield
    except AuthError as error:
        remedy = (
            "run `kg down` and try again"
            if address.local
            else "check NEO4J_USERNAME and NEO4J_PASSWORD"
        )
        raise ServerError(f"{server} refused the user name or password; {remedy}") from error
    except (DriverError, OSError) as error:
        remedy = (
            "run the command again to restart it"
            if address.local
            else "start it, or correct NEO4J_URI, or unset that to use a local server"
        )
        raise ServerError(f"cannot reach {server}; {remedy}") from error
    except TransientError as error:
        cause = (error.message or "").splitlines()[0]
        raise ServerError(f"{server} could not finish ({cause}); try again") from error
    except ClientError as error:
        if error.code == "Neo.ClientError.Database.DatabaseNotFound":
            raise ServerError(
                f"{server} has no database {address.database!r}; check NEO4J_DATABASE"
            ) from error
        if error.code == "Neo.ClientError.Security.AuthenticationRateLimit":
            raise ServerError(
                f"{server} has seen too many wrong passwords; check NEO4J_PASSWORD and wait a while"
            ) from error
        raise
