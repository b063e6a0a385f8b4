"""The only importer of the neo4j driver: it runs the statements in cypher/."""

from kg.graph.database import Database, Transaction
from kg.graph.store import Store

__all__ = ["Database", "Store", "Transaction"]
