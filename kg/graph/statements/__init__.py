"""The files in cypher/. Each folder has a module here that declares what its statements return."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

FOLDER = Path(__file__).parents[2] / "cypher"

T = TypeVar("T")


@dataclass
class Statement:
    """One that returns nothing. Its name is its path in cypher/, less the suffix."""

    name: str

    @property
    def cypher(self) -> str:
        return statement(self.name)


class Rows(Statement, Generic[T]):
    """One whose columns are the keys of a TypedDict."""


class Values(Statement, Generic[T]):
    """One with a single column."""


@cache
def statement(name: str) -> str:
    return (FOLDER / f"{name}.cypher").read_text(encoding="utf-8")


def names_in(folder: str) -> list[str]:
    paths = (FOLDER / folder).rglob("*.cypher")
    return sorted(path.relative_to(FOLDER).with_suffix("").as_posix() for path in paths)
