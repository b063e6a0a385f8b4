"""The whole timeline, with its text exactly as the documents have it."""

import json
from dataclasses import fields, is_dataclass
from datetime import date
from typing import Any

from kg.export.safe_text import UNSAFE
from kg.model import Event, Timeline


def as_json(timeline: Timeline) -> dict[str, Any]:
    """Return the timeline as dictionaries, lists, strings and numbers."""
    content: dict[str, Any] = _simple(timeline)
    return content | {"exported": date.today().isoformat()}


def render(timeline: Timeline) -> bytes:
    return dump(as_json(timeline))


def dump(content: object) -> bytes:
    """Write JSON that is readable, and harmless on a terminal."""
    text = json.dumps(content, ensure_ascii=False, indent=2)
    return (UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n").encode()


def _simple(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_simple(item) for item in value]
    if isinstance(value, date):
        return value.isoformat()
    if not is_dataclass(value):
        return value
    content = {field.name: _simple(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Event):
        content |= {
            "when": value.when,
            "marks": list(value.marks),
            "according_to": value.according_to,
        }
    return content
