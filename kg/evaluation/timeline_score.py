"""The measure of SemEval-2015 Task 4: a timeline as links, scored against the other's closure."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from itertools import pairwise

import networkx as nx

Link = tuple[str, str, str]
"""A source, "BEFORE" or "SIMULTANEOUS", and a target."""


@dataclass(frozen=True)
class TimelineScore:
    """Counts of links; adding scores gives the micro average."""

    system_right: int = 0
    system: int = 0
    gold_found: int = 0
    gold: int = 0

    def __add__(self, other: "TimelineScore") -> "TimelineScore":
        return TimelineScore(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def precision(self) -> float:
        return 100 * self.system_right / self.system if self.system else 0.0

    @property
    def recall(self) -> float:
        return 100 * self.gold_found / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0


def score_timeline(gold: str, system: str) -> TimelineScore:
    """Score the text of one timeline file against another. An empty system misses everything."""
    truth, answer = _Closure(gold), _Closure(system)
    return TimelineScore(
        sum(map(truth.holds, answer.reduced)),
        len(answer.reduced),
        sum(map(answer.holds, truth.reduced)),
        len(truth.reduced),
    )


class _Closure:
    def __init__(self, timeline: str) -> None:
        self._same = nx.utils.UnionFind()
        self._not_after = nx.DiGraph()
        links = list(_links(timeline))
        self._stated = set(links)
        self.reduced: list[Link] = []
        for link in links:
            if not self._entails(link):
                self.reduced.append(link)
                self._add(link)

    def holds(self, link: Link) -> bool:
        source, relation, target = link
        mirrored = relation == "SIMULTANEOUS" and (target, relation, source) in self._stated
        return link in self._stated or mirrored or self._entails(link)

    def _entails(self, link: Link) -> bool:
        source, relation, target = link
        same = self._same[source] == self._same[target]
        return same if relation == "SIMULTANEOUS" else not same and self._reaches(source, target)

    def _add(self, link: Link) -> None:
        """A link that contradicts earlier ones adds nothing."""
        source, relation, target = link
        if self._reaches(target, source) or self._reaches(source, target):
            return
        self._not_after.add_edge(source, target)
        if relation == "SIMULTANEOUS":
            self._not_after.add_edge(target, source)
            self._same.union(source, target)

    def _reaches(self, source: str, target: str) -> bool:
        graph = self._not_after
        return source in graph and target in graph and nx.has_path(graph, source, target)


def _links(timeline: str) -> Iterator[Link]:
    lines = sorted(timeline.splitlines()[1:], key=_numbers_by_value)
    rows = (line.strip().split("\t") for line in lines if line.strip())
    occurrences: Counter[str] = Counter()
    mentions = []
    for number, anchor, *names in (row for row in rows if len(row) > 2 and row[0] != "0"):
        for name in filter(None, names):
            occurrences[name] += 1
            mentions.append((int(number), anchor, f"{name} {occurrences[name]}"))
    for _, anchor, mention in mentions:
        yield mention, "SIMULTANEOUS", anchor
    for (position, _, mention), (following, _, successor) in pairwise(mentions):
        yield mention, "BEFORE" if following > position else "SIMULTANEOUS", successor


def _numbers_by_value(line: str) -> list[int | str]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", line))]
