"""Scores a method's chains against a corpus."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from kg.coref.events import Link, MentionKey
from kg.coref.events.forest import Forest
from kg.coref.events.words import mention_keys
from kg.evaluation.coref_corpus import Corpus, LabelledDocument
from kg.evaluation.coref_meantime import FOLDERS, read_meantime
from kg.evaluation.coref_metrics import Overlap
from kg.evaluation.ecb import read_ecb

Chains = Mapping[MentionKey, int]


def read_split(folder: Path, split: str) -> list[LabelledDocument]:
    """Read ECB+ or MEANTIME, whichever the folder holds."""
    is_meantime = any((folder / name).is_dir() for name in FOLDERS.values())
    return read_meantime(folder, split) if is_meantime else read_ecb(folder, split)


def chains_of(corpus: Corpus, links: Iterable[Link]) -> Chains:
    """Number the chains from 1, in the order of their first mentions."""
    keys = dict.fromkeys([*corpus.labels, *mention_keys(corpus.documents)])
    places = {key: place for place, key in enumerate(keys)}
    forest = Forest(list(places))
    for link in links:
        forest.join(places[link.source], places[link.target], link.score, link.reason)
    numbers: dict[int, int] = {}
    return {
        key: numbers.setdefault(chain, len(numbers) + 1)
        for key, chain in zip(corpus.labels, forest.chains.tolist(), strict=False)
    }


def compare(corpus: Corpus, chains: Chains) -> dict[str, Overlap]:
    """Compare in three settings. "within" cuts the links across documents on both sides."""
    gold = [label.chain for label in corpus.labels.values()]
    found = [chains[key] for key in corpus.labels]

    def cut(labels: Iterable[object]) -> list[str]:
        return [f"{key} {label}" for (key, _), label in zip(corpus.labels, labels, strict=True)]

    return {
        "across": Overlap(gold, found),
        "within": Overlap(cut(gold), cut(found)),
        "no singletons": Overlap(gold, found, singletons=False),
    }


def chain_lines(corpus: Corpus, chains: Chains) -> str:
    """One line a mention: the file's name, the t_id of its first token, and its chain."""
    return "".join(
        f"{label.file}\t{label.token}\t{chains[key]}\n" for key, label in corpus.labels.items()
    )
