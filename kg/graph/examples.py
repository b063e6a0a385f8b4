"""The queries in cypher/examples/. Each opens with a comment, and a `:param` line to copy."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from kg.errors import QueryError
from kg.graph.statements import names_in, statement


@dataclass(frozen=True)
class Example:
    name: str
    description: str
    cypher: str
    parameters: dict[str, str]
    """Values that work on the articles in examples/; `collection` is left out."""


def examples() -> list[Example]:
    return [_example(name) for name in names_in("examples")]


def resolve(query: str, parameters: Mapping[str, Any]) -> str:
    """Return the Cypher of the example that a single word names, and other text as it is."""
    name = query.strip().removesuffix(".cypher")
    if not re.fullmatch(r"[\w-]+", name):
        return query
    known = {example.name: example for example in examples()}
    if name not in known:
        raise QueryError(f"{name!r} is neither Cypher nor an example: {', '.join(known)}")
    wanted = known[name].parameters
    if missing := [f'--param {k}="{v}"' for k, v in wanted.items() if k not in parameters]:
        raise QueryError(f"{name} needs parameters, such as {' '.join(missing)}")
    return known[name].cypher


def _example(path: str) -> Example:
    cypher = statement(path)
    header = takewhile(lambda line: line.startswith("//"), cypher.splitlines())
    description, _, sample = " ".join(line[2:].strip() for line in header).partition(" :param ")
    parameters = {k: v for k, v in re.findall(r'(\w+): "([^"]*)"', sample) if k != "collection"}
    return Example(path.removeprefix("examples/"), description, cypher, parameters)
