"""One collection in the database."""

import re
from collections.abc import Callable
from typing import TypeVar

from kg.errors import UsageError
from kg.graph.database import Database, Transaction
from kg.graph.schema import Migrate, prepare
from kg.graph.statements.collection import REVISION

T = TypeVar("T")


class Store:
    """Transactions on one collection, in a graph whose format has been checked."""

    def __init__(
        self, collection: str, database: Database | None = None, migrate: Migrate | None = None
    ) -> None:
        if not re.fullmatch(r"[^/\x00-\x1f\x7f]{1,100}", collection):
            raise UsageError(
                f"{collection!r} cannot name a collection; use 1 to 100 characters and no slash"
            )
        self.collection = collection
        self.scope = f"{collection}/"
        self.database = database or Database()
        self._migrate = migrate
        self._prepared = False

    def read(self, work: Callable[[Transaction], T]) -> T:
        self.prepare()
        return self.database.read(work, self.collection)

    def write(self, work: Callable[[Transaction], T]) -> T:
        self.prepare()
        return self.database.write(work, self.collection)

    def read_settled(self, work: Callable[[Transaction], T]) -> T:
        """Read from one state of the conclusions.

        Neo4j shows each statement whatever was committed before it, so work that a linker's commit
        falls into is done again.
        """

        def settled(tx: Transaction) -> T:
            while True:
                revision = tx.value(REVISION)
                result = work(tx)
                if tx.value(REVISION) == revision:
                    return result

        return self.read(settled)

    def prepare(self) -> None:
        if not self._prepared:
            prepare(self.database, self._migrate)
            self._prepared = True
