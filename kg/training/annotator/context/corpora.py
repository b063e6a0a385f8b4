"""Reads the training splits of the corpora that teach names, coreference and roles."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kg.errors import InputError
from kg.evaluation.parties.corpora import Split, read_gap, read_qanom, read_redocred, read_tne
from kg.evaluation.parties.sample import Sample, Span, tokenised
from kg.model import Document
from kg.readers import read_file
from kg.training.annotator.corpora import read_meantime
from kg.training.annotator.labelled import ROLE_NAMES, Labelled
from kg.training.annotator.propbank import read_propbank

_NEEDED = ("litbank/coref", "ontogum", "piles", "judgments")
_ROLES = ROLE_NAMES | dict.fromkeys(("ARG3", "ARG4", "ARGM-GOL", "ARGM-COM", "ARGM-DIR"), "ARG2")
"""Any other party is an ARG2: the companion, the goal, the origin."""
_TRAINING_JUDGMENTS = 5
_LONGEST_MAIL = 2500
"""Characters; what follows is mostly lists and quoted replies."""


def read_samples(folder: Path) -> Iterator[Sample]:
    for name in _NEEDED:
        if not (folder / name).is_dir():
            raise InputError(str(folder), f"has no {name}; docs/annotator.md shows the layout")
    yield from read_scored(folder, "train")
    yield from map(_litbank, sorted((folder / "litbank/coref").glob("*.ann")))
    yield from map(_ontogum, sorted((folder / "ontogum").glob("*.conllu")))
    for path in sorted((folder / "propbank-ewt").glob("*.conll")):
        yield from map(_with_roles, read_propbank(path, _ROLES))
    for path in sorted((folder / "meantime/corpus_apple").glob("*.xml")):
        yield _with_roles(read_meantime(path))
    yield from _unlabelled(folder)


def read_scored(folder: Path, split: Split) -> Iterator[Sample]:
    """Yield the corpora that have a split to calibrate on."""
    yield from read_gap(folder / "gap", split)
    yield from read_tne(folder / "tne", split)
    yield from read_redocred(folder / "redocred", split)
    yield from read_qanom(folder / "qanom", split)


def _unlabelled(folder: Path) -> Iterator[Sample]:
    """Yield text of the kinds that users bring, for the teacher to label."""
    paths = sorted((folder / "judgments").glob("*.txt"))[:_TRAINING_JUDGMENTS]
    for pile in sorted(path for path in (folder / "piles").iterdir() if path.is_dir()):
        files = sorted(pile.iterdir())
        paths += files[: len(files) // 2]
    paths += sorted((folder / "tempeval3/silver").glob("*.tml"))[::20]
    for path in paths:
        text = next(read_file(path)).text
        yield Sample(
            "unlabelled",
            Document(path.name, text[:_LONGEST_MAIL] if path.suffix == ".eml" else text),
        )


def _with_roles(labelled: Labelled) -> Sample:
    given = replace(labelled.document.given, events=(), times=(), tlinks=())
    sample = Sample(labelled.corpus, replace(labelled.document, given=given))
    sample.roles = {predicate: [] for predicate in labelled.predicates}
    for argument in labelled.arguments:
        if argument.role != "TIME":
            sample.roles[argument.predicate].append((argument.role, argument.span))
    return sample


def _litbank(path: Path) -> Sample:
    chains: dict[str, list[Span]] = defaultdict(list)
    labels = path.read_text(encoding="utf-8")
    for entity, start, end in re.findall(r"^T\d+\t(\S+-\d+) (\d+) (\d+)\t", labels, re.MULTILINE):
        chains[entity].append((int(start), int(end)))
    lines = path.with_suffix(".txt").read_text(encoding="utf-8").split("\n")
    sentences = [part for line in lines for part in re.split(r"(?<= [.!?]) (?=[A-Z“])", line)]
    document, _ = tokenised(path.stem, [sentence.split(" ") for sentence in sentences])
    return Sample("litbank", document, chains=list(chains.values()))


def _ontogum(path: Path) -> Sample:
    tables = [
        [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
        for block in path.read_text(encoding="utf-8").strip().split("\n\n")
    ]
    document, spans = tokenised(path.stem, [[row[1] for row in table] for table in tables])
    chains: dict[str, list[Span]] = defaultdict(list)
    opened: dict[str, list[int]] = defaultdict(list)
    for table, places in zip(tables, spans, strict=True):
        for row, (start, end) in zip(table, places, strict=True):
            marks = "".join(re.findall(r"(?:^|\|)Entity=([^|]+)", row[9]))
            for opens, entity, closes in re.findall(r"(\(?)(\d+)(\)?)", marks):
                if opens:
                    opened[entity].append(start)
                if closes and opened[entity]:
                    chains[entity].append((opened[entity].pop(), end))
    return Sample("ontogum", document, chains=list(chains.values()))
