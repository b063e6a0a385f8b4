"""The only importer of the neo4j driver: it runs the statements in cypher/."""

from kg.graph.database import Database, Row, Transaction
from kg.graph.store import Store

__all__ = ["Database", "Row", "Store", "Transaction"]
