"""Finds words again by their quote, however the text around it has changed or is spaced."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from operator import attrgetter

from kg.model import Annotations

Span = tuple[int, int]


class Reading:
    """A text, and what an annotator found in it."""

    def __init__(self, text: str, annotations: Annotations) -> None:
        self.text = text
        self.annotations = annotations
        self._occurrences = cache(lambda letters: list(self._search(letters)))

    def find(self, quote: str, within: Span, near: int) -> Span | None:
        """Return where a part of a quote stands. Of equal quotes, the one `near` an offset."""
        before = len("".join(quote[: within[0]].split()))
        words = len("".join(quote[within[0] : within[1]].split()))
        if not words:
            return None
        offsets = self._offsets

        def unlikeliness(found: int) -> tuple[bool, bool, int]:
            distance = abs(offsets[found + before] - near)
            return distance > 0, offsets[found] not in self._sentence_starts, distance

        best = min(self._occurrences("".join(quote.split())), key=unlikeliness, default=None)
        if best is None:
            return None
        return offsets[best + before], offsets[best + before + words - 1] + 1

    def find_from(self, earlier: "Reading", start: int, end: int) -> Span | None:
        """Return where some words of an earlier reading now stand."""
        if earlier.text == self.text:
            return start, end
        sentences = earlier.annotations.sentences
        sentence = sentences[max(bisect_right(sentences, start, key=attrgetter("start")) - 1, 0)]
        first, last = min(sentence.start, start), max(sentence.end, end)
        return self.find(earlier.text[first:last], (start - first, end - first), near=start)

    def _search(self, letters: str) -> Iterator[int]:
        found = -1
        while (found := self._letters.find(letters, found + 1)) >= 0:
            yield found

    @cached_property
    def _letters(self) -> str:
        return "".join(self.text.split())

    @cached_property
    def _offsets(self) -> list[int]:
        return [offset for offset, letter in enumerate(self.text) if not letter.isspace()]

    @cached_property
    def _sentence_starts(self) -> set[int]:
        return {sentence.start for sentence in self.annotations.sentences}
