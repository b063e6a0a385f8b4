"""The Celery worker. It needs the addresses of Neo4j and Redis, and no shared disk."""
