"""The trained models, loaded from one folder of weights."""

from collections.abc import Sequence
from pathlib import Path

from kg.annotate.context.reading import Context, ContextEncoder
from kg.annotate.encoder.files import CONTEXT_FILE, SHIPPED, weights_folder
from kg.annotate.encoder.links import Linker
from kg.annotate.encoder.reading import Encoder, Reading
from kg.annotate.parse.words import ParsedSentence


class Models:
    def __init__(self, weights: str | Path | None) -> None:
        folder = weights_folder(weights)
        self.encoder = Encoder(folder)
        self.linker = Linker(folder)
        # Context layers fit only the encoder that they were trained over.
        has_context = (folder / CONTEXT_FILE).is_file()
        self._below = self.encoder if has_context else Encoder(SHIPPED)
        self._context = ContextEncoder(folder if has_context else SHIPPED, self._below.piecer)

    def read_context(self, sentences: Sequence[ParsedSentence], reading: Reading) -> Context:
        below = reading if self._below is self.encoder else self._below.read(sentences)
        return self._context.read(sentences, below)
