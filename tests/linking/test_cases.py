"""Kinds of fault that knowledge-graph builders are known for, from text to timeline."""

import pytest
from graphs import write_articles


@pytest.fixture
def ingest(graph, tmp_path):
    return lambda articles: graph.ingest(*write_articles(tmp_path, articles))


def told(timeline, word):
    return [event for event in timeline.events if any(word in m.text for m in event.mentions)]


def test_one_name_in_many_forms(graph, ingest):
    text = (
        "Ines Marlow travelled to the United Arab Emirates. Ms. Marlow left the U.A.E. in March. "
        "The register names her as Marlow, Ines."
    )
    ingest({"2023-05-02": text})
    assert sorted(entity.type for entity in graph.entities()) == ["PERSON", "PLACE"]


@pytest.mark.parametrize("step", [1, -1])
def test_an_acronym_across_documents_in_either_order(graph, ingest, step):
    articles = {
        "2021-02-01": "The Inland Waterways Audit Office (IWAO) published a report.",
        "2021-03-15": "IWAO suspended the contractor.",
    }
    for name in [*articles][::step]:
        ingest({name: articles[name]})
    timeline = graph.timeline("IWAO")
    assert told(timeline, "published")
    assert told(timeline, "suspended")
    assert timeline == graph.timeline("Inland Waterways Audit Office")


def test_near_names_stay_apart(graph, ingest):
    ingest({"2020-07-01": "Ardent Partners IV sold the hotel to Ardent Partners V."})
    assert {e.name for e in graph.entities()} == {"Ardent Partners IV", "Ardent Partners V"}


def test_a_repeated_event_stays_two(graph, ingest):
    ingest(dict.fromkeys(["2017-04-04", "2020-10-20"], "Inspectors raided Ardent Foods today."))
    events = told(graph.timeline("Ardent Foods"), "raided")
    assert [event.date for event in events] == ["2017-04-04", "2020-10-20"]


def test_one_event_in_other_words(graph, ingest):
    ingest(
        {
            "2021-11-11": "Ardent Foods purchased Bramble Mills on Wednesday.",
            "2021-11-12": "Ardent Foods bought Bramble Mills on 10 November.",
        }
    )
    (event,) = graph.timeline("Bramble Mills").events
    assert (event.date, event.sources) == ("2021-11-10", 2)


def test_a_date_follows_the_story(graph, ingest):
    ingest(
        {"2024-01-09": "Ardent Foods shut a mill on 2 June 2020. It sold the site the next day."}
    )
    events = graph.timeline("Ardent Foods").events
    assert [event.date for event in events] == ["2020-06-02", "2020-06-03"]
    assert graph.order(events[0].id, events[1].id).relation == "before"


def test_vagueness_is_kept(graph, ingest):
    text = "Ardent Foods was founded around 1998. It was sold sometime after 2006."
    ingest({"2020-05-04": text})
    founded, sold = graph.timeline("Ardent Foods").events
    assert founded.date == "1998"
    assert founded.earliest.year < 1998 < founded.latest.year
    assert (sold.date, sold.earliest.year >= 2006) == (None, True)


def test_a_denied_event_never_reads_as_fact(graph, ingest):
    ingest({"2020-05-04": "Ardent Foods denied that it poisoned the river."})
    (event,) = told(graph.timeline("Ardent Foods"), "poisoned")
    assert event.factuality == "denied"


def test_an_undated_document_stays_undated_until_the_user_dates_it(graph, ingest):
    (record,) = ingest({"memo": "Ardent Foods recalled the flour yesterday."})
    assert graph.documents(undated=True) == [record]
    assert [event.when for event in graph.timeline("Ardent Foods").events] == ["undated"]
    graph.corrections.set_document_date(record.id, "2020-03-01")
    assert [event.date for event in graph.timeline("Ardent Foods").events] == ["2020-02-29"]


def test_each_days_fall_is_its_own_event(graph, ingest):
    ingest(
        {
            "2021-05-03": "The Harbour Index fell on Monday.",
            "2021-05-04": "The Harbour Index fell on Tuesday.",
        }
    )
    assert [e.date for e in graph.timeline("Harbour Index").events] == ["2021-05-03", "2021-05-04"]


def test_a_distance_outweighs_the_order_of_telling(graph, ingest):
    text = "Greta Holm died in June 2016. Two months before her death, Holm changed her will."
    ingest({"2023-05-02": text})
    assert [event.date for event in graph.timeline("Greta Holm").events] == ["2016-04", "2016-06"]


def test_an_opponent_has_the_event_too(graph, ingest):
    ingest({"2023-05-02": "Greta Holm obtained an injunction against Ardent Foods in 2019."})
    assert [event.role for event in graph.timeline("Ardent Foods").events] == ["ARG2"]
