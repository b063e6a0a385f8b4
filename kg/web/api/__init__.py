"""The routes under /api/v1, one module a subject. Docstrings become the OpenAPI descriptions."""
