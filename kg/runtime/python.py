"""Further processes of chronokg itself: how to start one, and how many the machine has room for."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from kg.runtime.daemon import Launch
from kg.runtime.folders import cache_folder, home_folder

ONE_THREAD = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
"""With a process on each core, more threads would only get in each other's way."""

_ANNOTATOR_BYTES = 2**30


def python_launch(module: str, *arguments: str) -> Launch:
    """Run a module with this process's packages and settings, from any working directory."""
    paths = {
        "KG_HOME": home_folder(),
        "KG_CACHE": cache_folder(),
        "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
    }
    if weights := os.environ.get("KG_ANNOTATOR"):
        paths["KG_ANNOTATOR"] = Path(weights).expanduser().absolute()
    environment = os.environ | ONE_THREAD | {name: str(path) for name, path in paths.items()}
    return Launch([sys.executable, "-P", "-m", module, *arguments], environment)


def usable_cores() -> int:
    """Return how many annotators can run at once, by cores and by free memory."""
    import psutil

    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    memory = psutil.virtual_memory().available
    # A container's limits. The files are missing, or say "max", where there are none.
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, round(quota / period))
    with suppress(OSError, ValueError):
        memory = min(memory, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return max(1, min(cores, int(memory) // _ANNOTATOR_BYTES))
