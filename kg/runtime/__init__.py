"""Finds, installs, starts and stops what chronokg runs on: Neo4j, Redis and a language model."""

from kg.runtime.services import (
    Neo4jAddress,
    ServiceStatus,
    local_services,
    neo4j_address,
    redis_url,
    stop_services,
)

__all__ = [
    "Neo4jAddress",
    "ServiceStatus",
    "local_services",
    "neo4j_address",
    "redis_url",
    "stop_services",
]
