"""Names, times, events, roles and links, all from one pass of the encoder."""

from pathlib import Path

from kg.annotate.encoder.events import choose_events, label_events
from kg.annotate.encoder.files import weights_folder
from kg.annotate.encoder.links import Linker
from kg.annotate.encoder.reading import Encoder
from kg.annotate.encoder.roles import score_roles
from kg.annotate.encoder.spans import mark_names, propose_times
from kg.annotate.events.attributes import fill_attributes, make_events
from kg.annotate.layers import Layers
from kg.annotate.parse.words import ParsedSentence, WordIndex
from kg.annotate.times import normalise_times, reconcile_times
from kg.model import Document


class TrainedLayers:
    def __init__(self, weights: str | Path | None) -> None:
        folder = weights_folder(weights)
        self._encoder = Encoder(folder)
        self._linker = Linker(folder)

    def find(self, document: Document, sentences: list[ParsedSentence]) -> Layers:
        text, given, index = document.text, document.given, WordIndex(sentences)
        reading = self._encoder.read(sentences)
        mark_names(reading)
        spans = [] if given.times else reconcile_times(text, sentences, propose_times(reading))
        times = normalise_times(document, sentences, spans)
        events = given.events or make_events(text, choose_events(reading, sentences))
        events = fill_attributes(index, label_events(reading, index, events))
        tlinks = given.tlinks or self._linker.link(reading, index, events, times)
        return Layers(sentences, events, times, tlinks, score_roles(reading, index, events))
