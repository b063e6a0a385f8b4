"""Finds Tesseract, the OCR program, or installs it when the first scan needs it."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

from kg.errors import SetupError
from kg.runtime.cache import installed

_VERSION = "5.5"
_MODELS = {"eng", "osd"}
"""English, and the one that tells which way up a page is."""


@cache
def find_tesseract() -> Path:
    """The one on the PATH if it has the models that we need, else one from conda-forge."""
    if (own := shutil.which("tesseract")) and _has_models(Path(own)):
        return Path(own)
    prefix = installed(f"tesseract-{_VERSION}", _download)
    if not _has_models(program := prefix / "bin" / "tesseract"):
        raise SetupError(f"the Tesseract in {prefix} does not run; delete it, or install your own")
    return program


def _has_models(program: Path) -> bool:
    try:
        listing = subprocess.run([program, "--list-langs"], capture_output=True, timeout=60).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    return set(listing.decode(errors="replace").split()) >= _MODELS


def _download(prefix: Path) -> None:
    from kg.runtime.conda import install_program

    install_program("Tesseract, to read scans", f"tesseract {_VERSION}.*", prefix)
    for model in prefix.rglob("*.traineddata"):
        if model.stem not in _MODELS:
            model.unlink()  # The other languages take 325 MB.
