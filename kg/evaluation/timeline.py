"""Runs SemEval-2015 Task 4 through the product: ingestion, then one query for each target."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from kg import KnowledgeGraph
from kg.errors import InputError, NotFoundError
from kg.evaluation.scratch import ingested
from kg.evaluation.timeline_score import TimelineScore, score_timeline
from kg.model.words import stems


def evaluate_timelines(
    corpus: Path, track: str, methods: Sequence[tuple[str, Path | None]]
) -> Iterator[dict[str, TimelineScore]]:
    """Yield each target's score, for each coreference method and its model."""
    gold = read_gold(corpus)
    with ingested(_articles(corpus, track)) as graph:
        linked_by: tuple[str, Path | None] = "default", None
        for method in methods:
            if method != linked_by:
                graph.link(*method)
                linked_by = method
            yield {name: score_timeline(gold[name], answer(graph, name)) for name in gold}


def answer(graph: KnowledgeGraph, name: str) -> str:
    try:
        return graph.timeline(name, all=True).export("semeval").decode()
    except NotFoundError:
        return name  # An empty timeline: all its links count as missed.


def read_gold(corpus: Path) -> dict[str, str]:
    """Return each gold timeline under its name in the task's list, or else its own first line."""
    files = sorted(corpus.glob("TimeLines_Gold_Standard/*.txt"))
    if not files:
        raise InputError(str(corpus), "has no TimeLines_Gold_Standard; name one corpus of the task")
    listed = {
        tuple(stems(line)): line.strip()
        for path in corpus.glob("list_target_entities*")
        for line in path.read_text(encoding="utf-8").splitlines()
    }
    gold = {}
    for path in files:
        text = path.read_text(encoding="utf-8")
        names = (text.partition("\n")[0].strip(), path.stem.replace("_", " "))
        gold[next(filter(None, (listed.get(tuple(stems(n))) for n in names)), names[0])] = text
    return gold


def _articles(corpus: Path, track: str) -> Path:
    folders = {folder.name.lower(): folder for folder in corpus.iterdir()}
    for kind in ("cat", "timeml"):
        if folder := folders.get(f"corpus_track{track.lower()}_{kind}"):
            return folder
    raise InputError(str(corpus), f"has no folder corpus_track{track}_CAT; choose the other track")
