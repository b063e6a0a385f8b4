"""Makes events into rows: whether each happened, how it reads, and whether it is a fact."""

from kg.annotate.facts.model import FactModel
from kg.annotate.facts.telling import tell_events

__all__ = ["FactModel", "tell_events"]
