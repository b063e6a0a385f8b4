"""The JSON API, over a real socket."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from query.story import ILSE, KORVANE, ORRIN, PAVO, TESSALY

from kg.browse.document import part_around
from kg.export import FORMATS


@pytest.fixture
def api(site, story):
    def call(path, method="GET", json=None, status=200, **query):
        url = f"/api/v1/collections/{story.collection}/{path}"
        response = site.request(method, url, params=query, json=json)
        assert response.status_code == status, response.text
        return response.json()

    return call


def event_id(story, verb):
    return next(event.id for event in story.timeline(KORVANE).events if verb in event.name)


@pytest.mark.parametrize(
    ("path", "query"), [("entities", {}), ("documents", {}), ("timeline", {"entity": KORVANE})]
)
def test_pages_add_up_to_the_whole_list(api, path, query):
    items, offset = [], 0
    while offset is not None:
        page = api(path, limit=2, offset=offset, **query)
        items, offset = items + page["items"], page["next_offset"]
        assert 0 < len(page["items"]) <= 2
    assert items == api(path, **query)["items"]


@pytest.mark.parametrize(
    ("query", "verbs"),
    [
        ({"from": "2020", "to": "2020-03"}, ["bought"]),
        ({"with": ILSE}, ["joined"]),
        ({"factuality": ["planned", "denied"]}, ["bribed", "rebuild"]),
        ({"min_sources": 2}, ["bought", "closed"]),
        ({"word": "sued"}, ["sued"]),
        ({"reported_by": "2020-03-02"}, ["joined", "bought", "rebuild"]),
        ({"top": 1}, ["bought"]),
    ],
)
def test_the_timeline_takes_every_filter(api, query, verbs):
    events = api("timeline", entity=KORVANE, **query)["items"]
    assert [event["mentions"][0]["text"] for event in events] == verbs


def test_activity_counts_the_events_of_the_timeline(api):
    periods = api("activity", entity=KORVANE, **{"with": ORRIN})["periods"]
    assert sum(period["events"] for period in periods) == 4
    assert {"earliest": "2022-01-01", "latest": "2022-12-31", "events": 1, "happened": 0} in periods


def test_a_document_comes_with_its_spans(api):
    part = api("document", id="closure")
    spans = [(span["kind"], part["text"][span["start"] : span["end"]]) for span in part["spans"]]
    assert spans == [
        ("entity", KORVANE),
        ("event", "closed"),
        ("entity", ORRIN),
        ("time", "2021-02-03"),
    ]


@given(st.text("ab\n", min_size=1, max_size=60), st.integers(0, 70))
def test_parts_tile_a_long_text(text, at):
    start, end = part_around(text, at, size=8)
    assert start <= min(at, len(text) - 1) < end
    assert {part_around(text, inside, size=8) for inside in range(start, end)} == {(start, end)}


def test_a_neighbourhood_is_capped_and_stays_in_its_collection(api, site):
    first = api("neighbourhood", entity=KORVANE, limit=2)
    centre = first["centre"]["_id"]
    assert (first["total"], first["next_offset"]) == (6, 2)
    assert len({edge["_id"] for _, edge, end in first["paths"] if end["_id"] == centre}) == 2
    assert api("neighbourhood", node=centre, offset=2)["next_offset"] is None
    elsewhere = site.get("/api/v1/collections/none/neighbourhood", params={"node": centre})
    assert elsewhere.status_code == 404


def test_every_format_downloads(site, story):
    timeline = story.timeline(TESSALY)
    for name, format in FORMATS.items():
        url = f"/api/v1/collections/{story.collection}/timeline/export"
        response = site.get(url, params={"entity": TESSALY, "format": name})
        assert f'"tessaly-rail-timeline{format.suffix}"' in response.headers["content-disposition"]
        assert format.binary or response.content == timeline.export(name)
    assert KORVANE in site.get(f"/api/v1/collections/{story.collection}/graphml").text


def test_corrections_apply_and_can_be_undone(api, story):
    bought, sued = event_id(story, "bought"), event_id(story, "sued")
    before = api("timeline", entity=KORVANE)
    for wish in [
        {"kind": "event-date", "event": sued, "date": "2018"},
        {"kind": "hide-event", "event": sued},
        {"kind": "split-event", "event": bought},
        {"kind": "merge-events", "events": [bought, sued]},
        {"kind": "merge-entities", "entities": [ILSE, PAVO]},
        {"kind": "rename-entity", "entity": ORRIN, "name": "Orrin Foundry"},
    ]:
        correction = api("corrections", "POST", wish, status=201)
        assert api("corrections")["items"] == [correction]
        assert api("timeline", entity=KORVANE) != before or wish["kind"] == "merge-entities"
        assert len(api("entities")["items"]) == 5 - (wish["kind"] == "merge-entities")
        api(f"corrections/{correction['number']}", "DELETE")
    assert api("timeline", entity=KORVANE) == before


@pytest.mark.parametrize(
    ("path", "request_", "status", "message"),
    [
        ("timeline", {"entity": "Korvain"}, 404, KORVANE),
        ("timeline", {"entity": KORVANE, "from": "soon"}, 400, "soon"),
        ("search", {}, 400, "text: Field required"),
        ("entities", {"limit": 0}, 400, "limit"),
        ("timeline/export", {"entity": KORVANE, "format": "pdf"}, 400, "not a format"),
        ("events/zzzz", {}, 404, "no event"),
        ("document", {"id": "nothing"}, 404, "no such document"),
        ("document", {"id": "/", "method": "DELETE"}, 404, "no such document"),
        ("neighbourhood", {"node": "nonsense"}, 404, "no longer"),
        ("corrections", {"method": "POST", "json": {"kind": "hide-event"}}, 400, "event"),
        ("query", {"method": "POST", "json": {"cypher": "CREATE ()"}}, 400, "read-only"),
    ],
)
def test_a_mistake_gets_one_line(api, path, request_, status, message):
    assert message in api(path, status=status, **request_)["error"]


def test_every_route_is_in_the_schema_and_in_the_manual(site):
    manual = (Path(__file__).parents[2] / "docs" / "web.md").read_text(encoding="utf-8")
    paths = site.get("/openapi.json").json()["paths"]
    assert "/api/v1/collections/{collection}/timeline" in paths
    for path, operations in paths.items():
        short = path.removeprefix("/api/v1").removeprefix("/collections/{collection}/")
        for method, operation in operations.items():
            assert operation["description"]
            assert f"`{method.upper()} {short}`" in manual
