"""What annotation costs, in plain spaCy passes over the same text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from time import process_time

from kg.annotate import Annotator
from kg.model import Annotations, Document
from kg.runtime.language_model import language_model_path


@dataclass(frozen=True, slots=True)
class Speed:
    words: int
    annotator_seconds: float
    spacy_seconds: float

    @property
    def passes(self) -> float:
        return self.annotator_seconds / self.spacy_seconds


def measure_speed(documents: Sequence[Document], annotator: Annotator | None = None) -> Speed:
    """Compare CPU time from raw text, with the models loaded.

    The two take turns on each document, so that a busy machine slows both alike.
    """
    import spacy

    nlp, annotate = spacy.load(language_model_path()), (annotator or Annotator()).annotate
    raw = [replace(document, given=Annotations()) for document in documents]

    def parse(document: Document) -> None:
        nlp(document.text)

    for document in raw[:1]:
        annotate(document)
        parse(document)
    turns = [(_seconds(annotate, document), _seconds(parse, document)) for document in raw]
    words = sum(len(document.text.split()) for document in raw)
    return Speed(words, sum(ours for ours, _ in turns), sum(plain for _, plain in turns))


def _seconds(work: Callable[[Document], object], document: Document) -> float:
    start = process_time()
    work(document)
    return process_time() - start
