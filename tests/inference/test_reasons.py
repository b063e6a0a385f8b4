"""`kg why` tells what the rules noted; and which date a disputed event shows."""

from graphs import sketch

from kg.graph import Store


def change(graph, cypher):
    store = Store(graph.collection)
    with store.database.session() as session:
        session.run(cypher, scope=store.scope).consume()
    store.database.close()


def claims(graph, row):
    return [step.claim for step in graph.why(row["event"]).dates]


def test_a_link_that_gave_no_bound_is_no_reason(graph, infer):
    links = "left AFTER 2021-05-02, left AFTER docked, docked IS_INCLUDED 2021-05-03"
    found = infer(sketch("a", "docked left 2021-05-02 2021-05-03", links))
    assert claims(graph, found["a:left"]) == [
        "not before 2021-05-03: “docked” is before “left”",
        "of “docked”, the text dates it “2021-05-03”, which is 2021-05-03",
    ]


def test_a_bound_is_followed_into_another_document(graph, infer):
    found = infer(
        sketch("a", "merged voted 2020", "voted IS_INCLUDED 2020, voted BEFORE merged"),
        sketch("b", "merged resigned", "merged BEFORE resigned"),
    )
    steps = graph.why(found["b:resigned"]["event"]).dates
    assert [step.mentions[0].document for step in steps] == ["b", "a", "a"]
    assert steps[-1].claim == "of “voted”, the text dates it “2020”, which is 2020"


def test_a_graph_without_noted_reasons_still_answers(graph, infer):
    found = infer(sketch("a", "docked left 2021", "docked IS_INCLUDED 2021, left AFTER docked"))
    change(
        graph,
        "MATCH (m:EventMention) WHERE m.kg_id STARTS WITH $scope "
        "REMOVE m.earliest_via, m.local_earliest_via",
    )
    (claim,) = claims(graph, found["a:left"])
    assert claim.startswith("not before 2021-01-01: it follows from links")
    graph.link()
    assert len(claims(graph, found["a:left"])) == 2


def test_a_dispute_shows_the_date_with_most_sources_and_not_the_finest(infer):
    dates = {
        "a": "2019-05-05",
        "b": "2019-03",
        "c": "2019-03",
        "d": "2019",
        "e": "2019",
        "f": "2019",
    }
    found = infer(
        *(
            sketch(id, f"burned {id * 3} {date}", f"burned IS_INCLUDED {date}")
            for id, date in dates.items()
        )
    )["a:burned"]
    assert (found["date"], found["disputed"]) == ("2019-03", True)
