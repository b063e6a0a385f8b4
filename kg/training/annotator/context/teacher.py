"""A large spaCy pipeline labels names, for the small tagger to learn from."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import spacy
import torch
from spacy.tokens import Doc

from kg.annotate.context.inputs import WINDOW, windows
from kg.annotate.entities.types import TYPE_OF_LABEL
from kg.annotate.parse.words import ParsedSentence
from kg.errors import SetupError
from kg.evaluation.parties.sample import Span

_UNUSED = ("tagger", "parser", "attribute_ruler", "lemmatizer", "senter")


class Teacher:
    def __init__(self, name: str) -> None:
        # spaCy's transformers are marked for TorchScript, which newer releases of torch lack.
        vars(torch.jit).setdefault("script", lambda definition: definition)
        try:
            self._nlp = spacy.load(name, exclude=_UNUSED)
        except (OSError, ValueError) as error:
            raise SetupError(
                f"cannot load the teacher {name}; run `python -m spacy download en_core_web_trf`, "
                "or give --teacher another spaCy pipeline"
            ) from error
        transformer: Any = self._nlp.pipeline[0][1]
        for layer in transformer.model.walk():
            if "stride" in layer.attrs:  # Our windows end with a sentence, so need no overlap.
                layer.attrs["stride"] = layer.attrs["window"] = 2 * WINDOW
            for shim in layer.shims:
                _halve(shim._model)

    def names(self, sentences: Sequence[ParsedSentence]) -> Iterator[tuple[Span, tuple[str, ...]]]:
        for words in windows(sentences):
            spaces = [one.end < other.start for one, other in pairwise(words)]
            doc = Doc(self._nlp.vocab, [word.text for word in words], [*spaces, False])
            with torch.autocast("cpu", torch.bfloat16):
                doc = self._nlp(doc)
            for name in doc.ents:
                start = name.start + (name[0].lower_ == "the")
                end = name.end - (name[-1].text in ("'s", "'"))
                if start < end and name.label_ in TYPE_OF_LABEL:
                    yield (words[start].start, words[end - 1].end), (TYPE_OF_LABEL[name.label_],)


def _halve(network: torch.nn.Module) -> None:
    """Spare autocast the conversion of every weight for every window."""
    for part in network.modules():
        if isinstance(part, torch.nn.Linear):
            part.bfloat16()
