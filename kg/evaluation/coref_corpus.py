"""Documents with gold event mentions and chains, annotated as ingestion would annotate them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np

from kg.annotate import Annotator
from kg.coref.events import MentionKey
from kg.coref.events.arrays import Array
from kg.errors import InputError
from kg.model import (
    DOCUMENT_TIME,
    AnnotatedDocument,
    Annotations,
    Document,
    EventMention,
    Interval,
    stable_id,
)
from kg.readers import read_file
from kg.readers.corpora.cat import CatFile, Markable
from kg.runtime.progress import progress


@dataclass(frozen=True, slots=True)
class Label:
    file: str
    token: str
    """The t_id of the mention's first token."""
    chain: str
    topic: str
    """The file's folder. Training may group by it; no method sees it."""


@dataclass(frozen=True, slots=True)
class LabelledDocument:
    document: Document
    labels: tuple[Label, ...]
    """One for each of the document's given events."""


@dataclass(frozen=True, slots=True)
class Corpus:
    documents: Sequence[AnnotatedDocument]
    labels: Mapping[MentionKey, Label]
    """In the order of the documents and their events."""

    def chain_numbers(self) -> Array:
        return np.unique([label.chain for label in self.labels.values()], return_inverse=True)[1]


def labelled_document(
    path: Path, cat: CatFile, mentions: Iterable[Markable], chains: Mapping[str, str]
) -> LabelledDocument:
    """Keep the tokens, the sentences and the bare spans of the mentions; drop all other labels.

    `chains` gives the chain by m_id; a mention that it lacks stands alone.
    """
    (document,) = read_file(path)
    events, labels = [], []
    for number, mention in enumerate(sorted(mentions, key=cat.span), 1):
        start, end = cat.span(mention)
        events.append(EventMention(f"e{number}", start, end, cat.text[start:end]))
        chain = chains.get(mention.m_id, f"{path.name} mention {mention.m_id}")
        labels.append(Label(path.name, mention.token_ids[0], chain, path.parent.name))
    given = Annotations(document.given.sentences, document.given.tokens, events=tuple(events))
    return LabelledDocument(replace(document, given=given), tuple(labels))


def annotate_corpus(labelled: Sequence[LabelledDocument], cache: Path | None = None) -> Corpus:
    """Annotate the documents that have mentions, or read their annotations from `cache`."""
    annotator = Annotator()
    documents, labels = [], {}
    with progress(f"Annotating {len(labelled)} documents") as report:
        for done, item in enumerate(labelled):
            report(done / len(labelled))
            if item.labels:
                # A hash, because file names tell the topic.
                key = stable_id(item.labels[0].file, item.document.text)
                annotations = _annotations(annotator, item.document, cache and cache / key)
                documents.append(with_dates(key, item.document, annotations))
                for event, label in zip(item.document.given.events, item.labels, strict=True):
                    labels[key, event.id] = label
    return Corpus(documents, labels)


def _annotations(annotator: Annotator, document: Document, stored: Path | None) -> Annotations:
    if stored is None:
        return annotator.annotate(document)
    try:
        if not stored.is_file():
            stored.parent.mkdir(parents=True, exist_ok=True)
            stored.write_bytes(msgspec.msgpack.encode(annotator.annotate(document)))
        return msgspec.msgpack.decode(stored.read_bytes(), type=Annotations)
    except (OSError, msgspec.DecodeError) as error:
        problem = f"cannot hold annotations ({error}); empty it, or name another folder"
        raise InputError(str(stored.parent), problem) from error


def with_dates(key: str, document: Document, annotations: Annotations) -> AnnotatedDocument:
    """Date the events without a database, by a simple form of the graph's rules."""
    written = Interval.of(document.date) if document.date else None
    bounds = {time.id: time.bounds for time in annotations.times if time.bounds != Interval()}
    stated: dict[str, Interval] = {}
    for link in annotations.tlinks:
        event, time = link.source, link.target
        if link.type == "INCLUDES" or (link.type == "SIMULTANEOUS" and event in bounds):
            event, time = time, event
        elif link.type not in ("IS_INCLUDED", "SIMULTANEOUS", "DURING"):
            continue
        if time in bounds and event != DOCUMENT_TIME and event not in bounds:
            stated.setdefault(event, bounds[time])
    presumed = {
        event.id: written
        for event in annotations.events
        if written and event.id not in stated
        if event.clause == "main" and event.factuality == "happened"
    }
    return AnnotatedDocument(key, document.text, document.date, annotations, stated, presumed)
