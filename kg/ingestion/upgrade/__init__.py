"""Brings what an earlier release stored up to date: the graph's format, then its annotations."""

from kg.graph import Database, Store


def open_store(collection: str, database: Database | None = None) -> Store:
    """Return a store whose first use migrates an older graph."""
    return Store(collection, database, migrate)


def migrate(database: Database) -> None:
    from kg.ingestion.upgrade import migration  # It loads the linker.

    migration.migrate(database)
