"""The manual, the statements and a real graph all have the declared shape."""

import datetime
import re
from pathlib import Path
from typing import get_type_hints

import msgspec

from kg.graph import Store
from kg.graph.shape import BOOKKEEPING, NODES, RELATIONSHIPS
from kg.graph.statements import FOLDER

MANUAL = (Path(__file__).parents[2] / "docs" / "graph.md").read_text(encoding="utf-8")
PROMISES, _, OWN_AFFAIRS = MANUAL.partition("## Bookkeeping")


def test_the_manual_lists_each_node_with_its_properties():
    rows = dict(re.findall(r"(?m)^\| `(\w+)` \| (.*) \|$", PROMISES))
    without_values = {label: re.sub(r"\(.*?\)", "", row) for label, row in rows.items()}
    listed = {label: set(re.findall(r"`(\w+)`", row)) for label, row in without_values.items()}
    assert listed == {label: set(get_type_hints(node)) for label, node in NODES.items()}


def test_the_manual_lists_each_relationship_with_its_ends():
    def end(label, declared):
        return declared if label == "mention" else (label.removeprefix(":"),)

    found = re.findall(r"`\((\S+?)\)-\[:(\w+)(?: \{(.*?)\})?\]->\((\S+?)\)`", PROMISES)
    assert sorted(kind for _, kind, _, _ in found) == sorted(RELATIONSHIPS)
    for source, kind, properties, target in found:
        declared = RELATIONSHIPS[kind]
        ends = end(source, declared.sources), end(target, declared.targets)
        assert (*ends, tuple(re.findall(r"\w+", properties))) == declared
    names = re.findall(r"(?m)^\| (`.*?) \|", OWN_AFFAIRS)
    assert set(re.findall(r"`(\w+)", " ".join(names))) == set(BOOKKEEPING)


def test_no_statement_names_an_undeclared_label_or_type():
    for path in FOLDER.rglob("*.cypher"):
        cypher = re.sub(r"//.*", "", path.read_text(encoding="utf-8"))
        used = "|".join(re.findall(r"[(\[]\w*:([A-Z][\w|]*)", cypher)).split("|")
        assert set(used) <= {"", *NODES, *RELATIONSHIPS, *BOOKKEEPING}, path.name


def test_a_real_graph_has_the_declared_shape(examples):
    store = Store(examples.collection)
    with store.database.session() as session:
        rows = session.run(
            "MATCH (node) WHERE node.kg_id STARTS WITH $scope AND labels(node)[0] IN $labels "
            "RETURN labels(node)[0], properties(node), "
            "[(node)-[edge]->(other) | [type(edge), labels(other)[0], keys(edge)]]",
            scope=store.scope,
            labels=list(NODES),
        ).values()
    store.database.close()

    assert {label for label, _, _ in rows} == set(NODES)
    for label, properties, edges in rows:
        values = {key: properties.get(key) for key in NODES[label].__annotations__}
        native = {k: v.to_native() if hasattr(v, "to_native") else v for k, v in values.items()}
        msgspec.convert(native, NODES[label], builtin_types=[datetime.date])
        for kind, target, keys in (edge for edge in edges if edge[0] not in BOOKKEEPING):
            declared = RELATIONSHIPS[kind]
            assert label in declared.sources and target in declared.targets, kind
            assert set(declared.properties) <= set(keys), kind
