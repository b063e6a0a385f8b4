"""Language processing alone, with no database: what ingestion is held against."""

import subprocess
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter

from kg.errors import SetupError
from kg.evaluation.benchmark.corpus import spread
from kg.runtime.python import python_launch

SPACY_SAMPLE = 600
ANNOTATION_SAMPLE = 120


def spacy_seconds(files: Sequence[Path], processes: int) -> float:
    """Return the wall time of a plain pass, start-up included. A sample is scaled by its size."""
    sample = spread(files, SPACY_SAMPLE)
    loading, working = _time_probes("spacy", sample, processes)
    return loading + working * _size(files) / _size(sample)


def second_process_speedup(files: Sequence[Path]) -> float:
    sample = spread(files, ANNOTATION_SAMPLE)
    return _time_probes("annotator", sample, 1)[1] / _time_probes("annotator", sample, 2)[1]


def _time_probes(kind: str, files: Sequence[Path], processes: int) -> tuple[float, float]:
    """Return the seconds until all have loaded their models, and from then until all are done."""
    by_size = sorted(files, key=lambda file: file.stat().st_size)  # Dealt out, they come even.
    with ExitStack() as stack:
        started = perf_counter()
        probes = [
            stack.enter_context(_start(kind, by_size[n::processes])) for n in range(processes)
        ]
        _hear_from_all(probes)
        loaded = perf_counter()
        for probe in probes:
            assert probe.stdin
            probe.stdin.close()
        _hear_from_all(probes)
        return loaded - started, perf_counter() - loaded


def _start(kind: str, files: Sequence[Path]) -> subprocess.Popen[bytes]:
    launch = python_launch("kg.evaluation.benchmark.probe", kind, *map(str, files))
    pipe = subprocess.PIPE
    return subprocess.Popen(launch.command, env=launch.environment, stdin=pipe, stdout=pipe)


def _hear_from_all(probes: Sequence[subprocess.Popen[bytes]]) -> None:
    if not all(probe.stdout and probe.stdout.readline() for probe in probes):
        raise SetupError("a process of the benchmark ended early; check that memory is free")


def _size(files: Sequence[Path]) -> int:
    return sum(file.stat().st_size for file in files)
