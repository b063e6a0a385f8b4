"""Finds who speaks in a document whose file does not say: by its wording and its layout."""

from kg.model import Document
from kg.readers.messages.printed import as_printed_mail
from kg.readers.speech.statements import as_letter, as_statement
from kg.readers.speech.transcripts import as_transcript


def with_voices(document: Document) -> Document:
    if document.turns or document.quoted_in or document.given.sentences:
        return document
    readings = (
        read(document) for read in (as_printed_mail, as_transcript, as_statement, as_letter)
    )
    return next(filter(None, readings), document)
