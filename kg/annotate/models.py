"""The trained models, loaded from one folder of weights."""

from pathlib import Path

from kg.annotate.encoder.files import weights_folder
from kg.annotate.encoder.links import Linker
from kg.annotate.encoder.reading import Encoder


class Models:
    def __init__(self, weights: str | Path | None) -> None:
        folder = weights_folder(weights)
        self.encoder = Encoder(folder)
        self.linker = Linker(folder)
