"""Event coreference: fifteen methods behind one interface, chosen by name."""

from kg.coref.events.method import VETO, Days, IncrementalMethod, Link, MentionKey, Method
from kg.coref.events.registry import METHOD_NAMES, load_method

__all__ = [
    "METHOD_NAMES",
    "VETO",
    "Days",
    "IncrementalMethod",
    "Link",
    "MentionKey",
    "Method",
    "load_method",
]
