"""Installs things into KG_CACHE exactly once, however often the download is interrupted."""

import shutil
from collections.abc import Callable
from pathlib import Path

from kg.errors import SetupError
from kg.runtime.folders import cache_folder, make_folder
from kg.runtime.locks import exclusive


def is_installed(name: str) -> bool:
    return _receipt(name).exists()


def installed(name: str, install: Callable[[Path], None]) -> Path:
    """The cache's folder `name`, which `install` fills unless an earlier call saw it finish."""
    folder = cache_folder() / name
    if is_installed(name):
        return folder
    with exclusive(make_folder(cache_folder()) / f"{name}.lock", f"the download of {name}"):
        if not is_installed(name):
            shutil.rmtree(folder, ignore_errors=True)  # What an interrupted attempt left behind.
            try:
                install(make_folder(folder))
            except OSError as error:
                raise SetupError(
                    f"cannot install {name} ({error}); check that {folder} has room, "
                    "or point KG_CACHE elsewhere"
                ) from error
            _receipt(name).touch()
    return folder


def _receipt(name: str) -> Path:
    return cache_folder() / name / ".complete"
