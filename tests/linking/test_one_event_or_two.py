"""What must stay two rows, what must be one, and what is said of a row whose reports differ."""

from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner
from graphs import write_articles

from kg.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def rows(graph, tmp_path):
    """Ingests articles; returns the events that one of the words names."""

    def find(articles, *words):
        graph.ingest(*write_articles(tmp_path, articles))
        return told(graph, *words)

    return find


def told(graph, *words):
    events = graph.timeline(all=True).events
    return [event for event in events if any(m.text in words for m in event.mentions)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Ada Quill and Ben Orme met at a chess club in 2003. In 2010 Orme attended a show in "
            "Lille. According to Quill, Orme did not meet with anyone there.",
            ("met", "meet"),
        ),
        (
            "Ben Orme applied for a visa in 2004. After it was refused, he went to Portugal. "
            "In 2008, after his lease ended, Orme went back to Latvia.",
            ("went",),
        ),
        (
            "In March 2016, Ada Quill was threatened by Ben Orme. Quill called the police. "
            "Orme later broke his bail by again threatening Quill.",
            ("threatened", "threatening"),
        ),
        ("Ardent Foods paid Ben Orme $400. Ardent Foods paid Ben Orme $950.", ("paid",)),
    ],
)
def test_one_document_tells_of_two_like_events(rows, text, words):
    assert len(rows({"2020-01-01": text}, *words)) == 2


def test_what_recurs_is_one_event_each_time(rows):
    days = ["2021-03-02", "2021-03-03", "2021-03-09", "2022-10-04"]
    found = rows(dict.fromkeys(days, "Wexmouth Rovers beat Alden Town today."), "beat")
    assert [event.date for event in found] == days


def test_a_presumed_date_does_not_keep_reports_apart(rows):
    articles = {
        "2021-11-11": "Ardent Foods bought Bramble Mills on Wednesday.",
        "2021-11-29": "Ardent Foods acquired Bramble Mills.",
    }
    assert [event.date for event in rows(articles, "bought", "acquired")] == ["2021-11-10"]


def test_other_figures_for_one_day_are_a_dispute(graph, rows):
    articles = {
        "2021-05-04": "Ardent Foods laid off 300 workers on 3 May.",
        "2021-05-05": "Ardent Foods cut 450 jobs on 3 May.",
    }
    (event,) = rows(articles, "laid off", "cut")
    (conflict,) = graph.conflicts()
    assert event.disputed and conflict.kind == "figures"
    assert sorted(claim.claim for claim in conflict.claims) == ["300 workers", "450 jobs"]


def test_a_rounded_figure_is_no_dispute(rows):
    articles = {
        "2021-05-04": "Ardent Foods laid off 312 workers on 3 May.",
        "2021-05-05": "Ardent Foods laid off about 300 workers on 3 May.",
    }
    assert [event.disputed for event in rows(articles, "laid off")] == [False]


def test_a_denial_disputes_what_it_denies(graph, rows):
    articles = {
        "2021-05-04": "Ardent Foods dismissed Ada Quill on 3 May.",
        "2021-05-06": "Ardent Foods did not dismiss Ada Quill on 3 May.",
    }
    assert [event.disputed for event in rows(articles, "dismissed", "dismiss")] == [True]
    assert [conflict.kind for conflict in graph.conflicts()] == ["factuality"]


def test_two_dates_for_what_happens_once_are_a_dispute(rows):
    articles = {
        "2022-01-10": "Ben Orme died on 3 May 2021.",
        "2022-02-10": "Ben Orme died on 13 May 2021.",
    }
    assert [event.disputed for event in rows(articles, "died")] == [True]


def test_a_sentence_that_is_taken_over_is_no_second_source(rows):
    lifted = (
        "Ardent Foods bought Bramble Mills on 3 May for a sum that neither side would disclose."
    )
    articles = {
        "2021-05-04": f"{lifted} Bakers in the valley fear that flour will cost more.",
        "2021-05-05": f"The week in trade was quiet, and the harbour was empty. {lifted}",
        "2021-05-06": "Ardent Foods acquired Bramble Mills on 3 May.",
    }
    (event,) = rows(articles, "bought", "acquired")
    assert (len(event.mentions), event.sources) == (3, 2)


def test_the_row_takes_the_statement_that_most_reports_support(rows):
    articles = {
        "2021-05-04": "Ardent Foods snapped up its tired old rival Bramble Mills on 3 May.",
        "2021-05-05": "Ardent Foods bought Bramble Mills on 3 May.",
        "2021-05-06": "On 3 May, Ardent Foods bought Bramble Mills.",
    }
    (event,) = rows(articles, "snapped up", "bought")
    assert event.name == "Ardent Foods bought Bramble Mills"


def test_a_doubtful_pair_is_two_rows_and_a_suggestion_until_it_is_merged(graph, rows):
    articles = {
        "2021-05-04": "Ardent Foods fined Ben Orme.",
        "2021-05-10": "Ardent Foods fined Ben Orme.",
    }
    ids = {event.id for event in rows(articles, "fined")}
    (suggestion,) = graph.suggestions()
    assert {suggestion.first.id, suggestion.second.id} == ids
    shown = CliRunner().invoke(main, ["suggestions", "-c", graph.collection]).stdout
    assert all(id[:8] in shown for id in ids)
    graph.corrections.merge_events(*ids)
    assert graph.suggestions() == []


def test_the_examples(graph):
    graph.ingest(EXAMPLES)
    (order,) = told(graph, "won")
    assert "won" in order.name and "beat" not in order.name
    assert len(told(graph, "cut", "laid off")) == 1
    (fire,) = told(graph, "caught")
    assert (fire.date, fire.disputed) == ("2021-06-07", True)
    assert ("dates", (fire.id,)) in [(c.kind, c.events) for c in graph.conflicts()]
    (ban,) = (row for row in told(graph, "banned") if "since June" not in row.name)
    assert ban.factuality == "happened" and ban.earliest <= date(2021, 6, 10) <= ban.latest
