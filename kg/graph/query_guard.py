"""Lets through only Cypher that reads the graph.

Neo4j's read mode is no sandbox: it loads files and runs administrative commands. So the server's
plan must show a plain read. A plan hides the operators of subqueries inside expressions, and does
not list functions, so the text is checked for those as well.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from kg.errors import QueryError

_PROCEDURES = ("db.labels", "db.relationshipTypes", "db.propertyKeys", "db.schema.visualization")
_BUILT_IN_FUNCTION = re.compile(
    r"(date|datetime|duration|localdatetime|localtime|time|point|vector\.similarity)\.\w+", re.I
)
_FORBIDDEN_OPERATOR = re.compile(
    r"LoadCSV|Show(?!Indexes|Constraints)|Terminate|Transaction|Administration"
)

_LITERAL = re.compile(
    r"""'(?:\\.|[^'\\])*' | "(?:\\.|[^"\\])*" | `(?:``|[^`])*` | //[^\r\n]* | /\*.*?\*/""",
    re.VERBOSE | re.DOTALL,
)
# Neo4j expands these before it parses, so they could spell a keyword or close a string.
_ESCAPED_ASCII = re.compile(r"\\u+00[0-7]", re.I)
_CALLED = re.compile(r"call ([\w.]+(?= ?\()|\w+\.[\w.]+)|(?<!\w)(\w+\.[\w.]+) ?\(", re.I)


def check_text(cypher: str) -> None:
    if _ESCAPED_ASCII.search(cypher):
        raise QueryError("write ASCII characters as themselves, not as \\u escapes")
    code = _code(cypher)
    if not code.strip(" ;"):
        raise QueryError("the query is empty; `kg query --list` shows examples")
    if re.match(r"(explain|profile)\b", code, re.I):
        raise QueryError("plans are not shown here; use Neo4j Browser for EXPLAIN and PROFILE")
    if re.search(r"load csv", code, re.I):
        raise _refusal("load files or URLs")
    for procedure, function in _CALLED.findall(code):
        if not _BUILT_IN_FUNCTION.fullmatch(function):
            _check_procedure(procedure or function)


def check_plan(query_type: str | None, plan: Mapping[str, Any] | None) -> None:
    if query_type in ("w", "rw"):
        raise _refusal("change the graph")
    if query_type != "r" or plan is None:
        raise _refusal("administer the server")
    for operator in _operators(plan):
        if _FORBIDDEN_OPERATOR.match(operator["operatorType"]):
            raise _refusal(f"use {operator['operatorType'].partition('@')[0]}")
        if operator["operatorType"].startswith("ProcedureCall"):
            _check_procedure(operator["args"].get("Details", "").partition("(")[0])


def _code(cypher: str) -> str:
    """Return the query without its strings and comments, its names unquoted, its spacing even."""

    def bare(literal: re.Match[str]) -> str:
        if literal[0][0] == "`":
            name = re.sub(r"[^\w.]", "_", literal[0][1:-1])
            return f" {name} "
        return " " if literal[0][0] == "/" else "''"

    spaced = re.sub(r"[^\w!-~]+", " ", _LITERAL.sub(bare, cypher))
    return re.sub(r" ?\. ?", ".", spaced).strip()


def _operators(plan: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    yield plan
    for child in plan.get("children", ()):
        yield from _operators(child)


def _check_procedure(name: str) -> None:
    if name not in _PROCEDURES:
        raise _refusal(f"call {name}")


def _refusal(deed: str) -> QueryError:
    return QueryError(f"queries are read-only and may not {deed}; use a Neo4j client for that")
