"""The graph's format version, and its constraints and indexes."""

from collections.abc import Callable

from kg.errors import FormatError
from kg.graph.database import Database
from kg.graph.statements import Statement, names_in
from kg.graph.statements.upgrade import INDEXES_READY, READ_FORMAT, WRITE_SCHEMA
from kg.model.version import GRAPH_FORMAT

Migrate = Callable[[Database], None]


def prepare(database: Database, migrate: Migrate | None = None) -> None:
    """Make the database ready for use, or refuse one whose format is newer."""
    found = next(iter(database.read(lambda tx: tx.rows(READ_FORMAT))), None)
    if found and found["format"] > GRAPH_FORMAT:
        raise FormatError(
            f"the graph has format {found['format']}, and this version of chronokg knows formats "
            f"up to {GRAPH_FORMAT}; upgrade chronokg. Nothing was changed"
        )
    if found and (found["format"] < GRAPH_FORMAT or found["step"] is not None):
        if not migrate:
            raise FormatError("the graph has an older format; `kg status` migrates it")
        migrate(database)
    elif not found or found["schema"] != names_in("schema"):
        install_schema(database)


def install_schema(database: Database) -> None:
    """Create the constraints and indexes that are missing. A new one needs no new format."""
    names = names_in("schema")
    database.write(lambda tx: [tx.run(Statement(name)) for name in names])
    database.read(lambda tx: tx.run(INDEXES_READY))
    database.write(lambda tx: tx.run(WRITE_SCHEMA, names=names, format=GRAPH_FORMAT))
