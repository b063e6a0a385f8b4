"""A process that parses or annotates its share of some files, and does nothing else.

It says when its models are loaded, and begins when its standard input is closed.
"""

import sys
from collections.abc import Callable, Sequence

from kg.model import Document
from kg.readers import read_file

Work = Callable[[Sequence[Document]], object]


def _spacy() -> Work:
    import spacy

    from kg.runtime.language_model import language_model_path

    nlp = spacy.load(language_model_path())
    return lambda documents: sum(map(len, nlp.pipe((d.text for d in documents), batch_size=16)))


def _annotator() -> Work:
    from kg.annotate import Annotator

    annotate = Annotator().annotate
    return lambda documents: sum(len(annotate(document).events) for document in documents)


if __name__ == "__main__":
    kind, *files = sys.argv[1:]
    share = [document for file in files for document in read_file(file)]
    work = {"spacy": _spacy, "annotator": _annotator}[kind]()
    work([Document("warm-up", "The firm opened on Monday.")])
    print("loaded", flush=True)
    sys.stdin.read()
    work(share)
    print("done", flush=True)
