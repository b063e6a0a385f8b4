"""Words an event as a short line that stands alone in a timeline."""

from kg.annotate.statements.writer import StatementWriter

__all__ = ["StatementWriter"]
