"""Reads WordNet's database files, as Princeton and Debian's `wordnet-base` lay them out."""

import os
from collections.abc import Iterator
from pathlib import Path

from kg.errors import SetupError

_USUAL_FOLDER = "/usr/share/wordnet"


def find_wordnet(folder: Path | None = None) -> Path:
    """Return the folder of the database: the one named, else `WNSEARCHDIR`, else Debian's."""
    folder = folder or Path(os.environ.get("WNSEARCHDIR", _USUAL_FOLDER))
    for candidate in (folder, folder / "dict"):
        if (candidate / "index.verb").is_file():
            return candidate
    raise SetupError(
        f"{folder}: no WordNet here; install Debian's wordnet-base, "
        "or name the folder that holds index.verb with --model"
    )


def records(folder: Path, name: str) -> Iterator[list[str]]:
    """Yield the fields of each entry of a file, without the licence and the glosses."""
    try:
        with (folder / name).open(encoding="latin-1") as lines:
            yield from (line.partition("|")[0].split() for line in lines if line[0].strip())
    except OSError as error:
        raise SetupError(f"{folder / name}: {error.strerror}; install WordNet again") from error


def senses(folder: Path, part: str) -> dict[str, list[str]]:
    """Map each lemma that is a "noun", "verb" or "adj" to its synsets, the commonest first."""
    return {
        lemma.replace("_", " "): [tag + offset for offset in rest[-int(count) :]]
        for lemma, tag, count, *rest in records(folder, f"index.{part}")
    }
