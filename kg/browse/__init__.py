"""Reads that only the web page needs. Each takes a transaction of one collection."""

from kg.browse.activity import Activity, read_activity
from kg.browse.document import DocumentText, read_document
from kg.browse.neighbourhood import Neighbourhood, read_neighbourhood
from kg.browse.summary import Summary, read_summary

__all__ = [
    "Activity",
    "DocumentText",
    "Neighbourhood",
    "Summary",
    "read_activity",
    "read_document",
    "read_neighbourhood",
    "read_summary",
]
