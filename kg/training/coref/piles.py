"""Pairs of mentions from piles such as users bring, where the same people do the same things again.

Some are model-labelled in `pairs.tsv`. For others, stated dates give the label for nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from kg.coref.events import MentionKey
from kg.coref.events.default import dates
from kg.coref.events.default.parties import share_a_name
from kg.coref.events.default.profile import Pair
from kg.coref.events.default.rules import mean_the_same
from kg.evaluation.coref_corpus import annotate_documents
from kg.model import AnnotatedDocument, Document
from kg.readers import read_file
from kg.runtime.progress import announce

_LABELS = Path(__file__).with_name("pairs.tsv")


@dataclass(frozen=True, slots=True)
class Piles:
    documents: Sequence[AnnotatedDocument]
    labels: Mapping[frozenset[MentionKey], bool]


def read_piles(corpora: Path, cache: Path | None) -> Piles:
    """Annotate the documents that the labels name, as far as the folder has them."""
    rows = [line.split("\t") for line in _LABELS.read_text().splitlines() if line[0] != "#"]
    names = sorted({name for row in rows for name in row[1::2]})
    documents = annotate_documents(list(_named(corpora, names)), cache)
    mentions = {
        (document.key, str(event.start)): (document.key, event.id)
        for document in documents
        for event in document.annotations.events
    }
    labels = {
        frozenset({mentions[a, here], mentions[b, there]}): label == "same"
        for label, a, here, b, there in rows
        if (a, here) in mentions and (b, there) in mentions
    }
    announce(f"Found both mentions of {len(labels):,} of the {len(rows):,} labelled pairs.")
    return Piles(documents, labels)


def _named(corpora: Path, names: Sequence[str]) -> Iterator[tuple[str, Document]]:
    """A name is a file's path, then `#` and the id of a document if the file holds several."""
    for file, wanted in groupby(names, key=lambda name: name.partition("#")[0]):
        if (corpora / file).is_file():
            read = list(read_file(corpora / file))
            by_name = {file: read[0]} | {f"{file}#{document.id}": document for document in read}
            yield from ((name, by_name[name]) for name in wanted if name in by_name)


def label_by_dates(pair: Pair) -> bool | None:
    """The same deed is one event on one stated day with the same party, and two on two dates."""
    _, _, one, other = pair
    if not mean_the_same(one.word, other.word) or one.word.family in ("say", "announce"):
        return None
    if not dates.may_coincide(pair):
        return False
    is_one_day = dates.agreement(one, other) == 1
    return True if is_one_day and share_a_name(one.parties, other.parties) else None
