"""The files in cypher/, by names such as "read/events"."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "cypher"


@cache
def statement(name: str) -> str:
    return (FOLDER / f"{name}.cypher").read_text(encoding="utf-8")


def names_in(group: str) -> list[str]:
    return sorted(f"{group}/{path.stem}" for path in (FOLDER / group).glob("*.cypher"))
