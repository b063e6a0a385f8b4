"""Finds dates, times, durations and sets, and says which days they mean. See docs/dates.md."""

from kg.annotate.times.normaliser import normalise_times
from kg.annotate.times.spans import TimeSpan, find_times, reconcile_times

__all__ = ["TimeSpan", "find_times", "normalise_times", "reconcile_times"]
