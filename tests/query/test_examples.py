"""Each query in cypher/examples/, by its result."""

import re
from pathlib import Path

import pytest
from query.story import HEADLINE, ILSE, KORVANE, ORRIN, PAVO, TESSALY

from kg.errors import QueryError
from kg.graph.examples import examples

JOINED, BOUGHT = f"{ILSE} joined {KORVANE}", f"{KORVANE} bought {TESSALY}"
HIRED, CLOSED = f"{TESSALY} hired {PAVO}", f"{KORVANE} closed {ORRIN}"

CASES = {
    "together": ({"entity": TESSALY, "other": KORVANE}, "name date", [(BOUGHT, "2020-03-01")]),
    "between_events": ({"first": "closed", "second": "bought"}, "name", [(HIRED,)]),
    "reported_by": (
        {"entity": TESSALY, "day": "2020-05"},
        "name first_reported",
        [(BOUGHT, "2020-03-02")],
    ),
    "disagreements": ({}, "name dated", [(CLOSED, "2021-02-03"), (CLOSED, "2021-02-08")]),
    "event_sources": (
        {"event": "bought"},
        "source",
        [("wire.txt",), ("reprint.txt",), ("inquiry.txt",)],
    ),
    "path_between": (
        {"entity": ILSE, "other": PAVO},
        "steps",
        [([ILSE, JOINED, KORVANE, BOUGHT, TESSALY, HIRED, PAVO],)],
    ),
    "main_entities": (
        {},
        "name events",
        [(KORVANE, 6), (ORRIN, 4), (TESSALY, 2), (ILSE, 1), (PAVO, 1)],
    ),
    "events_by_year": (
        {"entity": KORVANE},
        "year events",
        [("2019", 1), ("2020", 2), ("2021", 1), ("2022", 1)],
    ),
    "most_reported": ({}, "name sources", [(BOUGHT, 2), (CLOSED, 2)]),
    "open_plans": ({"entity": KORVANE}, "due announced", [("2022", "2020-03-02")]),
    "denials": ({}, "name published", [(f"{KORVANE} bribed {ORRIN}", "2020-06-10")]),
    "near_copies": ({}, "date repeats", [("2020-03-03", HEADLINE)]),
}


@pytest.mark.parametrize("name", CASES)
def test_example(story, name):
    parameters, columns, expected = CASES[name]
    rows = story.query(name, parameters)
    assert [tuple(row[column] for column in columns.split()) for row in rows] == expected


def test_entity_timeline_gives_the_events_of_the_timeline(story):
    rows = story.query("entity_timeline", {"entity": KORVANE})
    events = story.timeline(KORVANE).events
    assert len(events) == 6
    assert [(row["id"], row["date"]) for row in rows] == [(e.id, e.date) for e in events]


def test_entity_network(story):
    rows = story.query("entity_network", {"entity": TESSALY})
    paths = [[part.get("_type") or part["name"] for part in row["path"]] for row in rows]
    assert paths == [
        [TESSALY, "INVOLVES", BOUGHT, "INVOLVES", KORVANE],
        [TESSALY, "INVOLVES", HIRED, "INVOLVES", PAVO],
    ]


def test_document_links(story):
    (row,) = story.query("document_links", {"title": "Closed"})
    assert (row["source"]["text"], row["target"]["value"]) == ("closed", "2021-02-03")
    assert (row["link"]["_start"], row["link"]["type"]) == (row["source"]["_id"], "IS_INCLUDED")


def test_every_example_is_tested_documented_and_has_sample_parameters():
    manual = (Path(__file__).parents[2] / "docs" / "cypher.md").read_text(encoding="utf-8")
    for example in examples():
        assert example.name in {*CASES, "entity_timeline", "entity_network", "document_links"}
        assert f"`{example.name}`" in manual
        assert set(re.findall(r"\$(\w+)", example.cypher)) == {"collection", *example.parameters}


def test_a_missing_parameter_or_an_unknown_name_gets_its_remedy(story):
    with pytest.raises(QueryError, match='such as --param other="Castermoor Shipyards"'):
        story.query("together", {"entity": KORVANE})
    with pytest.raises(QueryError, match=r"neither Cypher nor an example.*entity_timeline"):
        story.query("timeline")
