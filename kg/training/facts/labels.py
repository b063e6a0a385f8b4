"""The labels: on the corpora, kept without their text, and on passages written for the purpose."""

import re
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from kg.annotate.parse.words import Word

_HERE = Path(__file__).parent
_MARK = re.compile(r"([\[{])([^\]}:]+)(?::\w)?[\]}]")
_CONTEXT = 3
"""Words on each side."""


def fingerprint(word: Word, sentence: list[Word]) -> str:
    """Name an event by the words around it, which outlast a change in how a file is read."""
    before = [w.lower for w in sentence[: word.index] if w.text.isalnum()][-_CONTEXT:]
    after = [w.lower for w in sentence[word.index + 1 :] if w.text.isalnum()][:_CONTEXT]
    return f"{crc32(' '.join([*before, word.lower, *after]).encode()):08x}"


def corpus_labels() -> Iterator[tuple[str, dict[str, bool]]]:
    """Yield each labelled file, and by fingerprint whether its events are facts."""
    for line in _lines("labels.txt"):
        source, *events = line.split()
        yield source, {event[1:]: event[0] == "+" for event in events}


def written_passages() -> Iterator[tuple[str, set[int]]]:
    """Yield each passage, and the offsets of its facts."""
    for line in _lines("written.txt"):
        marks = (mark for mark in _MARK.finditer(line) if mark[1] == "[")
        yield _unmarked(line), {len(_unmarked(line[: mark.start()])) for mark in marks}


def _unmarked(text: str) -> str:
    return _MARK.sub(r"\2", text)


def _lines(name: str) -> list[str]:
    lines = (_HERE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
