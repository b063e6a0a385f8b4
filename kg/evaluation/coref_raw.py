"""A corpus as users would run it: the annotator finds the mentions in each whole article."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kg.evaluation.coref_corpus import Corpus, Label, LabelledDocument, annotate_documents, by_key
from kg.model import EventMention


def annotate_raw(labelled: Sequence[LabelledDocument], cache: Path | None = None) -> Corpus:
    """Label the found mentions of the labelled sentences, and add those that were missed."""
    items = by_key(labelled)
    bare = [
        (key, replace(item.document, given=replace(item.document.given, events=())))
        for key, item in items.items()
    ]
    documents = annotate_documents(bare, cache)
    labels = {
        (document.key, id): label
        for document in documents
        for id, label in _aligned(items[document.key], document.annotations.events)
    }
    return Corpus(documents, labels)


def _aligned(item: LabelledDocument, found: Sequence[EventMention]) -> Iterator[tuple[str, Label]]:
    """A found mention matches the first gold one that it overlaps; with none, it stands alone."""
    given = item.document.given
    marked = [s for s in given.sentences if any(s.start <= e.start < s.end for e in given.events)]
    unmatched = [event for event in found if any(s.start <= event.start < s.end for s in marked)]
    for gold, label in zip(given.events, item.labels, strict=True):
        match = next((e for e in unmatched if e.start < gold.end and gold.start < e.end), None)
        if match:
            unmatched.remove(match)
        yield match.id if match else f"missed {gold.id}", label
    first = item.labels[0]
    for event in unmatched:
        yield event.id, replace(first, token="", chain=f"{first.file} found {event.id}")
