from graphs import sketch


def test_inclusion_anchors_and_order_does_not(infer):
    found = infer(
        sketch(
            "a",
            "doubted | docked sailed 2021-05-06",
            "2021-05-06 INCLUDES docked, sailed AFTER 2021-05-06, "
            "doubted IS_INCLUDED 2021-05-06 0.3",
        )
    )
    assert (found["a:docked"]["rule"], found["a:docked"]["date"]) == (
        "anchor_to_time",
        "2021-05-06",
    )
    assert found["a:sailed"]["anchor"] is None
    assert found["a:doubted"]["anchor"] is None


def test_a_year_stays_a_year(infer):
    found = infer(sketch("a", "founded 2019", "founded IS_INCLUDED 2019"))["a:founded"]
    assert (found["date"], found["event_bounds"]) == ("2019", ["2019-01-01", "2019-12-31"])


def test_a_range_is_bounded_by_both_its_ends(infer):
    links = "talks BEGUN_BY 2016-10-11, talks ENDED_BY 2016-10-14"
    found = infer(sketch("a", "talks 2016-10-11 2016-10-14", links))["a:talks"]
    assert found["event_bounds"] == ["2016-10-11", "2016-10-14"]


def test_anchors_pass_to_simultaneous_and_included_events_only(infer):
    links = (
        "met IS_INCLUDED 2020-02-03, spoke SIMULTANEOUS met, voted IS_INCLUDED spoke, "
        "reigned INCLUDES met, left AFTER met"
    )
    found = infer(sketch("a", "spoke voted reigned left | met 2020-02-03", links))
    rules = {word: found[f"a:{word}"]["rule"] for word in ("spoke", "voted", "reigned", "left")}
    assert rules == {
        "spoke": "anchor_simultaneous",
        "voted": "anchor_simultaneous",
        "reigned": None,
        "left": None,
    }


def test_documents_share_a_time(graph, infer):
    infer(
        sketch("a", "met 2020-02-03", "met IS_INCLUDED 2020-02-03"),
        sketch("b", "voted 2020-02-03", "voted IS_INCLUDED 2020-02-03"),
    )
    clusters = graph.query(
        "MATCH (time:Time {collection: $collection})<-[:ANCHORED_AT]-(mention) "
        "RETURN time.value AS time, count(mention) AS mentions"
    )
    assert clusters == [{"time": "2020-02-03", "mentions": 2}]


def test_the_user_overrules_the_text_for_one_event(graph, infer):
    links = "met IS_INCLUDED 2020-02-03, left AFTER met, voted IS_INCLUDED 2020-02-03"
    before = infer(sketch("a", "met left voted 2020-02-03", links))
    graph.corrections.set_event_date(before["a:met"]["event"], "2020-06")
    found = infer()
    assert (found["a:met"]["rule"], found["a:met"]["date"]) == ("anchor_by_user", "2020-06")
    assert found["a:left"]["bounds"] == ["2020-06-01", None]
    assert found["a:voted"]["rule"] == "anchor_to_time"
