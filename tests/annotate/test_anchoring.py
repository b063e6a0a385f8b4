"""Which time each event hangs on, from the text to the rows of a timeline."""

import pytest
from graphs import write_articles

from kg.annotate import Annotator
from kg.annotate.anchoring.model import Ranker
from kg.model import DOCUMENT_TIME, DatedSpan, Document

TEXTS = {
    "scene": "On 9 March 2012, Ivo Lark opened his garage. An hour into the morning he repaired "
    "his first car. Lark then bought more tools.",
    "citation": "The court denied Una Frey's petition. No. 08-cv-512 (D. Me. June 2, 2009).",
    "life": "Bram Oake was born in Ghent. He studied botany. In 1988 he planted a vineyard.",
    "noun": "Pellam Glass disputed the May 6 report written by Ada Venn.",
    "distance": "Karl Moen died in August 2013. Three months before his death, Moen sold his boat.",
    "list": "Dunmere Coal bribed the inspector on 2 May 2014, 7 July 2015 and 1 March 2016.",
    "borrowed": "Lise Varga leased a barn on 3 April 2016. The barn collapsed on 20 October.",
    "clock": "At 4.30 pm on 8 June 2017 the dam burst. At 9:15 am on 8 June 2017 the siren failed.",
    "after": "On 2 July 2018 at 11 am the jury retired. Later that day it acquitted him.",
    "either": "Otto Renn telephoned the broker in June or July 2004.",
}


@pytest.fixture(scope="module")
def annotate():
    annotator = Annotator()
    return lambda text, **fields: annotator.annotate(Document("test", text, **fields))


def test_the_kinds_of_dating(graph, tmp_path):
    graph.ingest(*write_articles(tmp_path, {f"2020-11-03-{n}": t for n, t in TEXTS.items()}))
    rows = {}
    for event in graph.timeline(all=True).events:
        rows.setdefault(event.mentions[0].text, []).append(event)

    def dates(word):
        return [(event.when, event.basis) for event in rows[word]]

    assert [word for word in rows if word in ("opened", "repaired", "bought")] == [
        "opened",
        "repaired",
        "bought",
    ]
    assert dates("repaired") == dates("bought") == [("2012-03-09", "presumed")]
    assert rows["denied"][0].date == "2009-06-02"
    assert dates("studied") == [("undated", None)]
    assert (rows["written"][0].date, rows["disputed"][0].date != "2020-05-06") == (
        "2020-05-06",
        True,
    )
    assert rows["sold"][0].date == "2013-05"
    assert dates("bribed") == [
        (day, "stated") for day in ("2014-05-02", "2015-07-07", "2016-03-01")
    ]
    assert dates("collapsed") == [("2016-10-20", "inferred")]
    assert "counting from “3 April 2016”" in graph.why(rows["collapsed"][0].id).dates[0].claim
    assert [(w, rows[w][0].time) for w in rows if w in ("burst", "failed")] == [
        ("failed", "09:15"),
        ("burst", "16:30"),
    ]
    assert [word for word in rows if word in ("retired", "acquitted")] == ["retired", "acquitted"]
    assert rows["acquitted"][0].time is None
    assert dates("telephoned") == [("2004-06-01 to 2004-07-31", "stated")]


def test_news_is_of_its_day_and_its_background_is_not(annotate):
    text = "Selwyn Motors has recalled its vans, it said. It had expanded too fast."
    found = annotate(text, date="2021-02-03")
    words = {event.id: event.text for event in found.events}
    of_the_day = {words[a.event] for a in found.anchors if a.target == DOCUMENT_TIME}
    assert found.is_news
    assert {"recalled", "said"} <= of_the_day
    assert "expanded" not in of_the_day


def test_a_row_dates_all_that_it_spans_but_not_what_has_its_own_date(annotate):
    text = "4 May 2019\n\nThe roof fell. We left. We returned on 2 June 2019.\n\nIt rained."
    span = DatedSpan(text.index("The roof"), text.index("\n\nIt"), 0, len("4 May 2019"))
    found = annotate(text, dated_spans=(span,))
    words = {mention.id: mention.text for mention in (*found.events, *found.times)}
    sure = [link for link in found.tlinks if link.target in ("t1", "t2") and link.confidence > 0.5]
    assert {words[k.source].split()[0]: words[k.target] for k in sure} == {
        "fell": "4 May 2019",
        "left": "4 May 2019",
        "returned": "2 June 2019",
    }


def test_a_distance_also_counts_back_from_a_dated_event(annotate):
    found = annotate("The dam burst on 9 May 2020, three years after it opened.")
    words = {event.id: event.text for event in found.events}
    counted = [(words[a.event], a.distance, words[a.target]) for a in found.anchors if a.distance]
    assert counted == [("opened", "P-3Y", "burst")]


@pytest.mark.parametrize(
    "text",
    [
        "She sued under the Fair Housing Act of 1968.",
        "The mill has struggled since its owner left.",
    ],
)
def test_what_gives_no_date(annotate, text):
    found = annotate(text, date="2021-02-03")
    main = found.events[0].id
    assert main not in {anchor.event for anchor in found.anchors}
    assert not [
        k for k in found.tlinks if (k.source, k.target) == (main, "t1") and k.confidence >= 0.5
    ]


def test_dates_that_are_no_list(annotate):
    assert len(annotate("The bank failed in 2008, not in 2007.").events) == 1
    found = annotate("She graduated in 1990 and in 1994 moved to Riga.")
    assert [event.text for event in found.events] == ["graduated", "moved"]


def test_an_encoder_that_comes_without_a_ranker_gets_the_packaged_one(tmp_path):
    annotator = Annotator()
    annotator._ranker = Ranker(tmp_path)
    found = annotator.annotate(Document("test", TEXTS["scene"]))
    assert found.events[-1].id in {anchor.event for anchor in found.anchors}


def test_the_past_of_a_mail_lies_before_it(graph, tmp_path):
    mail = tmp_path / "note.eml"
    mail.write_text(
        "From: Ida Brook <ida@brook.example>\nTo: Per Lund <per@lund.example>\n"
        "Date: Tue, 04 May 2021 10:00:00 +0000\nSubject: Kilns\n\n"
        "I introduced our kilns to the guild several years ago.\n"
    )
    graph.ingest(mail)
    rows = {event.mentions[0].text: event.when for event in graph.timeline(all=True).events}
    assert rows["introduced"] == "by 2021-05-04"
