"""Reads the labelled parts of the corpora."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from kg.annotate.speech import only_prose
from kg.errors import InputError
from kg.model import Annotations, Document
from kg.readers import read_file

_SENTENCE = "# text = "


def read_source(corpora: Path, source: str) -> Iterator[Document]:
    """`source` is a path within the corpora, and after a # the id of a record in that file."""
    name, _, record = source.partition("#")
    path = corpora / name
    if not path.is_file():
        raise InputError(str(path), "is missing; docs/facts.md lists the corpora to fetch")
    if record:
        yield Document(source, _records(path)[record])
    elif path.suffix == ".conllu":
        lines = path.read_text(encoding="utf-8").splitlines()
        sentences = [line.removeprefix(_SENTENCE) for line in lines if line.startswith(_SENTENCE)]
        yield Document(source, "\n\n".join(sentences))
    else:
        for document in read_file(path):
            yield only_prose(replace(document, given=Annotations()))


@cache
def _records(path: Path) -> dict[str, str]:
    with path.open(encoding="utf-8") as lines:
        return {record["id"]: record["text"] for record in map(json.loads, lines)}
