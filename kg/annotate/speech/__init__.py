"""The stages for documents in which people speak in turn: mail, chat and testimony."""

from kg.annotate.speech.prose import only_prose
from kg.annotate.speech.sendings import with_headings
from kg.annotate.speech.speakers import join_speakers

__all__ = ["join_speakers", "only_prose", "with_headings"]
