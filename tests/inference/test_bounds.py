import random
from datetime import date
from itertools import combinations_with_replacement, product

from graphs import sketch

BETWEEN = (
    "docked IS_INCLUDED 2021-05-03, docked BEFORE boarded, boarded BEFORE searched, "
    "searched BEFORE sailed, sailed IS_INCLUDED 2021-05-09"
)


def between(id="a"):
    return sketch(id, "docked boarded searched sailed idled | 2021-05-03 2021-05-09", BETWEEN)


def test_bounds_travel_and_no_closure_is_stored(graph, infer):
    found = infer(between())
    assert found["a:boarded"]["event_bounds"] == ["2021-05-03", "2021-05-09"]
    assert (found["a:searched"]["date"], found["a:searched"]["basis"]) == ("2021-05", "inferred")
    assert found["a:idled"]["event_bounds"] == [None, None]
    links = "MATCH (m)-[k:TLINK]->() WHERE m.kg_id STARTS WITH $collection RETURN count(k) AS n"
    assert graph.query(links) == [{"n": 5}]


def test_a_doubtful_link_carries_nothing(infer):
    links = "docked IS_INCLUDED 2021-05-03, docked BEFORE boarded 0.6"
    assert (
        infer(sketch("a", "docked boarded 2021-05-03", links))["a:boarded"]["bounds"] == [None] * 2
    )


def test_after_a_year_means_after_all_of_it(infer):
    found = infer(sketch("a", "dissolved 2011", "dissolved AFTER 2011"))["a:dissolved"]
    assert (found["date"], found["event_bounds"]) == (None, ["2012-01-01", None])


def test_a_dated_report_dates_the_others_and_narrows_their_neighbours(graph, infer):
    found = infer(
        sketch("a", "merged 2020-04-02", "merged IS_INCLUDED 2020-04-02"),
        sketch("b", "merged resigned slept", "merged BEFORE resigned"),
    )
    assert found["b:merged"]["bounds"] == ["2020-04-02", "2020-04-02"]
    assert found["b:resigned"]["event_bounds"] == ["2020-04-02", None]
    assert found["b:slept"]["event_bounds"] == [None, None]
    graph.remove("a")
    assert infer()["b:resigned"]["event_bounds"] == [None, None]


def test_sources_that_disagree_are_both_kept_and_spread_nothing(graph, infer):
    found = infer(
        sketch("a", "burned 2021-06-07", "burned IS_INCLUDED 2021-06-07"),
        sketch("b", "burned 2021-06-09", "burned IS_INCLUDED 2021-06-09"),
        sketch("c", "burned sank", "burned BEFORE sank"),
    )
    assert found["a:burned"]["disputed"]
    assert found["a:burned"]["event_bounds"] == ["2021-06-07", "2021-06-09"]
    assert found["c:sank"]["bounds"] == [None, None]
    (conflict,) = graph.conflicts()
    assert conflict.kind == "dates"
    assert {claim.mentions[0].document for claim in conflict.claims} == {"a", "b"}


def test_an_empty_interval_is_shown_and_does_not_spread(graph, infer):
    links = (
        "docked IS_INCLUDED 2021-05-09, docked BEFORE boarded, boarded BEFORE sailed, "
        "sailed IS_INCLUDED 2021-05-03, boarded BEFORE fined"
    )
    found = infer(sketch("a", "docked boarded sailed fined 2021-05-03 2021-05-09", links))
    assert found["a:boarded"]["contradiction"] == "document"
    assert found["a:fined"]["bounds"] == [None, None]
    assert found["a:docked"]["date"] == "2021-05-09"
    assert {conflict.kind for conflict in graph.conflicts()} == {"empty interval"}


def test_a_dispute_goes_with_the_source_that_caused_it(graph, infer):
    links = "merged BEFORE resigned, resigned IS_INCLUDED 2019"
    found = infer(
        sketch("a", "voted 2020", "voted IS_INCLUDED 2020"),
        sketch("b", "voted merged resigned 2019", f"voted BEFORE merged 0.9, {links}"),
    )
    assert found["b:voted"]["disputed"]
    graph.remove("a")
    assert graph.conflicts() == []


def test_a_cycle_is_shown_and_carries_no_date(graph, infer):
    links = "ate BEFORE ran, ran SIMULTANEOUS sang, sang BEFORE ate, ate IS_INCLUDED 2020"
    found = infer(sketch("a", "ate ran sang 2020", links), between("b"))
    assert found["a:ran"]["bounds"] == [None, None]
    (conflict,) = graph.conflicts()
    assert (conflict.kind, len(conflict.claims)) == ("cycle", 3)


def test_a_cycle_through_two_documents_is_shown(graph, infer):
    infer(sketch("a", "ate ran", "ate BEFORE ran"), sketch("b", "ran ate", "ran BEFORE ate"))
    assert [conflict.kind for conflict in graph.conflicts()] == ["cycle"]


def test_order_gives_its_chain_of_evidence(graph, infer):
    ids = {
        name: row["event"]
        for name, row in infer(
            between(), sketch("b", "searched cheered waved", "cheered IS_INCLUDED searched")
        ).items()
    }
    chain = graph.order(ids["a:boarded"], ids["b:cheered"])
    assert (chain.relation, len(chain.evidence)) == ("before", 2)
    assert graph.order(ids["a:sailed"], ids["a:docked"]).relation == "after"
    assert graph.order(ids["a:searched"], ids["b:cheered"]).relation == "overlapping"
    assert graph.order(ids["a:docked"], ids["b:waved"]).relation == "unknown"


def test_why_follows_each_bound_to_its_time(graph, infer):
    claims = [step.claim for step in graph.why(infer(between())["a:searched"]["event"]).dates]
    assert claims[0] == "not before 2021-05-03: “boarded” is before “searched”"
    assert any("“docked”" in claim and "2021-05-03" in claim for claim in claims)
    assert "not after 2021-05-09: “searched” is before “sailed”" in claims


# By days, so two events of one day may still be one before the other.
HOLDS = {
    "BEFORE": lambda a, b: a[1] <= b[0],
    "IBEFORE": lambda a, b: a[1] == b[0],
    "IS_INCLUDED": lambda a, b: b[0] <= a[0] and a[1] <= b[1],
    "DURING": lambda a, b: b[0] <= a[0] and a[1] <= b[1],
    "BEGINS": lambda a, b: a[0] == b[0] and a[1] <= b[1],
    "ENDS": lambda a, b: b[0] <= a[0] and a[1] == b[1],
    "SIMULTANEOUS": lambda a, b: a == b,
}


def test_bounds_hold_in_every_model_that_a_brute_force_solver_finds(infer):
    chance = random.Random(7)
    days = {f"2021-05-0{day}": (day, day) for day in (2, 3, 4)}
    problems = {}
    for number in range(60):
        events = [f"{letter}{number}" for letter in "xyz"]
        pairs = [chance.sample(events, 2) for _ in range(chance.randint(1, 3))]
        pairs += [
            chance.sample([chance.choice(events), day], 2) for day in chance.sample([*days], 2)
        ]
        problems[f"d{number}"] = events, [(a, chance.choice([*HOLDS]), b) for a, b in pairs]
    found = infer(
        *(
            sketch(id, " ".join([*events, *days]), ", ".join(map(" ".join, links)))
            for id, (events, links) in problems.items()
        )
    )

    intervals = list(combinations_with_replacement(range(1, 6), 2))
    bounded = 0
    for id, (events, links) in problems.items():
        worlds = (
            days | dict(zip(events, spans, strict=True)) for spans in product(intervals, repeat=3)
        )
        models = [w for w in worlds if all(HOLDS[kind](w[a], w[b]) for a, kind, b in links)]
        for event in events if models else ():
            row = found[f"{id}:{event}"]
            earliest, latest = (bound and date.fromisoformat(bound).day for bound in row["bounds"])
            assert not row["contradiction"], links
            assert not earliest or earliest <= min(model[event][0] for model in models), links
            assert not latest or latest >= max(model[event][1] for model in models), links
            bounded += bool(earliest or latest)
    assert bounded > 40


def test_a_contradiction_between_borrowed_dates_goes_with_either_lender(graph, infer):
    found = infer(
        sketch("a", "voted 2020", "voted IS_INCLUDED 2020"),
        sketch("b", "resigned 2019", "resigned IS_INCLUDED 2019"),
        sketch("c", "voted merged resigned", "voted BEFORE merged, merged BEFORE resigned"),
    )
    assert found["c:merged"]["contradiction"] == "sources"
    graph.remove("b")
    merged = infer()["c:merged"]
    assert (merged["contradiction"], merged["event_bounds"]) == (None, ["2020-01-01", None])
