"""Plain text, kept word for word; only line breaks inside a paragraph go."""

import re
from dataclasses import replace

from kg.readers.documents import checked_length, make_document
from kg.readers.note_marks import without_note_marks
from kg.readers.source import Results, Source
from kg.readers.speech.numbered import is_numbered, numbered_document
from kg.readers.wrapping import unwrap


def read(source: Source) -> Results:
    if is_numbered(text := checked_length(source, source.text())):
        yield numbered_document(source, text)
        return
    text = without_note_marks(unwrap(text))
    # Programs that turn print into text mark each new page with a form feed.
    breaks = [match.end() for match in re.finditer("\f", text.rstrip())]
    document = make_document(source, text.replace("\f", "\n"))
    yield replace(document, pages=(0, *breaks)) if breaks else document
