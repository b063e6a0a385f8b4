"""A process that outlives the command that started it, and of which each home has at most one."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from kg.errors import ServerError
from kg.runtime.files import write_private
from kg.runtime.folders import home_folder, make_folder
from kg.runtime.locks import exclusive
from kg.runtime.processes import birth_of, daemon_logging_to
from kg.runtime.progress import announce
from kg.runtime.room import MEGABYTE, full_disk_explained, require_room

_START_SECONDS = 300  # Recovering a large store on a busy laptop takes minutes.
_STOP_SECONDS = 60
_LOG_BYTES = 10 * MEGABYTE
_ROOM_TO_START = 4 * MEGABYTE  # A new Neo4j takes three.

_children: list[subprocess.Popen[bytes]] = []  # Kept so that they can be reaped.


@dataclass(frozen=True)
class Launch:
    """How to start a daemon. Without an environment it gets that of this process."""

    command: Sequence[str | Path]
    environment: Mapping[str, str] | None = None


@dataclass(frozen=True)
class Daemon:
    """Runs in `KG_HOME/<name>`, a private folder that also holds its log and its pid file."""

    name: str
    title: str

    only_mend: ClassVar[bool] = False
    """Set by a worker, which starts a server that was killed but not one that `kg down` stopped."""

    @property
    def folder(self) -> Path:
        return home_folder() / self.name

    @property
    def log(self) -> Path:
        return self.folder / f"{self.name}.log"

    @property
    def _pid_file(self) -> Path:
        return self.folder / f"{self.name}.pid"

    def pid(self) -> int | None:
        """The id of the running process. A pid file that names any other process is ignored."""
        try:
            number, _, identity = self._pid_file.read_text().strip().partition("\n")
            pid = int(number)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            return None
        return pid if pid > 0 and identity == self._identity(pid) else None

    def was_killed(self) -> bool:
        """True if it was started and has ended, but not by `stop`."""
        return self._pid_file.exists() and not self.pid()

    def ensure(self, prepare: Callable[[], Launch], answers: Callable[[], bool]) -> None:
        """Returns when the daemon runs and `answers()`.

        `prepare` is called only if it has to be started, and by one command at a time.
        """
        if self.pid() and answers():
            return
        make_folder(self.folder, mode=0o700)
        with full_disk_explained(self.folder), self._lock():
            self._mend_pid_file()
            if self._comes_up(answers):  # Another command has started it.
                return
            if self.only_mend and not self.was_killed():
                raise ServerError(f"{self.title} has been stopped; `kg up` starts it")
            self.require_room_to_start()
            self._start(prepare())
            if not self._comes_up(answers):
                self.require_room_to_start()
                raise ServerError(f"{self.title} stopped while starting; {self.log} says why")

    def stop(self) -> bool:
        """Asks the daemon to end and waits for it. False if it was not running."""
        if not self.folder.is_dir():
            return False
        with self._lock():
            self._mend_pid_file()
            pid = self.pid()
            if pid:
                announce(f"Stopping {self.title}...")
                self._end(pid)
            self._pid_file.unlink(missing_ok=True)
        return pid is not None

    def kill(self, pid: int) -> None:
        """Ends the daemon as a crash would, unless it is another process by now."""
        with self._lock():
            if self.pid() == pid:
                self._kill(pid)

    def require_room_to_start(self) -> None:
        require_room(self.folder, _ROOM_TO_START)

    def _lock(self) -> AbstractContextManager[None]:
        return exclusive(self.folder / f"{self.name}.lock", self.title)

    def _identity(self, pid: int) -> str | None:
        # With the folder's inode, a copy of a home does not adopt the servers of the original.
        birth = birth_of(pid)
        return birth and f"{birth} {self.folder.stat().st_ino}"

    def _record(self, pid: int) -> None:
        write_private(self._pid_file, f"{pid}\n{self._identity(pid)}\n")

    def _mend_pid_file(self) -> None:
        """Finds a daemon that runs unrecorded, so that no second one is started on its data."""
        if not self.pid() and self.log.exists() and (pid := daemon_logging_to(self.log)):
            self._record(pid)

    def _start(self, launch: Launch) -> None:
        announce(f"Starting {self.title}...")
        if self.log.exists() and self.log.stat().st_size > _LOG_BYTES:
            self.log.replace(self.log.with_suffix(".old.log"))
        try:
            with self.log.open("ab") as log:
                process = subprocess.Popen(
                    launch.command,
                    env=launch.environment,
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,  # Out of reach of Ctrl-C and of a closing terminal.
                    umask=0o077,
                )
        except OSError as error:
            raise ServerError(f"cannot start {self.title}: {error}") from error
        self._record(process.pid)
        _children[:] = [child for child in (*_children, process) if child.poll() is None]

    def _comes_up(self, answers: Callable[[], bool]) -> bool:
        """Waits until the process answers (True) or is gone (False)."""
        if not _wait_until(lambda: not self.pid() or answers(), _START_SECONDS):
            raise ServerError(
                f"{self.title} runs but does not answer; see {self.log}, "
                "then run `kg down` and try again"
            )
        return self.pid() is not None

    def _end(self, pid: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGTERM)
        _wait_until(lambda: not self.pid(), _STOP_SECONDS)
        self._kill(pid)  # Ends one that hangs, and any children.

    def _kill(self, pid: int) -> None:
        # macOS refuses to signal a group of zombies.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        if not _wait_until(lambda: not self.pid(), _STOP_SECONDS):
            raise ServerError(f"{self.title} (process {pid}) does not stop; see {self.log}")
        _children[:] = [child for child in _children if child.poll() is None]


def _wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True
