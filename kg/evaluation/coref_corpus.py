"""Documents with gold event mentions and chains, annotated as ingestion would annotate them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np

from kg.annotate import Annotator
from kg.coref.events import MentionKey
from kg.coref.events.arrays import Array
from kg.errors import InputError
from kg.evaluation.dating import Keyed, date_in_graph
from kg.model import AnnotatedDocument, Annotations, Document, EventMention, stable_id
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
    items = by_key(labelled)
    labels = {
        (key, event.id): label
        for key, item in items.items()
        for event, label in zip(item.document.given.events, item.labels, strict=True)
    }
    documents = [(key, item.document) for key, item in items.items()]
    return Corpus(annotate_documents(documents, cache), labels)


def by_key(labelled: Sequence[LabelledDocument]) -> dict[str, LabelledDocument]:
    """Keep those that have mentions. The key is a hash, because file names tell the topic."""
    return {stable_id(i.labels[0].file, i.document.text): i for i in labelled if i.labels}


def annotate_documents(
    documents: Sequence[tuple[str, Document]], cache: Path | None
) -> list[AnnotatedDocument]:
    """Return each document as linking would get it, under its key."""
    # Raw text and gold mentions are annotated differently.
    files = {
        key: cache / f"{stable_id(key, len(d.given.events))}.dated" for key, d in documents if cache
    }
    done = {key: _read(file) for key, file in files.items() if file.is_file()}
    waiting = [(key, document) for key, document in documents if key not in done]
    if waiting:
        done.update((document.key, document) for document in date_in_graph(_annotated(waiting)))
    for key, file in files.items():
        if not file.is_file():
            with _explained(file):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(msgspec.msgpack.encode(done[key]))
    return [done[key] for key, _ in documents]


def _annotated(documents: Sequence[tuple[str, Document]]) -> Iterator[Keyed]:
    annotator = Annotator()
    with progress(f"Annotating {len(documents)} documents") as report:
        for number, (key, document) in enumerate(documents):
            report(number / len(documents))
            yield key, document, annotator.annotate(document)


def _read(file: Path) -> AnnotatedDocument:
    with _explained(file):
        return msgspec.msgpack.decode(file.read_bytes(), type=AnnotatedDocument)


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, msgspec.DecodeError) as error:
        problem = f"cannot hold annotations ({error}); empty it, or name another folder"
        raise InputError(str(file.parent), problem) from error
