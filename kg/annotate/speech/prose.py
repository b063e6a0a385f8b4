"""Hides from the parser what is not prose."""

from dataclasses import replace

from kg.model import Document


def only_prose(document: Document) -> Document:
    """Return the document with blank lines for its headings and boilerplate. Offsets hold."""
    hidden = sorted([*((turn.start, turn.body) for turn in document.turns), *document.boilerplate])
    if not hidden:
        return document
    parts: list[str] = []
    done = 0
    for start, end in hidden:
        if end > (start := max(start, done)):
            parts += document.text[done:start], "\n" * (end - start)
            done = end
    return replace(document, text="".join(parts) + document.text[done:])
