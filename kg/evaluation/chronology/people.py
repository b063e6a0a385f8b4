"""The days of `--top` against those of a newsroom's timeline of a person (ENTITIES)."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from kg.evaluation.chronology.marked import Figures, f1, percent
from kg.evaluation.scratch import ingested
from kg.graph.statements.documents import NAMED_DAYS


def score_people(labels: Sequence[Path]) -> Figures:
    people = [_score_person(path) for path in labels]
    figures = {name: fmean(person[name] for person in people) for name in people[0]}
    better = max(figures["days with most articles"], figures["days named most"])
    return figures | {"times the better baseline": figures["date F1"] / better if better else 0}


def date_f1(days: Iterable[str | None], gold: set[str]) -> float:
    given = set(days)
    return f1(percent(len(given & gold), len(given)), percent(len(given & gold), len(gold)))


def _score_person(labels: Path) -> Figures:
    name = labels.name.removesuffix(".gold.json")
    gold = set(json.loads(labels.read_bytes())["days"])
    with ingested(labels.with_name(f"{name}.jsonl")) as graph:
        rows = graph.timeline(name.replace("_", " "), top=len(gold)).events
        written = Counter(record.date for record in graph.documents())
        named = graph._store.read(lambda tx: tx.column(NAMED_DAYS, limit=len(gold)))
    return {
        "date F1": date_f1((row.date for row in rows), gold),
        "days with most articles": date_f1(
            (day for day, _ in written.most_common(len(gold))), gold
        ),
        "days named most": date_f1(named, gold),
    }
