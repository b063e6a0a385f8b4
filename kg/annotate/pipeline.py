"""The annotator: a list of stages that run one way, each on the results of those before it.

A layer that the document brings with it is kept. Without the encoder's reading, a stage falls
back on its rules: that is the baseline.
"""

import sys
from functools import cached_property
from importlib import import_module
from pathlib import Path

from kg.annotate.anchoring import anchor_events, one_for_each_date
from kg.annotate.anchoring.model import Ranker, Sequencer
from kg.annotate.encoder.events import choose_events, label_events
from kg.annotate.encoder.files import weights_folder
from kg.annotate.encoder.reading import Reading
from kg.annotate.encoder.spans import mark_names, propose_times
from kg.annotate.entities.finder import find_entities
from kg.annotate.events.attributes import event_words, fill_attributes, make_events
from kg.annotate.facts import FactModel, tell_events
from kg.annotate.layers import Layers
from kg.annotate.models import Models
from kg.annotate.parse.language import NOT_ENGLISH, is_english
from kg.annotate.parse.parser import Parser
from kg.annotate.parse.words import ParsedSentence, WordIndex
from kg.annotate.roles.participants import find_participants
from kg.annotate.speech import join_speakers, only_prose, with_headings
from kg.annotate.times import find_times, normalise_times, reconcile_times
from kg.annotate.tlinks import find_tlinks
from kg.model import Annotations, Document, EventMention, Sentence, TimeMention, TLink, Token
from kg.runtime.threads import one_thread


class Annotator:
    """Turns documents into annotations. Models load on first use; keep one for many documents.

    `weights` is a folder that `kg train annotator` wrote; without it, KG_ANNOTATOR names one, or
    else the package's own is used. `trained=False` is the baseline: spaCy and rules alone.
    """

    def __init__(self, *, trained: bool = True, weights: str | Path | None = None) -> None:
        self._trained = trained
        self._weights = weights

    def annotate(self, document: Document) -> Annotations:
        prose = only_prose(document)
        text, given = prose.text, document.given
        with one_thread():
            layers = anchor_events(prose, self.read(prose), self._anchoring)
            sentences, reading, times = layers.sentences, layers.reading, layers.times
            context = self._models.read_context(sentences, reading) if reading else None
            entities = given.entities or find_entities(text, layers, context)
            entities = join_speakers(document, sentences, entities)
            events = find_participants(text, layers, entities, context)
            events = tell_events(document, layers, events, entities, self._facts)
        annotations = Annotations(
            sentences=_sentences(document, sentences),
            tokens=tuple(Token(w.start, w.end, w.lemma, w.pos) for s in sentences for w in s.words),
            entities=entities,
            events=events,
            times=times,
            tlinks=layers.tlinks,
            warnings=given.warnings if is_english(text) else (*given.warnings, NOT_ENGLISH),
            anchors=layers.anchors,
            is_news=layers.is_news,
            story=layers.story,
        )
        if not (given.events or given.tlinks):
            annotations = one_for_each_date(annotations)
        return with_headings(document, annotations)

    def read(self, document: Document) -> Layers:
        """Return the parse and the layers that come before entities and participants."""
        with one_thread():
            sentences = self._parser.parse(document)
            reading = self._encode(sentences)
            times = _times(document, sentences, reading)
            events = _events(document, sentences, reading)
            tlinks = document.given.tlinks or self._tlinks(sentences, reading, events, times)
        return Layers(sentences, reading, events, times, tlinks)

    def _encode(self, sentences: list[ParsedSentence]) -> Reading | None:
        if not self._trained:
            return None
        reading = self._models.encoder.read(sentences)
        mark_names(reading)
        return reading

    def _tlinks(
        self,
        sentences: list[ParsedSentence],
        reading: Reading | None,
        events: tuple[EventMention, ...],
        times: tuple[TimeMention, ...],
    ) -> tuple[TLink, ...]:
        index = WordIndex(sentences)
        if reading is None:
            return find_tlinks(index, events, times)
        return self._models.linker.link(reading, index, events, times)

    @cached_property
    def _anchoring(self) -> tuple[Ranker, Sequencer] | None:
        if not self._trained:
            return None
        folder = weights_folder(self._weights)
        return Ranker(folder), Sequencer(folder)

    @cached_property
    def _parser(self) -> Parser:
        _keep_torch_out_of_spacy()
        return Parser(names=not self._trained)

    @cached_property
    def _facts(self) -> FactModel:
        return FactModel(weights_folder(self._weights) if self._trained else None)

    @cached_property
    def _models(self) -> Models:
        return Models(self._weights)


def _times(
    document: Document, sentences: list[ParsedSentence], reading: Reading | None
) -> tuple[TimeMention, ...]:
    if document.given.times:
        spans = []
    elif reading is None:
        spans = find_times(document.text, sentences)
    else:
        spans = reconcile_times(document.text, sentences, propose_times(reading))
    return normalise_times(document, sentences, spans)


def _events(
    document: Document, sentences: list[ParsedSentence], reading: Reading | None
) -> tuple[EventMention, ...]:
    index = WordIndex(sentences)
    events = document.given.events or make_events(
        document.text, choose_events(reading, sentences) if reading else event_words(sentences)
    )
    return fill_attributes(index, label_events(reading, index, events) if reading else events)


def _keep_torch_out_of_spacy() -> None:
    """spaCy imports torch wherever it is installed: 500 MB and seconds that we have no use for."""
    if "torch" not in sys.modules:
        sys.modules["torch"] = None  # type: ignore[assignment]
        try:
            import_module("thinc.compat")
        finally:
            del sys.modules["torch"]


def _sentences(document: Document, parsed: list[ParsedSentence]) -> tuple[Sentence, ...]:
    """Return the parsed sentences, and any given ones that hold no word."""
    by_start = {sentence.start: sentence for sentence in document.given.sentences}
    by_start.update({s.start: Sentence(s.start, s.end, s.kind) for s in parsed})
    return tuple(by_start.values())
