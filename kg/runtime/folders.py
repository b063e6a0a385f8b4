"""Where chronokg keeps things: data in KG_HOME, and what can be downloaded again in KG_CACHE."""

import os
from pathlib import Path

import platformdirs

from kg.errors import SetupError
from kg.runtime.room import full_disk_explained

_APPLICATION = "chronokg"


def home_folder() -> Path:
    """The folder of the user's data. It may not exist yet."""
    return _chosen("KG_HOME") or platformdirs.user_data_path(_APPLICATION)


def cache_folder() -> Path:
    """The folder of downloaded programs and models. It may not exist yet."""
    return _chosen("KG_CACHE") or platformdirs.user_cache_path(_APPLICATION)


def make_folder(folder: Path, mode: int = 0o777) -> Path:
    """Creates a folder in the home or the cache, and makes sure that it can be written to."""
    remedy = "point KG_HOME and KG_CACHE at folders that you can write to"
    try:
        with full_disk_explained(folder):
            folder.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"cannot create {folder} ({error.strerror}); {remedy}") from error
    if not os.access(folder, os.W_OK):
        raise SetupError(f"cannot write to {folder}; {remedy}")
    return folder


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().resolve() if value else None
