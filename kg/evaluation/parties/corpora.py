"""Reads GAP, TNE, Re-DocRED and QANom in their published layout, a split at a time."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from kg.errors import InputError
from kg.evaluation.parties.sample import Question, Sample, Span, tokenised
from kg.model import Document

Split = Literal["train", "dev", "test"]

_NAME_TYPES = {
    "PER": ("PERSON",),
    "ORG": ("ORGANIZATION",),
    "LOC": ("PLACE",),
    "MISC": ("PRODUCT", "OTHER"),
}
_DATELINE = re.compile(r" ((?:[A-Z][a-z]+day, )?[A-Z][a-z]+ \d\d?, \d{4}) ")
_PASSIVE = re.compile(r"\w+ (?:is|was|isn't|wasn't|(?:\S+ )+(?:be|been))\b(?! \w+ing\b)")
_INVERTED = re.compile(r"\w+ (?:did|does|is|was|has|had|can|will|would|might|should)\S* some")
_PREPOSITION_LAST = re.compile(r" (?:to|from|with|for|against|on|in|into|at|about|as|of|over)\?")


def read_gap(folder: Path, split: Split) -> Iterator[Sample]:
    part = {"train": "development", "dev": "validation", "test": "test"}[split]
    lines = _lines(folder / f"gap-{part}.tsv")
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        pronoun, first, second = (
            (start := int(row[f"{column}-offset"]), start + len(row[column]))
            for column in ("Pronoun", "A", "B")
        )
        names = {first: row["A-coref"] == "TRUE", second: row["B-coref"] == "TRUE"}
        yield Sample("gap", Document(row["ID"], row["Text"]), question=Question(pronoun, names))


def read_tne(folder: Path, split: Split) -> Iterator[Sample]:
    for record in _records(folder, split, train="train", others="dev"):
        text = _DATELINE.sub(r"\n\1\n", record["text"], count=1)  # The release ran lines together.
        chains = [[(start, end) for start, end in chain] for chain in record["chains"]]
        yield Sample("tne", Document(record["id"], text), chains=chains)


def read_redocred(folder: Path, split: Split) -> Iterator[Sample]:
    for record in _records(folder, split, train="dev", others="test"):
        document, spans = tokenised(record["title"], record["sents"])
        sample = Sample("redocred", document)
        for name in (name for entity in record["entities"] for name in entity):
            words = spans[name["sent_id"]][slice(*name["pos"])]
            if words and name["type"] in _NAME_TYPES:
                sample.names[words[0][0], words[-1][1]] = _NAME_TYPES[name["type"]]
        yield sample


def read_qanom(folder: Path, split: Split) -> Iterator[Sample]:
    by_sentence = defaultdict(list)
    for row in csv.DictReader(_lines(folder / f"annot.{split}.csv")):
        if row["is_verbal"] == "True" and row["question"]:
            by_sentence[row["qasrl_id"], row["sentence"]].append(row)
    for (name, sentence), rows in by_sentence.items():
        document, (spans,) = tokenised(name, [sentence.split(" ")])
        sample = Sample("qanom", document)
        for row in rows:
            arguments = sample.roles.setdefault(spans[int(row["target_idx"])], [])
            if role := _role_asked(row["question"]):
                arguments += [(role, span) for span in _answers(row["answer_range"], spans)]
        yield sample


def _role_asked(question: str) -> str | None:
    """Return the PropBank role that a question of QANom's grammar nearly always asks for."""
    asks = question.split()[0]
    if asks not in ("Who", "What"):
        return "PLACE" if asks == "Where" else None
    if _INVERTED.match(question):
        if question.endswith(" by?"):
            return "ARG0"
        has_object = question.count(" some") > 1 or _PASSIVE.match(question.replace(" some", " "))
        return "ARG2" if has_object and _PREPOSITION_LAST.search(question) else "ARG1"
    if _PASSIVE.match(question):
        return "ARG1"
    return "ARG0" if asks == "Who" or " some" in question else "ARG1"


def _answers(ranges: str, spans: list[Span]) -> Iterator[Span]:
    for first, last in re.findall(r"(\d+):(\d+)", ranges):
        if words := spans[int(first) : int(last)]:
            yield words[0][0], words[-1][1]


def _records(folder: Path, split: Split, train: str, others: str) -> list[dict[str, Any]]:
    """The first half of the second file is for tuning, and its second half for reporting."""
    lines = _lines(folder / f"{train if split == 'train' else others}.jsonl")
    half = len(lines) // 2
    return list(map(json.loads, {"train": lines, "dev": lines[:half], "test": lines[half:]}[split]))


def _lines(path: Path) -> list[str]:
    if not path.is_file():
        raise InputError(str(path), "is missing; docs/annotator.md shows the corpora's layout")
    return path.read_text(encoding="utf-8").rstrip("\n").split("\n")
