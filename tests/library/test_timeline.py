from datetime import date

import pytest
from graphs import write_articles
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import NotFoundError, UsageError
from kg.model.relations import after_predecessors
from kg.timeline.sequence import in_story_order

COMPANY = "Halvern Marine"


def test_events_are_in_order_with_verbatim_quotes(examples):
    events = examples.timeline(COMPANY).events
    days = [event.date for event in events if event.date and len(event.date) == 10]
    assert len(days) > 10
    assert days == sorted(days)
    undated = [event.date is None and event.basis != "stated" for event in events]
    assert undated == sorted(undated)
    texts = list(examples.texts())
    for mention in (mention for event in events for mention in event.mentions):
        start = mention.quote_start
        assert any(text[start : start + len(mention.quote)] == mention.quote for text in texts)


def test_any_alias_finds_the_entity(examples):
    assert examples.timeline("halvern") == examples.timeline(COMPANY)


def test_an_unknown_name_gets_the_nearest_known_ones(examples):
    with pytest.raises(NotFoundError, match=f"nearest names are {COMPANY}"):
        examples.timeline("Halven Marina")


def test_filters(examples):
    def kept(*names, **filters):
        events = examples.timeline(COMPANY, *names, **filters).events
        assert 0 < len(events) < examples.timeline(COMPANY).total
        return events

    for event in kept(start="2021", end="2021-06"):
        assert event.earliest <= date(2021, 6, 30)
        assert (event.latest or event.earliest) >= date(2021, 1, 1)
    assert all(any("fine" in m.quote.lower() for m in e.mentions) for e in kept(word="Fine"))
    assert {event.factuality for event in kept(factuality=["denied"])} == {"denied"}
    assert all(event.sources >= 2 for event in kept(min_sources=2))
    assert all("Ingrid Solvane" in event.entities for event in kept("Solvane"))
    assert all(m.published <= "2020-12-31" for e in kept(reported_by="2020") for m in e.mentions)
    assert min(event.sources for event in kept(top=2)) >= 2
    with pytest.raises(UsageError, match="factuality"):
        examples.timeline(COMPANY, factuality=["true"])


def test_pages_add_up_to_the_whole(examples):
    whole = examples.timeline(COMPANY)
    pages = [examples.timeline(COMPANY, limit=20, offset=n) for n in range(0, whole.total, 20)]
    assert sorted(e.id for page in pages for e in page.events) == sorted(e.id for e in whole.events)


def test_a_reprint_is_not_an_independent_source(examples):
    copied = [e for e in examples.timeline(COMPANY).events if any(m.copy_of for m in e.mentions)]
    assert copied
    for event in (e for e in copied if not e.mentions[0].copy_of):
        assert event.sources == len({m.document for m in event.mentions}) - 1


def test_a_phrase_can_be_the_target(graph, tmp_path):
    articles = {
        "2020-01-07": "The union's members rejected the offer on Monday. They blocked the gate.",
        "2020-02-04": "Members of the union accepted a new offer. The club's members resigned.",
    }
    graph.ingest(*write_articles(tmp_path, articles))
    words = {m.text for e in graph.timeline("the union's members").events for m in e.mentions}
    assert {"rejected", "blocked", "accepted"} <= words
    assert "resigned" not in words


@given(st.permutations("abcdef"), st.lists(st.tuples(*[st.sampled_from("abcdef")] * 2)))
def test_order_within_a_date_loses_nothing_and_follows_links_without_cycles(ids, pairs):
    def ordered(pairs):
        earlier = {id: [a for a, b in pairs if b == id] for id in ids}
        return list(after_predecessors(ids, earlier))

    assert sorted(ordered(pairs)) == sorted(ids)
    acyclic = [(a, b) for a, b in pairs if a < b]
    assert all(ordered(acyclic).index(a) < ordered(acyclic).index(b) for a, b in acyclic)


def test_a_story_places_what_its_dates_leave_open():
    def row(id, story, position="~~", earliest=None, latest=None):
        bounds = {"earliest": earliest, "latest": latest}
        return {"id": id, "story": story, "position": f"{position} {story}", **bounds}

    def day(id, story, date, clock=""):
        return row(id, story, f"{date}~{clock}", date, date)

    rows = [
        row("background", "1"),
        day("evening", "2", "2001-05-04", "19:00"),
        day("morning", "3", "2001-05-04", "08:00"),
        row("that year", "4", "2001-01-01", "2001-01-01", "2001-12-31"),
        day("autumn", "5", "2001-10-01"),
        row("plan", "7"),
        row("by June", "8", "~2001-06-01", latest="2001-06-01"),
    ]
    order = in_story_order(rows)
    assert order[:4] == ["background", "morning", "evening", "that year"]
    assert order.index("by June") < order.index("autumn")
    redated = in_story_order([*rows[:6], day("redated", "9", "1990-01-01")])
    assert redated.index("redated") < redated.index("morning") < redated.index("plan")


@pytest.mark.parametrize("name", [None, COMPANY])
def test_a_page_from_the_index_is_the_page_that_sorting_gives(examples, name):
    any_factuality = ["happened", "planned", "possible", "denied"]
    for page in ({}, {"limit": 5, "offset": 3}):
        indexed = examples.timeline(name, **page)
        sorted_out = examples.timeline(name, factuality=any_factuality, **page)
        assert indexed.events
        assert (indexed.events, indexed.total) == (sorted_out.events, sorted_out.total)
