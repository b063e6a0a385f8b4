"""Times the timeline of the busiest entity, and looks into the plans of its statements."""

import subprocess
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from kg import KnowledgeGraph
from kg.evaluation.benchmark.report import Queries
from kg.graph import Store, Transaction
from kg.graph.statements import Statement
from kg.runtime.python import python_launch
from kg.timeline.query import read_timeline
from kg.timeline.selection import Filters

_ROWS = 100
_SCANS = ("AllNodesScan", "ByLabelScan", "ByLabelsScan")


def time_queries(graph: KnowledgeGraph, store: Store) -> Queries | None:
    if not (busiest := graph.entities(limit=1)):
        return None
    name = busiest[0].name
    seconds = _timings(lambda: graph.timeline(name, limit=_ROWS), warm_up=100, runs=200)
    command = ["timeline", name, "--collection", graph.collection]
    return Queries(
        entity=name,
        events=busiest[0].events,
        p95_milliseconds=round(1000 * quantiles(seconds, n=20)[-1], 1),
        label_scans=store.read(lambda tx: _label_scans(tx, name)),
        command_seconds=_command_seconds(*command, "--limit", str(_ROWS)),
        command_seconds_all_rows=_command_seconds(*command),
    )


def _command_seconds(*arguments: str) -> float:
    launch = python_launch("kg", *arguments)

    def run() -> None:
        subprocess.run(launch.command, env=launch.environment, capture_output=True, check=True)

    return round(median(_timings(run, warm_up=0, runs=3)), 2)


def _timings(work: Callable[[], object], warm_up: int, runs: int) -> list[float]:
    seconds = []
    for _ in range(warm_up + runs):
        started = perf_counter()
        work()
        seconds.append(perf_counter() - started)
    return seconds[warm_up:]


@dataclass
class _Explaining(Transaction):
    """Collects the operators of every statement that it runs."""

    operators: list[str] = field(default_factory=list)

    def run(self, statement: Statement, /, **parameters: Any) -> list[Any]:
        everything = parameters | {"collection": self.collection, "scope": self.scope}
        explained = self.driver_transaction.run(f"EXPLAIN {statement.cypher}", everything)
        self.operators.extend(_operators(explained.consume().plan or {}))
        return super().run(statement, **parameters)


def _label_scans(tx: Transaction, entity: str) -> int:
    explaining = _Explaining(tx.driver_transaction, tx.collection)
    read_timeline(explaining, entity, Filters(limit=_ROWS))
    return sum(scan in operator for operator in explaining.operators for scan in _SCANS)


def _operators(plan: Mapping[str, Any]) -> Iterator[str]:
    yield plan["operatorType"]
    for child in plan.get("children", ()):
        yield from _operators(child)
