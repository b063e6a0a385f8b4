"""Names the models and rules that read a document. It changes whenever any of their files does."""

import os
import zlib
from functools import cache
from pathlib import Path

from kg.model import stable_id

_PACKAGE = Path(__file__).parents[1]
PARTS = (
    "annotate",
    "english",
    "model/interval.py",
    "model/relations.py",
    "model/words.py",
    "runtime/language_model.py",
)
"""The annotator, and all else that has a say in what it finds."""
_WEIGHTS = "annotate/encoder/weights"


def fingerprint() -> str:
    return fingerprint_of(_PACKAGE, os.environ.get("KG_ANNOTATOR"))


@cache
def fingerprint_of(package: Path, weights: str | None) -> str:
    files = {name: path for part in PARTS for name, path in _files(package / part, part).items()}
    if weights:
        files |= _files(Path(weights).expanduser(), _WEIGHTS)
    # A checksum is enough to see a change, and reads the weights several times as fast as a hash.
    return stable_id(*((name, zlib.crc32(files[name].read_bytes())) for name in sorted(files)))[:12]


def _files(root: Path, name: str) -> dict[str, Path]:
    """Leave out model cards, and what Python and file managers drop in folders."""
    return {
        Path(name, path.relative_to(root)).as_posix(): path
        for path in (root, *root.rglob("[!.]*"))
        if path.is_file() and path.suffix != ".md" and path.parent.name != "__pycache__"
    }
