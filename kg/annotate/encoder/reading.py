"""One pass of the encoder over a document, and the questions that its heads answer about it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from kg.annotate.encoder.files import ENCODER_FILE, HEADS_FILE, TOKENIZER_FILE, damaged
from kg.annotate.encoder.heads import Floats, linear, load_arrays, pair_scores, softmax
from kg.annotate.encoder.labels import PAIR_HEADS, WORD_HEADS
from kg.annotate.encoder.pieces import Piecer, Window
from kg.annotate.encoder.states import WordStates
from kg.annotate.parse.words import ParsedSentence, Word

_CHUNK = 2048
Item = TypeVar("Item")


def chunks(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """Cut work into parts whose arrays stay small, however long the document."""
    return (items[start : start + _CHUNK] for start in range(0, len(items), _CHUNK))


class Reading(WordStates):
    def __init__(self, words: list[Word], heads: Mapping[str, Floats]) -> None:
        super().__init__(words, heads["time.weight"].shape[1])
        self._heads = heads

    def label(self, head: str, words: Sequence[Word]) -> Floats:
        """Return probabilities of shape (words, the head's labels)."""
        parts = [softmax(linear(self._heads, head, self.states(part))) for part in chunks(words)]
        return np.concatenate([np.zeros((0, len(WORD_HEADS[head])), np.float32), *parts])

    def label_pairs(self, head: str, pairs: Sequence[tuple[Word, Word]]) -> Floats:
        """Return probabilities of shape (pairs, the head's labels)."""
        parts = [self._label_pairs(head, part) for part in chunks(pairs)]
        return np.concatenate([np.zeros((0, len(PAIR_HEADS[head])), np.float32), *parts])

    def _label_pairs(self, head: str, pairs: Sequence[tuple[Word, Word]]) -> Floats:
        sources, targets = (self._find(words) for words in zip(*pairs, strict=True))
        projections = (
            self._project(f"{head}.source", sources),
            self._project(f"{head}.target", targets),
        )
        return softmax(pair_scores(self._heads, head, *projections, targets - sources))

    def _project(self, layer: str, rows: NDArray[np.intp]) -> Floats:
        distinct, places = np.unique(rows, return_inverse=True)
        return linear(self._heads, layer, self._states(distinct))[places]


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._heads = load_arrays(folder / HEADS_FILE)
        self.piecer = Piecer(folder / TOKENIZER_FILE)
        self._session = open_session(folder / ENCODER_FILE)

    def read(self, sentences: Sequence[ParsedSentence]) -> Reading:
        reading = Reading([word for s in sentences for word in s.words], self._heads)
        row = 0
        # One sentence a run: int8 activations share a scale, so batch mates would alter them.
        for sentence in sentences:
            for window in self.piecer.windows([word.text for word in sentence.words]):
                reading.store(row, self._run(window))
                row += len(window.firsts)
        return reading

    def _run(self, window: Window) -> Floats:
        inputs = np.array([[window.pieces], [window.cases], [range(len(window.pieces))]], np.int64)
        feed = dict(zip(("pieces", "cases", "places"), inputs, strict=True))
        states: Floats = self._session.run(None, feed)[0][0, window.firsts]
        return states


def open_session(path: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    try:
        # The fused SkipLayerNormalization takes three times as long as its two parts.
        return onnxruntime.InferenceSession(
            path, options, ["CPUExecutionProvider"], disabled_optimizers={"SkipLayerNormFusion"}
        )
    except Exception as error:  # ONNX Runtime's errors have no base class of their own.
        raise damaged(path) from error
