"""Decides which time each event hangs on. docs/dates.md explains how."""

from kg.annotate.anchoring.choosing import anchor_events
from kg.annotate.anchoring.occasions import one_for_each_date

__all__ = ["anchor_events", "one_for_each_date"]
