"""Disks that a test can fill. They are mounted in a user namespace, which needs no root."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from processes import KG

_MOUNT = 'mount -t tmpfs -o size=$2 small "$1" && echo mounted && read _'


class SmallDisk:
    """Commands see it at `path`, and the test itself at `seen`."""

    def __init__(self, path, holder):
        self.path = path
        self.seen = Path(f"/proc/{holder}/root{path}")
        self._enter = [
            "nsenter",
            f"--target={holder}",
            "--user",
            "--mount",
            "--preserve-credentials",
        ]

    def command(self, *words):
        return [*self._enter, *map(str, words)]

    def kg(self, *arguments):
        return subprocess.run(self.command(*KG, *arguments), capture_output=True, text=True)

    def fill(self, leaving=0):
        """Take the room, as another program would."""
        self.make_room()
        size = shutil.disk_usage(self.seen).free - leaving
        with (self.seen / "filler").open("wb", buffering=0) as filler:
            filler.write(bytes(size))  # Writes less if a server has written meanwhile.

    def make_room(self):
        (self.seen / "filler").unlink(missing_ok=True)


@contextmanager
def small_disk(path, size):
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("a small disk needs Linux's unshare and nsenter")
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", _MOUNT, "sh", path, size]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as holder:
        if not holder.stdout.readline():
            pytest.skip(f"cannot mount a small disk without root: {holder.stderr.read()}")
        yield SmallDisk(path, holder.pid)
