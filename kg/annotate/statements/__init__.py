"""Cuts from a sentence the words that tell one event, as a line that stands alone."""

from kg.annotate.statements.cutter import Cutter, Statement

__all__ = ["Cutter", "Statement"]
