"""This project's labels, all model-labelled: on the corpora, and on short texts of its own."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from pathlib import Path

from kg.model import Document, Interval, stable_id
from kg.readers import read
from kg.training.anchoring.answers import CONVENTION, Answer, Answered, untokenised
from kg.training.anchoring.public import read_tdg

_FOLDER = Path(__file__).parent
_CONTEXT = 14
_MARKED = re.compile(
    r"\[(?P<time>[^|\]]+)\|(?P<name>\w)\]|(?P<event>\w+)(?P<rest>(?: out| on| down| over)?)"
    r"(?:\^(?P<answer>[\w@?]))?|.",
    re.DOTALL,
)
_LEADS_WRITTEN = "2018-06-01"
"""Re-DocRED gives no dates; its leads were taken from Wikipedia in about this month."""


def place_keys(text: str) -> dict[str, int]:
    """Name each word by a hash of the letters round it, which outlasts changes to the readers."""
    words = list(re.finditer(r"[^\W_]+", text))
    letters = "".join(word[0] for word in words)
    keys, place = {}, 0
    for word in words:
        around = letters[max(place - _CONTEXT, 0) : place], letters[place : place + 2 * _CONTEXT]
        keys[stable_id(*around)[:6]] = word.start()
        place += len(word[0])
    return keys


def read_labels(corpora: Path) -> Iterator[Answered]:
    """Each line of labels.tsv is a text, a time or `@` or `-`, and the events that hang on it."""
    lines = defaultdict(list)
    for line in (_FOLDER / "labels.tsv").read_text(encoding="utf-8").splitlines():
        name, use, time, events = line.split("\t")
        lines[name, use].append((time, events.split()))
    for (name, use), groups in lines.items():
        for document in _documents(corpora, name):
            places = place_keys(document.text)
            times: dict[str, Answer] = {key: (start, start + 1) for key, start in places.items()}
            times |= {"-": None} | ({"@": Interval.of(document.date)} if document.date else {})
            answers = {
                places[event]: times[time]
                for time, events in groups
                for event in events
                if event in places and time in times
            }
            yield Answered(CONVENTION, document, answers, is_held_out=use == "tune")


def read_orders(corpora: Path) -> Iterator[Answered]:
    """Each line of orders.tsv is a report, then groups of its events in the order they began."""
    for line in (_FOLDER / "orders.tsv").read_text(encoding="utf-8").splitlines():
        name, *groups = line.split("\t")
        for document in _documents(corpora, name):
            places = place_keys(document.text)
            steps = [[places[key] for key in group.split() if key in places] for group in groups]
            orders = tuple(pair for both in combinations(steps, 2) for pair in product(*both))
            yield Answered(CONVENTION, document, {}, orders=orders)


def _documents(corpora: Path, name: str) -> Iterator[Document]:
    file, _, number = name.partition("#")
    if not number:
        yield from (each for each in read([corpora / file]) if isinstance(each, Document))
    elif file.startswith("tdg"):
        yield _articles(corpora / "tdg")[int(number)]
    else:
        line = (corpora / file).read_text(encoding="utf-8").splitlines()[int(number)]
        text, _ = untokenised((" ", tokens) for tokens in json.loads(line)["sents"])
        yield Document(name, text, date=_LEADS_WRITTEN)


@cache
def _articles(folder: Path) -> list[Document]:
    return [each.document for each in read_tdg(folder)]


def read_examples() -> Iterator[Answered]:
    _, *entries = (_FOLDER / "examples.txt").read_text(encoding="utf-8").strip().split("\n\n")
    for number, entry in enumerate(entries):
        date, marked = entry.split("\n")
        yield _example(f"example {number}", None if date == "undated" else date, marked)


def _example(name: str, date: str | None, marked: str) -> Answered:
    text, marks = "", {}
    times: dict[str, Answer] = {"-": None, "@": Interval.of(date) if date else None}
    for part in _MARKED.finditer(marked.replace("¶", "\n\n")):
        if part["time"]:
            times[part["name"]] = len(text), len(text) + len(part["time"])
        elif part["event"]:
            marks[len(text)] = part["answer"] or "-"
        text += part["time"] or part[0].partition("^")[0]
    answers = {start: times[mark] for start, mark in marks.items() if mark != "?"}
    return Answered(CONVENTION, Document(name, text, date=date), answers)
