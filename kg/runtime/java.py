"""Finds a Java that Neo4j runs on, or installs one."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from kg.errors import SetupError
from kg.runtime.cache import installed

_SUPPORTED = ("17", "21")
_DOWNLOADED = "21.0"

# Meant for the user's own programs: they could overrule our heap, collector or folders.
_FOREIGN_VARIABLES = ("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NEO4J_")

QUICK_START = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
"""Flags for a Java program that runs for seconds."""


@dataclass(frozen=True)
class Java:
    home: Path
    downloaded: bool = False

    @property
    def program(self) -> Path:
        return self.home / "bin" / "java"

    def environment(self) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(_FOREIGN_VARIABLES)}
        return kept | {"JAVA_HOME": str(self.home)}


def find_java() -> Java:
    """The Java in JAVA_HOME or on the PATH if its version suits, else one from conda-forge."""
    chosen = os.environ.get("JAVA_HOME")
    for program in (chosen and Path(chosen, "bin", "java"), shutil.which("java")):
        if program and (home := _home_if_supported(Path(program))):
            return Java(home)

    prefix = installed(f"openjdk-{_DOWNLOADED}", _download)
    if home := _home_if_supported(prefix / "bin" / "java"):
        return Java(home, downloaded=True)
    raise SetupError(f"the Java in {prefix} does not run; delete it, or install Java 17 or 21")


def _home_if_supported(program: Path) -> Path | None:
    try:
        report = subprocess.run(
            [program, "-XshowSettings:properties", "-version"], capture_output=True, timeout=60
        ).stderr
    except (OSError, subprocess.TimeoutExpired):
        return None
    properties = dict(re.findall(r"(?m)^\s+(\S+) = (.*)$", os.fsdecode(report)))
    if properties.get("java.specification.version") not in _SUPPORTED:
        return None
    return Path(properties["java.home"])


def _download(prefix: Path) -> None:
    from kg.runtime.conda import install_program

    install_program("Java", f"openjdk {_DOWNLOADED}.*", prefix)
