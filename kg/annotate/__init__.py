"""Finds what a document says: its events, times and entities, and how they relate."""

from kg.annotate.pipeline import Annotator

__all__ = ["Annotator"]
