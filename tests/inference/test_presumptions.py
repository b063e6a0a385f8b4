"""Dates that no link gives. Sketched events are background by default."""

from graphs import sketch

from kg.model import Anchor

PUBLISHED = "2021-05-20"
MAIN = {"clause": "main"}
SPEECH = {"clause": "main", "event_class": "REPORTING"}


def dated(found, *words):
    return [(found[f"a:{word}"]["rule"], found[f"a:{word}"]["anchor"]) for word in words]


def claims(graph, row):
    return [(step.claim, step.rule) for step in graph.why(row["event"]).dates]


def test_the_models_choice_is_presumed_and_told(graph, infer):
    hangs = [
        Anchor("sold", "2019", "sentence", 0.7),
        Anchor("hired", "2019", "story", 0.8),
        Anchor("said", "t0", "writing", 0.9),
    ]
    found = infer(sketch("a", "sold 2019 | hired said slept", date=PUBLISHED, hangs=hangs))
    assert dated(found, "sold", "hired", "said", "slept") == [
        ("presume_by_sentence", "2019"),
        ("presume_by_story", "2019"),
        ("presume_by_writing", PUBLISHED),
        (None, None),
    ]
    assert found["a:hired"]["basis"] == "presumed"
    assert claims(graph, found["a:hired"]) == [
        (
            "presumed to be 2019, from “2019” elsewhere in its document",
            "presume_by_story, confidence 0.80",
        )
    ]


def test_a_choice_may_be_only_the_month_or_the_year_of_a_time(infer):
    periods = {"hired": "2019-07", "built": "2019"}
    hangs = [Anchor(word, "2019-07-04", "story", 0.6, period=p) for word, p in periods.items()]
    found = infer(sketch("a", "2019-07-04 | hired built", hangs=hangs))
    assert {word: found[f"a:{word}"]["date"] for word in periods} == periods


def test_a_choice_yields_to_links_and_narrows_nothing(infer):
    hangs = [Anchor(word, "2019", "story", 0.9) for word in ("quit", "moved", "sold")]
    links = "quit IS_INCLUDED 2015, moved BEFORE 2015, sold BEFORE left"
    found = infer(sketch("a", "quit moved sold left 2015 2019", links, hangs=hangs))
    assert [found[f"a:{word}"]["date"] for word in ("quit", "moved")] == ["2015", None]
    assert found["a:left"]["bounds"] == [None, None]


def test_the_day_of_writing_limits_news_and_not_a_history(infer):
    found = infer(
        sketch("a", "won", "won BEFORE t0 0.9", PUBLISHED, hangs=[]),
        sketch("b", "lost", "lost BEFORE t0 0.9", PUBLISHED, hangs=[], is_news=False),
    )
    assert found["a:won"]["event_bounds"] == [None, PUBLISHED]
    assert found["b:lost"]["event_bounds"] == [None, None]


def test_a_distance_moves_an_anchor_and_is_as_fine_as_its_unit(graph, infer):
    distances = {"willed": "P-2M", "buried": "P3D", "mourned": "P1Y"}
    hangs = [Anchor(word, "died", "distance", 1.0, far) for word, far in distances.items()]
    hangs += (
        Anchor("fire", "2015-01-30", "story", 0.9),
        Anchor("fled", "fire", "distance", 1, "P1D"),
    )
    text = "died 2015-01-30 willed buried mourned fire fled"
    found = infer(sketch("a", text, "died IS_INCLUDED 2015-01-30", hangs=hangs))
    assert [(found[f"a:{w}"]["date"], found[f"a:{w}"]["basis"]) for w in (*distances, "fled")] == [
        ("2014-11", "inferred"),
        ("2015-02-02", "inferred"),
        ("2016", "inferred"),
        ("2015-01-31", "presumed"),
    ]
    assert claims(graph, found["a:willed"]) == [
        ("the text puts it 2 months before “died”, which gives 2014-11", "anchor_by_distance")
    ]


def test_news_that_no_model_has_seen_takes_the_day_of_its_lead(infer):
    found = infer(
        sketch(
            "a",
            "shuts | closed 2021-05-18 | said built | warned | thrived",
            "closed IS_INCLUDED 2021-05-18",
            PUBLISHED,
            headline=True,
            **dict.fromkeys(["shuts", "closed", "thrived"], MAIN),
            said=SPEECH,
            warned=SPEECH | {"aspect": "PERFECTIVE"},
        )
    )
    assert dated(found, "shuts", "said") == [("presume_news", "2021-05-18")] * 2
    assert dated(found, "built", "warned", "thrived") == [(None, None)] * 3


def test_a_history_has_no_news_and_an_undated_document_no_day(infer):
    found = infer(
        sketch("a", "met 2009 | said", "met IS_INCLUDED 2009", PUBLISHED, met=MAIN, said=SPEECH),
        sketch("b", "resigned", resigned=MAIN),
        sketch("c", "won", date=PUBLISHED, won=MAIN),
        sketch("d", "lost", date=PUBLISHED, hangs=[], lost=MAIN),
    )
    dates = [found[name]["date"] for name in ("a:said", "b:resigned", "c:won", "d:lost")]
    assert dates == [None, None, PUBLISHED, None]
    assert found["c:won"]["basis"] == "presumed"


def test_a_stated_date_beats_a_presumed_one_without_a_dispute(graph, infer):
    found = infer(
        sketch("a", "won", date=PUBLISHED, hangs=[Anchor("won", "t0", "writing", 0.9)]),
        sketch("b", "won 2021-05-11", "won IS_INCLUDED 2021-05-11"),
    )["a:won"]
    assert (found["date"], found["basis"], found["disputed"]) == ("2021-05-11", "stated", None)
    assert [rule for _, rule in claims(graph, found)] == ["anchor_to_time"]
