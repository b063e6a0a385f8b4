"""Dates from a document's structure. Sketched events are background by default."""

from graphs import sketch

PUBLISHED = "2021-05-20"
MAIN = {"clause": "main"}
SPEECH = {"clause": "main", "event_class": "REPORTING"}


def dated(found, *words):
    return [(found[f"a:{word}"]["rule"], found[f"a:{word}"]["anchor"]) for word in words]


def test_a_nearby_time_dates_what_its_tense_allows(infer):
    planned = {"factuality": "planned"}
    found = infer(sketch("a", "sold expand 2019 | hired", date=PUBLISHED, expand=planned))
    assert dated(found, "sold", "expand", "hired") == [
        ("presume_nearby_time", "2019"),
        (None, None),
        (None, None),
    ]


def test_news_takes_the_day_of_the_lead_and_background_does_not(infer):
    found = infer(
        sketch(
            "a",
            "closed 2021-05-18 | protested built | warned | found | opened 1990 | thrived",
            "closed IS_INCLUDED 2021-05-18, opened IS_INCLUDED 1990",
            PUBLISHED,
            **dict.fromkeys(["closed", "protested", "found", "opened", "thrived"], MAIN),
            warned=MAIN | {"aspect": "PERFECTIVE"},
        )
    )
    assert dated(found, "protested") == [("presume_news", "2021-05-18")]
    assert dated(found, "built", "warned", "found", "thrived") == [(None, None)] * 4


def test_a_history_has_no_news_and_an_undated_document_no_day(infer):
    found = infer(
        sketch(
            "a", "met 2009 | slept | quit", "met IS_INCLUDED 2009", PUBLISHED, met=MAIN, quit=MAIN
        ),
        sketch("b", "resigned", resigned=MAIN),
        sketch("c", "won", date=PUBLISHED, won=MAIN),
    )
    assert [found[name]["date"] for name in ("a:quit", "b:resigned", "c:won")] == [
        None,
        None,
        PUBLISHED,
    ]
    assert found["c:won"]["basis"] == "presumed"


def test_a_headline_takes_its_leads_date(infer):
    links = "bought IS_INCLUDED 2021-05-17"
    found = infer(
        sketch("a", "buys | bought 2021-05-17", links, PUBLISHED, headline=True, bought=MAIN),
        sketch("b", "sells | sold", headline=True, sold=MAIN),
    )
    assert dated(found, "buys") == [("presume_headline", "2021-05-17")]
    assert found["b:sells"]["anchor"] is None


def test_a_speech_takes_its_occasions_date(infer):
    found = infer(
        sketch(
            "a",
            "told | speak 2021-04-03 | said travelled",
            "speak IS_INCLUDED 2021-04-03",
            told=SPEECH,
            said=SPEECH,
        )
    )
    assert dated(found, "said", "told", "travelled") == [
        ("presume_occasion", "2021-04-03"),
        (None, None),
        (None, None),
    ]


def test_a_governed_event_shares_its_governors_date_unless_it_is_an_aside(infer):
    found = infer(
        sketch(
            "a",
            "closed leaving owned",
            "closed IS_INCLUDED t0",
            PUBLISHED,
            leaving={"governor": "closed", "clause": "adverbial", "tense": "PRESPART"},
            owned={"governor": "closed"},
        ),
        sketch(
            "b",
            "shut 2020 | idling",
            "shut IS_INCLUDED 2020",
            idling={"governor": "shut", "clause": "adverbial", "tense": "PRESPART"},
        ),
    )
    assert (found["b:idling"]["rule"], found["b:idling"]["anchor"]) == ("presume_governed", "2020")
    assert dated(found, "owned") == [(None, None)]


def test_a_word_that_comes_back_keeps_its_date_unless_it_reports(infer):
    found = infer(
        sketch(
            "a",
            "deal said 2020 | deals says",
            "deal IS_INCLUDED 2020, said IS_INCLUDED 2020",
            deals={"lemma": "deal"},
            says={"lemma": "said", "event_class": "REPORTING"},
        )
    )
    assert dated(found, "deals", "says") == [("presume_same_word", "2020"), (None, None)]


def test_a_stated_date_beats_a_presumed_one_without_a_dispute(infer):
    found = infer(
        sketch("a", "won", date=PUBLISHED, won=MAIN),
        sketch("b", "won 2021-05-11", "won IS_INCLUDED 2021-05-11"),
    )["a:won"]
    assert (found["date"], found["basis"], found["disputed"]) == ("2021-05-11", "stated", None)
