"""PropBank in CoNLL columns: word, tag, roleset, then one bracketed column for each predicate."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from kg.model import Annotations, Document, Sentence, Token
from kg.training.annotator.labelled import ROLE_NAMES, Argument, Labelled, Span

Table = list[list[str]]


def read_propbank(path: Path, roles: Mapping[str, str] = ROLE_NAMES) -> Iterator[Labelled]:
    documents: dict[str, list[Table]] = defaultdict(list)
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        comment, *lines = block.strip("\n").split("\n")
        documents[comment.split()[1]].append([line.split("\t") for line in lines])
    for name, tables in documents.items():
        yield _document(name, tables, roles)


def _document(name: str, tables: list[Table], roles: Mapping[str, str]) -> Labelled:
    text = ""
    sentences, tokens, predicates, arguments = [], [], [], []
    for table in tables:
        words, _, _, *columns = zip(*table, strict=True)
        own = list(_tokens(words, len(text)))
        text += " ".join(words) + "\n"
        tokens += own
        sentences.append(Sentence(own[0].start, own[-1].end))
        for column in columns:
            spans = list(_brackets(column, own))
            if verb := next((span for label, span in spans if label == "V"), None):
                predicates.append(verb)
                arguments += [Argument(verb, roles[r], s) for r, s in spans if r in roles]
    document = Document(name, text, given=Annotations(tuple(sentences), tuple(tokens)))
    return Labelled("propbank", document, predicates, arguments)


def _tokens(words: Sequence[str], start: int) -> Iterator[Token]:
    for word in words:
        yield Token(start, start + len(word))
        start += len(word) + 1


def _brackets(column: Sequence[str], tokens: list[Token]) -> Iterator[tuple[str, Span]]:
    label, start = "", 0
    for cell, token in zip(column, tokens, strict=True):
        if cell.startswith("("):
            label, start = cell.strip("(*)"), token.start
        if cell.endswith(")"):
            yield label, (start, token.end)
