"""Runs a parser in another process, so that a file can neither crash nor exhaust this one."""

import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any, TypeVar

import psutil

from kg.errors import InputError
from kg.readers import limits
from kg.readers.source import Source
from kg.runtime.python import python_launch

T = TypeVar("T")

_WATCH_SECONDS = 0.05
_idle: list["_Process"] = []


def confined(source: Source, parse: Callable[..., Iterator[T]], *arguments: object) -> Iterator[T]:
    """Yield what `parse(source.data, *arguments)` does. Its InputErrors get the source's name."""
    process = _take()
    try:
        process.connection.send((parse, (source.data, *arguments), limits.PARSER_SECONDS))
        while (answer := process.answer(source))[0] == "item":
            yield answer[1]
    except BaseException:
        process.end()
        raise
    _idle.append(process)
    if isinstance(answer[1], InputError):
        raise source.error(answer[1].problem)
    if answer[1]:
        raise answer[1]


def refusal(problem: str) -> InputError:
    """The error of a confined parser, which does not know its file's name."""
    return InputError("", problem)


def _take() -> "_Process":
    with suppress(IndexError):
        while (process := _idle.pop()).child.poll() is not None:
            process.end()
        return process
    return _Process()


class _Process:
    """It ends by itself when its connection closes."""

    def __init__(self) -> None:
        self.connection, far_end = Pipe()
        launch = python_launch(__name__, str(far_end.fileno()))
        with far_end:
            self.child = psutil.Popen(
                launch.command,
                env=launch.environment,
                pass_fds=[far_end.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Or Ctrl-C would look like a crash.
            )

    def answer(self, source: Source) -> tuple[str, Any]:
        try:
            while not self.connection.poll(_WATCH_SECONDS):
                if self.child.memory_info().rss > limits.PARSER_BYTES + 2 * len(source.data):
                    raise _too_much(source, f"{limits.PARSER_BYTES // limits.MEGABYTE:,} MB")
            answer: tuple[str, Any] = self.connection.recv()
        except (EOFError, OSError, psutil.Error):
            if self.child.wait() == -signal.SIGPROF:
                raise _too_much(source, f"{limits.PARSER_SECONDS} seconds") from None
            raise source.error(
                "is corrupt, or too large for this machine's memory; split it or export it again"
            ) from None
        return answer

    def end(self) -> None:
        self.connection.close()
        with suppress(psutil.NoSuchProcess):
            self.child.kill()
        self.child.wait()


def _too_much(source: Source, limit: str) -> InputError:
    return source.error(f"takes more than the limit of {limit} to read; split it or save it again")


def _serve(connection: Connection) -> None:
    while True:
        parse, arguments, seconds = connection.recv()
        fault: Exception | None = None
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)  # Its signal ends even native code.
            for item in parse(*arguments):
                connection.send(("item", item))
                signal.setitimer(signal.ITIMER_PROF, seconds)
        except (InputError, ImportError, MemoryError, RecursionError) as error:
            fault = error
        except Exception as error:  # noqa: BLE001 - the parent raises it, in a form that pickles.
            fault = ValueError(str(error) or type(error).__name__)
        del arguments
        connection.send(("end", fault))


if __name__ == "__main__":
    with suppress(EOFError):
        _serve(Connection(int(sys.argv[1])))
