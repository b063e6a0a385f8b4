"""Finds the three corpora and their splits, and runs the scorer of each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kg.errors import InputError
from kg.evaluation.chronology.judgments import score_judgments
from kg.evaluation.chronology.marked import Figures
from kg.evaluation.chronology.people import score_people
from kg.evaluation.chronology.timeset import score_timeset


@dataclass(frozen=True)
class Corpus:
    score: Callable[[Sequence[Path]], Figures]
    labels: str
    """The pattern of its label files."""
    splits: Mapping[str, slice | str]
    """Of those files in the order of their names, or a pattern of its own."""

    def files(self, folder: Path, split: str) -> list[Path]:
        part = slice(None) if split == "all" else self.splits.get(split, slice(0))
        if isinstance(part, str):
            return sorted(folder.glob(part))
        return sorted(folder.glob(self.labels))[part]


CORPORA = {
    "judgments": Corpus(
        score_judgments,
        "*.json",
        {"train": slice(5), "tune": slice(5, 8), "report": slice(8, None)},
    ),
    "timeset": Corpus(score_timeset, "*.ann", {"tune": "test-*.ann", "report": "dev-*.ann"}),
    "people": Corpus(
        score_people,
        "*.gold.json",
        {"train": slice(2), "tune": slice(2, 4), "report": slice(4, None)},
    ),
}


def evaluate_chronologies(folder: Path, split: str) -> Iterator[tuple[str, Figures]]:
    """Score the corpora in the folder, or the one that it is."""
    folder = folder.resolve()
    labels = {
        name: corpus.files(folder if folder.name == name else folder / name, split)
        for name, corpus in CORPORA.items()
    }
    if not any(labels.values()):
        raise InputError(
            str(folder),
            f"has no labels of the split {split!r}; name a folder that is, or holds, "
            f"one of {', '.join(CORPORA)}",
        )
    return ((name, CORPORA[name].score(files)) for name, files in labels.items() if files)
