"""Decides which time each event hangs on, and their order. docs/dates.md explains how."""

from kg.annotate.anchoring.occasions import one_for_each_date
from kg.annotate.anchoring.stage import anchor_events

__all__ = ["anchor_events", "one_for_each_date"]
