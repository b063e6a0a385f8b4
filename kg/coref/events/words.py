"""The words of a document, by character offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from kg.coref.events.method import MentionKey
from kg.model import AnnotatedDocument, EntityMention, EventMention, Sentence, TimeMention

Span = EventMention | EntityMention | TimeMention | Sentence


class Words:
    def __init__(self, document: AnnotatedDocument) -> None:
        tokens = document.annotations.tokens
        self.texts = [document.text[token.start : token.end] for token in tokens]
        self.lemmas = [
            (t.lemma or text).lower() for t, text in zip(tokens, self.texts, strict=True)
        ]
        self.tags = [token.pos for token in tokens]
        self._starts = [token.start for token in tokens]
        self._ends = [token.end for token in tokens]
        self._sentence_starts = [sentence.start for sentence in document.annotations.sentences]

    def of(self, span: Span) -> range:
        """Return the places of the tokens that overlap the span."""
        return range(bisect_right(self._ends, span.start), bisect_left(self._starts, span.end))

    def sentence_number(self, span: Span) -> int:
        return max(bisect_right(self._sentence_starts, span.start) - 1, 0)


def head_lemma(event: EventMention) -> str:
    return event.lemma or event.text.lower()


def in_order(documents: Sequence[AnnotatedDocument]) -> list[AnnotatedDocument]:
    """Sort documents, so that the order in which they came cannot matter."""
    return sorted(documents, key=lambda document: document.key)


def mention_keys(documents: Sequence[AnnotatedDocument]) -> list[MentionKey]:
    return [(d.key, event.id) for d in documents for event in d.annotations.events]
