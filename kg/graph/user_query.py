"""Runs a user's Cypher: read-only, and within a limit of time and of rows."""

import re
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from threading import Thread
from typing import Any

import neo4j
from neo4j.exceptions import ClientError, DatabaseError, Neo4jError, TransientError

from kg.errors import QueryError
from kg.graph.examples import resolve
from kg.graph.json_values import json_ready
from kg.graph.query_guard import check_plan, check_text
from kg.graph.store import Store

Rows = list[dict[str, Any]]

_GRACE_SECONDS = 5
"""Neo4j looks for overdue transactions only every two seconds."""
_POSITION = re.compile(r"\(line (\d+), column (\d+) \(offset: \d+\)\)")


@dataclass(frozen=True)
class Limits:
    seconds: float = 30
    rows: int = 10_000


LIMITS = Limits()


def run_query(
    store: Store, cypher: str, parameters: Mapping[str, Any], limits: Limits = LIMITS
) -> Rows:
    """Return the JSON-ready rows of some Cypher, or of the example with this name."""
    parameters = {"collection": store.collection, **parameters}
    cypher = resolve(cypher, parameters)
    check_text(cypher)
    store.prepare()
    # Neo4j cannot interrupt every expression, so the wait has a limit of its own.
    outcome: Future[Rows] = Future()

    def work() -> None:
        try:
            outcome.set_result(_run(store, cypher, parameters, limits))
        except Exception as error:  # noqa: BLE001 (raised again in the caller's thread)
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(limits.seconds + _GRACE_SECONDS)
    except TimeoutError:
        raise _too_slow(limits) from None


def _run(store: Store, cypher: str, parameters: dict[str, Any], limits: Limits) -> Rows:
    @neo4j.unit_of_work(timeout=limits.seconds)
    def read(tx: neo4j.ManagedTransaction) -> Rows:
        try:
            plan = tx.run(f"EXPLAIN\n{cypher}", parameters).consume()
            check_plan(plan.query_type, plan.plan)
            records = tx.run(cypher, parameters).fetch(limits.rows + 1)
        except (ClientError, DatabaseError, TransientError) as error:
            raise _explained(error, limits) from error  # As a QueryError it is not retried.
        except (TypeError, OverflowError) as error:
            raise QueryError(f"a parameter is no Cypher value ({error})") from error
        if len(records) > limits.rows:
            raise QueryError(
                f"the query returns more than {limits.rows:,} rows; page through them with SKIP "
                "and LIMIT, or use a Neo4j client"
            )
        return [{key: json_ready(value) for key, value in record.items()} for record in records]

    with store.database.session() as session:
        return session.execute_read(read)


def _explained(error: Neo4jError, limits: Limits) -> QueryError:
    code, message = error.code or "", (error.message or str(error)).strip()
    if "TimedOut" in code:
        return _too_slow(limits)
    if code.endswith("ParameterMissing"):
        names = message.rpartition(":")[2].strip()
        return QueryError(f"the query needs a value for {names}; give it as a parameter")
    # The first line of what was planned is our EXPLAIN.
    cause = _POSITION.sub(lambda at: f"(line {int(at[1]) - 1}, column {at[2]})", message)
    return QueryError(f"Neo4j refused the query: {cause.splitlines()[0]}")


def _too_slow(limits: Limits) -> QueryError:
    return QueryError(
        f"the query ran past the limit of {limits.seconds:g} seconds; "
        "narrow its patterns, or use a Neo4j client"
    )
