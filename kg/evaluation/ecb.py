"""ECB+ (Cybulska and Vossen 2014): the mentions of its checked sentences, in the usual splits."""

import csv
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from kg.errors import InputError
from kg.evaluation.coref_corpus import LabelledDocument, labelled_document
from kg.readers.corpora.cat import CatFile, parse_cat

SENTENCE_LIST = "ECBplus_coreference_sentences.csv"

_DEV = frozenset({2, 5, 12, 18, 21, 23, 34, 35})
TOPICS = {"train": frozenset(range(1, 36)) - _DEV, "dev": _DEV, "test": frozenset(range(36, 46))}


def read_ecb(folder: Path, split: str) -> list[LabelledDocument]:
    """Read a split from the folder that holds `ECB+/` and the list of checked sentences."""
    documents = [
        _read(folder / "ECB+" / str(topic) / f"{topic}_{name}.xml", sentences)
        for (topic, name), sentences in sorted(_checked_sentences(folder).items())
        if topic in TOPICS[split]
    ]
    if not any(document.labels for document in documents):
        raise InputError(str(folder), f"has no mention in the {split} topics; get all of ECB+")
    return documents


def _checked_sentences(folder: Path) -> dict[tuple[int, str], set[int]]:
    path = folder / SENTENCE_LIST
    checked = defaultdict(set)
    try:
        for topic, name, sentence in csv.reader(path.read_text().strip().splitlines()[1:]):
            checked[int(topic), name].add(int(sentence))
    except (OSError, ValueError) as error:
        problem = "is missing or damaged; name the folder of ECB+ as it was published"
        raise InputError(str(path), problem) from error
    return checked


def _read(path: Path, sentences: set[int]) -> LabelledDocument:
    cat = parse_cat(path)
    mentions = [
        markable
        for markable in cat.markables.values()
        if markable.tag.startswith(("ACTION", "NEG_ACTION")) and markable.token_ids
        if cat.tokens[markable.token_ids[0]].sentence in sentences
    ]
    labelled = labelled_document(path, cat, mentions, _chains(path, cat))
    return _without_address(labelled)


def _chains(path: Path, cat: CatFile) -> dict[str, str]:
    return {
        mention: relation.attributes.get("note") or f"{path.name} chain {relation.targets[0]}"
        for relation in cat.relations
        if relation.tag in ("CROSS_DOC_COREF", "INTRA_DOC_COREF")
        for mention in relation.sources
    }


def _without_address(labelled: LabelledDocument) -> LabelledDocument:
    """Blank out a first line that is a URL: only one of a topic's two stories has such lines."""
    document, given = labelled.document, labelled.document.given
    end = given.sentences[0].end
    if not document.text.startswith(("http", "www")) or any(e.start < end for e in given.events):
        return labelled
    tokens = tuple(token for token in given.tokens if token.start >= end)
    given = replace(given, sentences=given.sentences[1:], tokens=tokens)
    text = " " * end + document.text[end:]
    return replace(labelled, document=replace(document, text=text, title="", given=given))
