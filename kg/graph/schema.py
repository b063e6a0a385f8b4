"""The graph's format version, its constraints and indexes, and the way up from older formats."""

from collections.abc import Callable, Mapping
from functools import partial

from kg.errors import FormatError
from kg.graph.database import Database, Transaction
from kg.graph.statements import Statement, names_in
from kg.graph.statements.collection import INDEXES_READY, LOCK_INTAKE, READ_FORMAT, WRITE_FORMAT

FORMAT = 1

Migration = Callable[[Transaction], object]
MIGRATIONS: Mapping[int, Migration] = {}
"""By format version, the step that lifts a graph to the next one."""


def prepare(
    database: Database, wanted: int = FORMAT, migrations: Mapping[int, Migration] = MIGRATIONS
) -> None:
    """Bring the database to the wanted format, or refuse one that is newer."""
    found = max(database.read(lambda tx: tx.column(READ_FORMAT)), default=None)
    if found == wanted:
        return
    if found is not None and found > wanted:
        raise FormatError(
            f"the graph has format {found}, and this version of chronokg knows formats up to "
            f"{wanted}; upgrade chronokg. Nothing was changed"
        )
    database.write(lambda tx: [tx.run(Statement(name)) for name in names_in("schema")])
    database.read(lambda tx: tx.run(INDEXES_READY))
    if found is None:
        database.write(lambda tx: tx.run(WRITE_FORMAT, format=wanted))
        return
    for version in range(found, wanted):
        database.write(partial(_migrate, version=version, step=migrations[version]))


def _migrate(tx: Transaction, version: int, step: Migration) -> None:
    """Take one step whole or not at all, and only once among processes that start together."""
    tx.run(LOCK_INTAKE)
    if tx.value(READ_FORMAT) == version:
        step(tx)
        tx.run(WRITE_FORMAT, format=version + 1)
