"""The annotator: runs each layer that the document does not bring with it."""

import sys
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from kg.annotate.describe import describe_events
from kg.annotate.entities import find_entities
from kg.annotate.events.attributes import event_words, fill_attributes, make_events
from kg.annotate.layers import Layers
from kg.annotate.parse.language import NOT_ENGLISH, is_english
from kg.annotate.parse.parser import Parser
from kg.annotate.parse.words import ParsedSentence, WordIndex
from kg.annotate.times import find_times, normalise_times
from kg.annotate.tlinks import find_tlinks
from kg.model import Annotations, Document, Sentence, Token
from kg.runtime.threads import one_thread

if TYPE_CHECKING:
    from kg.annotate.encoder.layers import TrainedLayers


class Annotator:
    """Turns documents into annotations. Models load on first use; keep one for many documents.

    `weights` is a folder that `kg train annotator` wrote; without it, KG_ANNOTATOR names one, or
    else the package's own is used. `trained=False` is the baseline: spaCy and rules alone.
    """

    def __init__(self, *, trained: bool = True, weights: str | Path | None = None) -> None:
        self._trained = trained
        self._weights = weights

    def annotate(self, document: Document) -> Annotations:
        text, given = document.text, document.given
        layers = self.read(document)
        sentences, times = layers.sentences, layers.times
        entities = given.entities or find_entities(text, sentences, times)
        return Annotations(
            sentences=_sentences(document, sentences),
            tokens=tuple(Token(w.start, w.end, w.lemma, w.pos) for s in sentences for w in s.words),
            entities=entities,
            events=describe_events(
                text, sentences, layers.events, entities, times, layers.role_scores
            ),
            times=times,
            tlinks=layers.tlinks,
            warnings=given.warnings if is_english(text) else (*given.warnings, NOT_ENGLISH),
        )

    def read(self, document: Document) -> Layers:
        """Return the parse and the layers that come before entities and participants."""
        find = self._model.find if self._trained else _find_by_rules
        with one_thread():
            return find(document, self._parser.parse(document))

    @cached_property
    def _parser(self) -> Parser:
        _keep_torch_out_of_spacy()
        return Parser(names=not self._trained)

    @cached_property
    def _model(self) -> "TrainedLayers":
        from kg.annotate.encoder.layers import TrainedLayers

        return TrainedLayers(self._weights)


def _keep_torch_out_of_spacy() -> None:
    """spaCy imports torch wherever it is installed: 500 MB and seconds that we have no use for."""
    if "torch" not in sys.modules:
        sys.modules["torch"] = None  # type: ignore[assignment]
        try:
            import_module("thinc.compat")
        finally:
            del sys.modules["torch"]


def _find_by_rules(document: Document, sentences: list[ParsedSentence]) -> Layers:
    given, index = document.given, WordIndex(sentences)
    times = normalise_times(document, sentences, find_times(document.text, sentences))
    events = given.events or make_events(document.text, event_words(sentences))
    events = fill_attributes(index, events)
    return Layers(sentences, events, times, given.tlinks or find_tlinks(index, events, times))


def _sentences(document: Document, parsed: list[ParsedSentence]) -> tuple[Sentence, ...]:
    """Return the parsed sentences, and any given ones that hold no word."""
    by_start = {sentence.start: sentence for sentence in document.given.sentences}
    by_start.update({s.start: Sentence(s.start, s.end, s.kind) for s in parsed})
    return tuple(by_start.values())
