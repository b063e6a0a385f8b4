"""Which time each event hangs on, from the text to the rows of a timeline."""

import pytest
from graphs import write_articles

from kg.annotate import Annotator
from kg.annotate.anchoring.model import Ranker, Sequencer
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
REPORT = (
    "A bus driver was jailed on Tuesday after a jury convicted him of fraud. He had forged "
    "thousands of tickets. His lawyer said that he will appeal."
)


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
    text += " Its rivals are hiring."
    found = annotate(text, date="2021-02-03")
    words = {event.id: event.text for event in found.events}
    of_the_day = {words[a.event] for a in found.anchors if a.target == DOCUMENT_TIME}
    assert found.is_news
    assert {"recalled", "said", "hiring"} <= of_the_day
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
    annotator._anchoring = Ranker(tmp_path), Sequencer(tmp_path)
    found = annotator.annotate(Document("test", TEXTS["scene"]))
    assert found.events[-1].id in {anchor.event for anchor in found.anchors}
    assert annotator.annotate(Document("test", REPORT, date="2021-02-03")).story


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


def presumed(found):
    """By the word of each event that hangs on a time: the period, the time's value or `t0`."""
    words = {event.id: event.text for event in found.events}
    values = {time.id: time.value for time in found.times}
    return {words[a.event]: a.period or values.get(a.target, a.target) for a in found.anchors}


def test_a_lone_report_is_listed_as_it_happened_and_among_others_by_date(graph, tmp_path):
    def listed(*words):
        told = [event.mentions[0].text for event in graph.timeline(all=True).events]
        return [word for word in told if word in words]

    story = ["forged", "convicted", "jailed", "appeal"]
    report, other = write_articles(
        tmp_path, {"2021-02-03-report": REPORT, "2021-03-01-other": "The pier reopened today."}
    )
    graph.ingest(report)
    assert listed(*story) == story
    graph.ingest(other)
    assert listed("forged", "jailed", "reopened") == ["jailed", "reopened", "forged"]


def test_what_a_narrative_leaves_undated_stays_with_its_scene(annotate):
    found = annotate(
        "In 1974 Nils Aro retired. He never returned. In 1931 he joined the navy. "
        "In 1950 he married."
    )
    words = {event.id: event.text for event in found.events}
    assert [words[id] for id in found.story] == ["joined", "married", "retired", "returned"]


def test_between_two_scenes_of_one_year_lies_that_year(annotate):
    found = presumed(
        annotate(
            "On 3 February 1987 the dockers walked out. The port lost a fortune.\n\n"
            "The owners hired a mediator. The mayor proposed a truce. Her deputy later wrote a "
            "book about it. A clerk told us of the mood.\n\n"
            "On 20 October 1987 the union accepted an offer.",
            date="2015-06-01",
        )
    )
    assert found["hired"] == "1987"
    assert found["proposed"].startswith("1987")
    assert not {"wrote", "told"} & set(found)


def test_a_court_rules_on_its_own_day_and_others_in_the_year_of_their_citation(annotate):
    found = presumed(
        annotate(
            "Decided March 4, 2014.\n\nIn 2006 Orla Finn sued the county. The Court of Appeals "
            "affirmed. 612 F. 3d 40, 44 (CA3 2011). The court noted that notice matters. See Roe "
            "v. Tate, 301 U. S. 77 (1937). We granted certiorari. 568 U. S. 12 (2013).\n\n"
            "We hold that the claim was timely. The judgment is vacated.",
            date="2014-03-04",
        )
    )
    words = "affirmed", "granted", "hold", "vacated"
    assert [found[word] for word in words] == ["2011", "2013", DOCUMENT_TIME, DOCUMENT_TIME]
    assert found.get("noted") != "1937"


@pytest.mark.parametrize(
    "text",
    [
        "Orla Finn founded a bakery. She hired two cooks. She sold it and moved to Cork.",
        "On Monday Finn drove to the depot, loaded the van and signed a form. She then left.",
    ],
)
def test_what_is_told_in_order_stays_so(annotate, text):
    found = annotate(text, date="2021-02-03")
    assert list(found.story) == [event.id for event in found.events]
