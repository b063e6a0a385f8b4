"""MEANTIME (Minard et al. 2016): dated articles whose first six sentences are fully labelled."""

from pathlib import Path

from kg.errors import InputError
from kg.evaluation.coref_corpus import LabelledDocument, labelled_document
from kg.readers.corpora.cat import parse_cat

FOLDERS = {"train": "corpus_apple", "dev": "corpus_airbus"}

_LABELLED_SENTENCES = 6


def read_meantime(folder: Path, split: str) -> list[LabelledDocument]:
    """Read Apple as "train", or Airbus as "dev"."""
    if split not in FOLDERS:
        raise InputError(str(folder), f"MEANTIME has no {split} split; Airbus is the dev split")
    paths = sorted((folder / FOLDERS[split]).glob("*.xml"))
    if not paths:
        raise InputError(str(folder), f"has no {FOLDERS[split]}/*.xml; name MEANTIME's folder")
    return [_read(path) for path in paths]


def _read(path: Path) -> LabelledDocument:
    cat = parse_cat(path)
    mentions = [
        markable
        for markable in cat.markables.values()
        if markable.tag == "EVENT_MENTION" and markable.token_ids
        if cat.tokens[markable.token_ids[0]].sentence < _LABELLED_SENTENCES
    ]
    chains = {
        mention: cat.markables[target].attributes.get("instance_id")
        or f"{path.name} chain {target}"
        for relation in cat.relations
        if relation.tag == "REFERS_TO"
        for target in relation.targets
        for mention in relation.sources
    }
    return labelled_document(path, cat, mentions, chains)
