"""Recognises our own processes: an id alone may since have been given to another."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def birth_of(pid: int) -> str | None:
    """When the process started, as text to compare. None if it has ended."""
    return _birth_on_linux(pid) if sys.platform == "linux" else _birth_elsewhere(pid)


def daemon_logging_to(log: Path) -> int | None:
    """The id of the session leader whose standard output is this file."""
    import psutil

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):  # It has ended, or is another user's.
            if os.getsid(process.pid) == process.pid and any(
                file.fd == 1 and log.samefile(file.path) for file in process.open_files()
            ):
                return int(process.pid)
    return None


def _birth_on_linux(pid: int) -> str | None:
    # Counts ticks since boot. psutil's start time moves when the clock is set, as WSL often does.
    try:
        stat = Path(f"/proc/{pid}/stat").read_bytes()
    except (FileNotFoundError, ProcessLookupError):
        return None
    fields = stat.rpartition(b")")[2].decode().split()
    state, threads, ticks = fields[0], int(fields[17]), fields[19]
    if state in "ZX" and threads <= 1:  # Ports and file locks are held until the last thread ends.
        return None
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return f"{boot}+{ticks}"


def _birth_elsewhere(pid: int) -> str | None:
    import psutil

    try:
        process = psutil.Process(pid)
        return None if process.status() == psutil.STATUS_ZOMBIE else str(process.create_time())
    except (psutil.NoSuchProcess, psutil.AccessDenied):
        return None
