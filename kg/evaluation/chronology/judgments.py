"""Dated rows against the events that lawyers marked in court judgments (EventsMatter)."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from kg.evaluation.chronology.marked import Figures, Span, f1, percent, span_finder
from kg.evaluation.scratch import ingested
from kg.model import Event


@dataclass(frozen=True)
class MarkedEvent:
    what: tuple[Span, ...]
    date: str | None


def score_judgments(labels: Sequence[Path]) -> Figures:
    counts: Counter[str] = Counter()
    texts = [path.with_suffix(".txt") for path in labels]
    with ingested(*texts) as graph:
        for path, text in zip(labels, texts, strict=True):
            find = span_finder(text)
            marked = [
                MarkedEvent(tuple(find(*span) for span in event["what"]), event["date"])
                for event in json.loads(path.read_bytes())
            ]
            timeline = graph.timeline(document=text)
            counts += match_rows(timeline.events, marked)
            counts.update(rows=timeline.total, marked=len(marked))
    precision = percent(counts["right"], counts["right"] + counts["wrong"])
    recall = percent(counts["right"], counts["dated"])
    return {
        "F1": f1(precision, recall),
        "precision": precision,
        "recall": recall,
        "rows for each marked event": counts["rows"] / max(counts["marked"], 1),
    }


def match_rows(rows: Iterable[Event], marked: Sequence[MarkedEvent]) -> Counter[str]:
    """Each marked event makes one row right or, if it has no date, excuses one."""
    counts = Counter(dated=sum(event.date is not None for event in marked))
    unused = sorted(marked, key=lambda event: event.date is None)
    for row in (row for row in rows if row.basis == "stated"):
        first = row.mentions[0]
        starts = [mention.start for mention in row.mentions if mention.document == first.document]
        found = (
            event
            for event in unused
            if event.date in (None, row.date)
            and any(start <= at < end for start, end in event.what for at in starts)
        )
        if event := next(found, None):
            unused.remove(event)
            counts["right"] += event.date is not None
        else:
            counts["wrong"] += 1
    return counts
