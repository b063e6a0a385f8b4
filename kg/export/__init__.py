"""A Timeline as a file or a Python object. docs/formats.md describes each format."""

from importlib import import_module
from typing import NamedTuple

from kg.errors import UsageError
from kg.export.objects import notebook_html, to_dataframe, to_networkx, to_subgraph
from kg.export.timeline_json import as_json
from kg.model import Timeline

__all__ = [
    "FORMATS",
    "Format",
    "as_json",
    "notebook_html",
    "render",
    "to_dataframe",
    "to_networkx",
    "to_subgraph",
]

_OFFICE = "application/vnd.openxmlformats-officedocument"


class Format(NamedTuple):
    suffix: str
    media_type: str

    @property
    def binary(self) -> bool:
        """Whether it is unfit for a terminal."""
        return self.media_type.startswith(_OFFICE)


FORMATS = {
    "json": Format(".json", "application/json"),
    "csv": Format(".csv", "text/csv; charset=utf-8"),
    "xlsx": Format(".xlsx", f"{_OFFICE}.spreadsheetml.sheet"),
    "markdown": Format(".md", "text/markdown; charset=utf-8"),
    "docx": Format(".docx", f"{_OFFICE}.wordprocessingml.document"),
    "html": Format(".html", "text/html; charset=utf-8"),
    "timelinejs": Format(".json", "application/json"),
    "semeval": Format(".txt", "text/plain; charset=utf-8"),
}


def render(timeline: Timeline, format: str) -> bytes:
    """Return the file. Each format has a module of its own, imported only when it is asked for."""
    if format not in FORMATS:
        raise UsageError(f"{format!r} is not a format; choose from {', '.join(FORMATS)}")
    module = "timeline_json" if format == "json" else format
    content: bytes = import_module(f"kg.export.{module}").render(timeline)
    return content
