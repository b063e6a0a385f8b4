"""Draws conclusions from stored documents: dates, entities, events, then dates across links."""

from kg.linking.linker import Linker

__all__ = ["Linker"]
