"""The other tests run these statements for their results. These watch the plans, and the README."""

import re
from pathlib import Path

from every_statement import all_statements

from kg.graph import Store
from kg.graph.statements import names_in, statement


def operators(plan):
    yield plan["operatorType"].partition("@")[0]
    for child in plan.get("children", ()):
        yield from operators(child)


def test_the_server_plans_every_statement_without_a_scan_of_all(examples):
    store = Store(examples.collection)
    with store.database.session() as session:
        for name in set(all_statements()) - set(names_in("schema")):
            plan = session.run(f"EXPLAIN {statement(name)}").consume().plan
            assert "AllNodesScan" not in set(operators(plan)), name
    store.database.close()


def test_the_readmes_query_gives_the_timelines_events(examples):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    (cypher,) = re.findall(r"```cypher\n(.*?)```", readme, flags=re.DOTALL)
    found = {row["id"] for row in examples.query(cypher.replace('"demo"', "$collection"))}
    assert found == {event.id for event in examples.timeline("Halvern Marine").events}
