"""The questions that people ask of a chronology, on documents with known annotations."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from graphs import sketch, store_sketches, write_articles

from kg import KnowledgeGraph
from kg.cli.main import main
from kg.errors import NotFoundError, UsageError
from kg.model.document import Label

ARTICLES = {
    "2015-06-01-sale": "Oriel Foods sold the dairy to Marrick Haulage on 4 May 2015.",
    "2016-03-01-arrest": "Edda Thorne was arrested in Glasgow on 2 February 2016.",
    "2017-01-10-blaze": "A blaze destroyed the warehouse on 3 January 2017.",
    "2018-01-10-rival": "Oriel Foods Europe bought a mill on 8 January 2018.",
    "2019-01-10-joined": "BrackenTessaly hired a chemist on 7 January 2019. Tessaly sued a bank.",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_articles(tmp_path_factory.mktemp("pile"), ARTICLES)[0].parent


@pytest.fixture(scope="module")
def pile(servers, folder):
    with KnowledgeGraph("test-chronology") as graph:
        graph.drop()
        graph.ingest(folder)
        yield graph
        graph.drop()


def words(timeline):
    return [event.mentions[0].text for event in timeline.events]


def run(pile, *arguments):
    result = CliRunner().invoke(main, ["timeline", *arguments, "-c", pile.collection])
    assert result.exit_code == 0, result.output
    return result


def test_with_no_entity_it_is_the_whole_collections(pile):
    found = json.loads(run(pile, "--basis", "stated", "--format", "json").stdout)
    assert found["entity"] is None
    days = ["2015-05-04", "2016-02-02", "2017-01-03", "2018-01-08", "2019-01-07"]
    assert list(dict.fromkeys(event["date"] for event in found["events"])) == days


@pytest.mark.parametrize(
    "format", ["table", "csv", "xlsx", "markdown", "docx", "html", "timelinejs"]
)
def test_every_format_does_without_an_entity(pile, format):
    assert len(run(pile, "--format", format).stdout_bytes) > 500


def test_the_other_party_has_the_event_marked_by_its_role(pile):
    (seller,), (buyer,) = (pile.timeline(n).events for n in ("Oriel Foods", "Marrick Haulage"))
    assert (seller.id, seller.role, buyer.role) == (buyer.id, "ARG0", "ARG2")
    assert "as other party" in buyer.marks
    assert "sold" not in run(pile, "Marrick Haulage", "--format", "semeval").stdout


def test_a_place_has_what_happened_there(pile):
    assert words(pile.timeline(place="Glasgow")) == words(pile.timeline("Glasgow")) == ["arrested"]
    assert not pile.timeline("Oriel Foods", place="Glasgow").events


def test_a_document_has_what_it_tells_of(pile, folder):
    assert words(pile.timeline(document=folder / "2015-06-01-sale.txt")) == ["sold"]
    assert pile.timeline(document=folder).total == pile.timeline().total
    with pytest.raises(NotFoundError, match="no such document"):
        pile.timeline(document="missing.txt")


def test_a_subject_is_found_by_words_and_by_meaning(pile):
    assert words(pile.timeline(about="dairies")) == ["sold"]
    assert "destroyed" in words(pile.timeline(about="the fire"))
    assert words(pile.timeline(about="purchase of a mill")) == ["bought"]
    assert not pile.timeline(about="dairy warehouse").events


def test_a_subject_is_never_lucenes_syntax(pile):
    assert words(pile.timeline(about='"dairy\\ ~ (*')) == ["sold"]
    with pytest.raises(UsageError, match="1 to 40 words"):
        pile.timeline(about="*:*")


def test_a_name_that_fits_several_names_the_others(pile):
    assert [other.name for other in pile.timeline("Oriel Foods").namesakes] == [
        "Oriel Foods Europe"
    ]
    assert "also fits" in run(pile, "Oriel Foods").stderr
    assert pile.timeline("Bracken Tessaly").entity.name == "BrackenTessaly"


def test_only_facts_are_shown_unless_all_are_asked_for(graph):
    store_sketches(graph, sketch("a", "began building", began={"fact": False}))
    assert words(graph.timeline()) == ["building"]
    assert words(graph.timeline(all=True)) == ["began", "building"]


def test_the_total_counts_the_sources_that_had_reported_by_then(graph):
    first = sketch("a", "docked sailed", date="2021-01-01")
    second = sketch("b", "docked", date="2021-02-01")
    store_sketches(graph, first, second, sketch("c", "sailed", date="2021-09-01"))
    assert graph.timeline(min_sources=2).total == 2
    by_then = graph.timeline(min_sources=2, reported_by="2021-06", limit=1)
    assert (by_then.total, words(by_then)) == (1, ["docked"])


def test_a_row_is_cut_from_its_first_quote_and_cited_by_its_label(graph):
    plan = sketch("a", "docked", date="2021-01-01", docked={"factuality": "planned"})
    done = sketch("b", "docked", date="2021-02-01", docked={"statement": "It docked"})
    store_sketches(graph, plan, replace(done, labels=(Label(0, "ORL-0042"),)))
    (row,) = graph.timeline().events
    assert (row.name, [mention.document for mention in row.mentions]) == ("It docked", ["b", "a"])
    assert "b, ORL-0042" in graph.timeline().export("markdown").decode()
    assert graph.timeline(document="a").events[0].mentions[0].document == "a"


def test_the_top_facts_are_spread_and_none_comes_twice(graph):
    text = "docked moored 2021-05-06 | sailed 2021-08-01 | idled"
    days = {"docked": "2021-05-06", "moored": "2021-05-06", "sailed": "2021-08-01"}
    links = ",".join(f"{word} IS_INCLUDED {day}" for word, day in days.items())
    same = {"statement": "The ferry came in", "weight": 0.9}
    store_sketches(graph, sketch("a", text, links, docked=same, moored=same))
    assert words(graph.timeline(top=2)) == ["docked", "sailed"]
    assert words(graph.timeline(top=2, offset=1)) == ["sailed"]
