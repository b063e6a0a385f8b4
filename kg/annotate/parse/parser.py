"""Runs spaCy over a document, a bounded amount at a time, and keeps the original offsets."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from sys import intern
from typing import TYPE_CHECKING

from kg.annotate.parse import layout
from kg.annotate.parse.asides import with_asides_back, with_asides_last
from kg.annotate.parse.boundaries import sentence_starts
from kg.annotate.parse.casing import sentence_case
from kg.annotate.parse.citations import citation_spans
from kg.annotate.parse.layout import Span
from kg.annotate.parse.repairs import repair, split_full_stop
from kg.annotate.parse.words import ParsedSentence, Word
from kg.model import Document

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

_BATCH_CHARACTERS = 20_000
_WARMING_CHARACTERS = 200_000
"""A memory zone keeps spaCy's vocabulary from growing, but also its tokeniser's cache empty."""
_INVISIBLE = "\u00ad\u200c\u200d\u2060"
_RUN = re.compile(r"[^\s\x00-\x1f\u200b\ufeff]{1,200}")
_GLUED = re.compile(
    r'[a-z]:(?=["“][A-Za-z])|[a-z][,.?]["”](?=["“]?[A-Za-z])|[a-z]{2}\.(?=\d{1,3}[A-Z][a-z])'
    r"|(?<=[a-z]{2}\.)\d{1,3}(?=[A-Z][a-z])|(?<=\s)the(?=[A-Z][a-z]{2})"
)
"""What a space should follow, where text taken from a page has lost it: "the Act.29This law"."""
_PLAIN = str.maketrans("“”„‘’‑‐", '"""\'\'--')
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(slots=True)
class _Block:
    """A stretch of text that is parsed on its own."""

    span: Span
    is_sentence: bool = False
    is_headline: bool = False
    citations: list[Span] = field(default_factory=list)


class Parser:
    """Tokens, sentences, tags, dependencies and names. The model loads on first use."""

    def __init__(self, names: bool = True) -> None:
        """Without `names` it leaves `Word.entity` empty, and takes half the time."""
        self._unused = ["senter"] if names else ["senter", "ner"]
        self._characters_read = 0

    @cached_property
    def _nlp(self) -> Language:
        from kg.annotate.parse.spacy_model import load_spacy

        return load_spacy(self._unused)

    def parse(self, document: Document) -> list[ParsedSentence]:
        """Return the sentences, within any boundaries that the document's file gives."""
        tokens = [(token.start, token.end) for token in document.given.tokens]
        sentences: list[ParsedSentence] = []
        for batch in _batches(_blocks(document)):
            self._characters_read += batch[-1].span[1] - batch[0].span[0]
            is_warming = self._characters_read <= _WARMING_CHARACTERS
            with nullcontext() if is_warming else self._nlp.memory_zone():
                prepared = [self._prepare(document, block, tokens) for block in batch]
                docs = self._nlp.pipe(doc for doc, _ in prepared)
                for block, doc, (_, spans) in zip(batch, docs, prepared, strict=True):
                    sentences.extend(_sentences(document.text, block, doc, spans))
        return sentences

    def _prepare(
        self, document: Document, block: _Block, given: list[Span]
    ) -> tuple[Doc, list[Span]]:
        """Return the block's tokens, clean of layout, and where each stands in the text."""
        from spacy.tokens import Doc

        text, (start, end) = document.text, block.span
        block.citations = citation_spans(text, start, end)
        body = text[end : end + layout.LONGEST_BLOCK] if block.is_headline else ""
        spans = given[bisect_left(given, (start, 0)) : bisect_left(given, (end, 0))]
        spans = [span for span in spans if text[slice(*span)].strip()]
        if spans:
            words = [_plain(text[slice(*span)]) for span in spans]
            if block.is_headline:
                words = sentence_case("\0".join(words), body).split("\0", len(words) - 1)
            spaces = [text[last : last + 1].isspace() for _, last in spans]
            doc = Doc(self._nlp.vocab, words=words, spaces=spaces)
        else:
            clean, offsets = _without_layout(text, start, end)
            doc = self._nlp.make_doc(sentence_case(clean, body) if block.is_headline else clean)
            spans = [(offsets[t.idx], offsets[t.idx + len(t) - 1] + 1) for t in doc]
        if block.is_sentence or block.is_headline:
            for token in doc:
                token.is_sent_start = token.i == 0
        else:
            for token, starts in zip(
                doc, sentence_starts(text, spans, block.citations), strict=True
            ):
                token.is_sent_start = starts
            if block.citations:
                return with_asides_last(doc, spans, block.citations)
        return doc, spans


def _blocks(document: Document) -> list[_Block]:
    text, given = document.text, document.given.sentences
    if given:
        blocks = [
            _Block(span, is_sentence=True, is_headline=sentence.kind == "headline")
            for sentence in given
            for span in layout.limited(text, sentence.start, sentence.end)
        ]
    else:
        blocks = [_Block(span) for span in layout.blocks(text, document.title)]
    opening = [block for block in blocks[:8] if not layout.is_dateline(text[slice(*block.span)])]
    if len(opening) > 1 and layout.is_headline(text[slice(*opening[0].span)], document.title):
        opening[0].is_headline = not document.turn_at(opening[0].span[0])
    return blocks


def _batches(blocks: Iterable[_Block]) -> Iterator[list[_Block]]:
    batch: list[_Block] = []
    for block in blocks:
        if batch and block.span[1] - batch[0].span[0] > _BATCH_CHARACTERS:
            yield batch
            batch = []
        batch.append(block)
    if batch:
        yield batch


def _plain(text: str) -> str:
    return text if text.isascii() else _SURROGATE.sub("?", text.translate(_PLAIN))


def _without_layout(text: str, start: int, end: int) -> tuple[str, list[int]]:
    """Return the span with single spaces, and the original offset of each character."""
    runs: list[str] = []
    offsets: list[int] = []
    cuts = pairwise([start, *(glued.end() for glued in _GLUED.finditer(text, start, end)), end])
    for match in (match for cut in cuts for match in _RUN.finditer(text, *cut)):
        run = match.group()
        kept: Sequence[int] = range(*match.span())
        if not run.isascii():
            kept = [offset for offset in kept if text[offset] not in _INVISIBLE]
            run = "".join(text[offset] for offset in kept)
        if run:
            runs.append(run)
            offsets.extend((*kept, match.end()))
    return _plain(" ".join(runs)), offsets


def _sentences(text: str, block: _Block, doc: Doc, spans: list[Span]) -> Iterator[ParsedSentence]:
    if not len(doc):
        return
    is_one = block.is_sentence or block.is_headline
    parts = [_words(list(part), spans) for part in ([doc[:]] if is_one else doc.sents)]
    for words in parts:
        for word in words if block.citations else ():
            word.is_cited = any(start <= word.start < end for start, end in block.citations)
        repair(words)
    for words in with_asides_back(parts):
        if not block.is_sentence:
            split_full_stop(words)
        start, end = block.span if block.is_sentence else (words[0].start, words[-1].end)
        sentence = ParsedSentence(start, end, words)
        if block.is_headline:
            sentence.kind = "headline"
        elif layout.is_dateline(text[start:end]):
            sentence.kind = "dateline"
        yield sentence


def _words(tokens: list[Token], spans: list[Span]) -> list[Word]:
    words = [
        Word(
            index,
            *spans[token.i],
            text=intern(token.text),
            lower=intern(token.lower_),
            lemma=intern(token.lemma_.lower()),
            pos=intern(token.pos_),
            tag=intern(token.tag_),
            dep=intern(token.dep_),
            entity=intern(token.ent_type_),
            opens_entity=token.ent_iob_ == "B",
        )
        for index, token in enumerate(tokens)
    ]
    heads = [token.head.i - tokens[0].i for token in tokens]
    roots = [i for i, head in enumerate(heads) if head == i or not 0 <= head < len(words)]
    for word, head in zip(words, heads, strict=True):
        if word.index == roots[0]:
            continue
        if word.index in roots:  # A given sentence can hold what the parser takes for two.
            head, word.dep = roots[0], "parataxis"
        word.head = words[head]
        word.head.children.append(word)
    return words
