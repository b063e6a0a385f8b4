"""Transactions on Neo4j."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from typing import Any, TypeVar, cast

import neo4j

from kg.errors import ServerError
from kg.graph.connection import Connection, connect
from kg.graph.statements import Rows, Statement, Values
from kg.runtime import Neo4jAddress
from kg.runtime.neo4j_room import require_room_to_write

T = TypeVar("T")


@dataclass
class Transaction:
    """Runs declared statements. Each gets `$collection`, and `$scope`: the prefix of its ids."""

    driver_transaction: neo4j.ManagedTransaction
    collection: str
    changes: int = 0
    """Nodes, relationships and properties that it has made or deleted so far."""

    @property
    def scope(self) -> str:
        return f"{self.collection}/"

    def run(self, statement: Statement, /, **parameters: Any) -> list[Any]:
        """Return the driver's records. The other methods give them their types."""
        parameters.update(collection=self.collection, scope=self.scope)
        result = self.driver_transaction.run(statement.cypher, parameters)
        records = list(result)
        counts = result.consume().counters
        self.changes += counts.nodes_created + counts.relationships_created + counts.properties_set
        self.changes += counts.nodes_deleted + counts.relationships_deleted
        return records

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
        self._connection: Connection | None = None
        self._connecting = Lock()

    def read(self, work: Callable[[Transaction], T], collection: str = "") -> T:
        # Bookmarks stay in one process. In a cluster, only the leader has what the others wrote.
        from_leader = self._connect().is_routed
        with self.session() as session:
            execute = session.execute_write if from_leader else session.execute_read
            return execute(lambda tx: work(Transaction(tx, collection)))

    def write(self, work: Callable[[Transaction], T], collection: str = "") -> T:
        """Run `work` in one transaction. It may be run again, so it changes nothing else."""

        def if_there_is_room(driver_transaction: neo4j.ManagedTransaction) -> T:
            tx = Transaction(driver_transaction, collection)
            result = work(tx)
            if local:
                require_room_to_write(tx.changes)
            return result

        if local := self.address.local:
            require_room_to_write()
        with self.session() as session:
            return session.execute_write(if_there_is_room)

    @property
    def address(self) -> Neo4jAddress:
        return self._connect().address

    @contextmanager
    def session(self) -> Iterator[neo4j.Session]:
        connection = self._connect()
        try:
            with connection.session() as session:
                yield session
        except ServerError:
            self.close()  # The next use looks for the server again, and restarts a local one.
            raise

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _connect(self) -> Connection:
        with self._connecting:
            if self._connection is None:
                self._connection = connect()
            return self._connection
