"""Every error that chronokg raises on purpose. A message is one line: the cause and the remedy."""


class KgError(Exception):
    """The root of all chronokg errors."""


class UsageError(KgError):
    """An argument makes no sense, such as a date that is none."""


class InputError(KgError):
    """A file cannot be read."""

    def __init__(self, source: str, problem: str) -> None:
        super().__init__(source, problem)
        self.source = source
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.source}: {self.problem}"


class NotFoundError(KgError):
    """No entity, event, document or correction goes by the name that was asked for."""


class SetupError(KgError):
    """A program, model or optional package is missing and could not be installed."""


class ServerError(KgError):
    """Neo4j or Redis cannot be reached, started or logged in to."""


class DiskFullError(ServerError):
    """A server has no room to write. Nothing is lost, and the work can go on once it has."""


class FormatError(KgError):
    """A graph or a backup has a format that this version cannot open."""


class QueryError(KgError):
    """A user's Cypher is invalid, is not read-only, or ran past a limit."""
