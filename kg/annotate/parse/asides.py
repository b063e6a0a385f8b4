"""Takes the citations out of a sentence while it is parsed, since they derail the parser."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from kg.annotate.parse.layout import Span
from kg.annotate.parse.repairs.tree import attach
from kg.annotate.parse.words import Word

if TYPE_CHECKING:
    from spacy.tokens import Doc


def with_asides_last(doc: Doc, spans: list[Span], citations: list[Span]) -> tuple[Doc, list[Span]]:
    """Move each citation within a sentence to the end of the block, as a sentence of its own."""
    from spacy.tokens import Doc

    is_aside = _asides(doc, spans, citations)
    if not any(is_aside):
        return doc, spans
    order = sorted(range(len(doc)), key=is_aside.__getitem__)
    words = [doc[place].text for place in order]
    spaces = [bool(doc[place].whitespace_) for place in order]
    moved = Doc(doc.vocab, words=words, spaces=spaces)
    for token, place in zip(moved, order, strict=True):
        opens_aside = is_aside[place] and not is_aside[place - 1]
        token.is_sent_start = opens_aside if is_aside[place] else doc[place].is_sent_start
    return moved, [spans[place] for place in order]


def with_asides_back(parts: Sequence[list[Word]]) -> list[list[Word]]:
    """Return the sentences, each citation hanging on the word before it."""
    sentences: list[list[Word]] = []
    for part in parts:
        if not sentences or part[0].start >= sentences[-1][-1].end:
            sentences.append(part)
            continue
        host = next(words for words in reversed(sentences) if words[0].start < part[0].start)
        before = [word for word in host if word.start < part[0].start]
        host[len(before) : len(before)] = part
        for index, word in enumerate(host):
            word.index = index
        head = next((w for w in reversed(before) if w.pos != "PUNCT"), before[-1])
        attach(next(word for word in part if word.head is None), head, "dep")
    return sentences


def _asides(doc: Doc, spans: list[Span], citations: list[Span]) -> list[bool]:
    """Mark each citation that brackets or a comma set off, with those marks."""
    is_aside = [False] * len(doc)
    offsets = {offset for citation in citations for offset in range(*citation)}
    for cited, group in groupby(range(len(doc)), key=lambda place: spans[place][0] in offsets):
        run = list(group)
        first, end = run[0], run[-1] + 1
        if not cited or first < 2 or end + 1 > len(doc):
            continue
        before = doc[first - 2].text + doc[first - 1].text
        if before.endswith("(") and doc[end].text == ")":
            first, end = first - 1, end + 1
        elif before.endswith(","):
            first -= 1
        elif not before.endswith(',"'):
            continue
        if end < len(doc) and doc[first].is_sent_start is doc[end].is_sent_start is False:
            is_aside[first:end] = [True] * (end - first)
    return is_aside
