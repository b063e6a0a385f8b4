"""The one form into which corpora of names, coreference and roles are read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kg.model import Annotations, Document, Sentence, Token

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Question:
    """Which of some names a pronoun means; perhaps none."""

    pronoun: Span
    names: dict[Span, bool]


@dataclass(slots=True)
class Sample:
    corpus: str
    document: Document
    names: dict[Span, tuple[str, ...]] = field(default_factory=dict)
    """The types that each name may have."""
    chains: list[list[Span]] = field(default_factory=list)
    question: Question | None = None
    roles: dict[Span, list[tuple[str, Span]]] = field(default_factory=dict)
    """The arguments of each predicate."""


def tokenised(name: str, sentences: Iterable[Sequence[str]]) -> tuple[Document, list[list[Span]]]:
    """Return a document of the words, and where each word of each sentence stands in it."""
    lines: list[str] = []
    spans: list[list[Span]] = []
    offset = 0
    for words in sentences:
        lines.append(" ".join(words))
        spans.append([])
        for word in words:
            spans[-1].append((offset, offset + len(word)))
            offset += len(word) + 1
    given = Annotations(
        tuple(Sentence(row[0][0], row[-1][1]) for row in spans if row),
        tuple(Token(*span) for row in spans for span in row),
    )
    return Document(name, "\n".join(lines), given=given), spans
