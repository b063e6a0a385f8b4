"""Keeps text from documents from acting on a terminal, or breaking a file."""

import re

_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # Colours and cursor movements.
    r"|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c\n]*(?:\x07|\x1b\\|\x9c)"  # Titles, links, clipboard.
)
UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
    r"\ud800-\udfff\ufffe\uffff]"
)
"""Control characters but tab and newline, marks that reorder text, and what XML forbids."""


def plain(text: str) -> str:
    """Strip escape sequences, and control and bidirectional characters. Newlines and tabs stay."""
    return UNSAFE.sub("", _ESCAPE_SEQUENCE.sub("", re.sub(r"\r\n?|[\x0b\x0c]", "\n", text)))


def one_line(text: str) -> str:
    """As `plain`, with each run of white space as one space."""
    return re.sub(r"\s+", " ", plain(text))
