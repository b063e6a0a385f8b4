from dataclasses import replace
from itertools import product

import pytest

from kg.coref.events import load_method
from kg.coref.events.default.keys import MOST_KEYS

DAY, NEXT_DAY, YEARS_LATER = "2022-09-14", "2022-09-15", "2025-03-04"

REPORT = """Harnley Foods buys Dunmere Dairy

Harnley Foods bought Dunmere Dairy on Tuesday for 90 million euros, the company said.
Ilse Tarrow, its chairwoman, said that no jobs were at risk.
She said the brand would be sold abroad.
Tarrow also said that milk prices worried her.
"""
OTHER_REPORT = """Dunmere Dairy has a new owner

Harnley Foods acquired the cheese maker Dunmere Dairy for 90 million euros on Tuesday.
Farmers said they feared for their contracts. A union said it wanted talks.
"""


@pytest.fixture(scope="module")
def method():
    return load_method("default")


@pytest.mark.parametrize("dates", [(DAY, NEXT_DAY), (None, None), (DAY, None)])
@pytest.mark.parametrize(
    ("one", "other", "words"),
    [
        (
            "Harnley Foods bought Dunmere Dairy.",
            "Harnley Foods acquired Dunmere Dairy.",
            ["acquired", "bought"],
        ),
        (
            "Harnley Foods purchased Dunmere Dairy.",
            "Dunmere Dairy was bought by Harnley Foods.",
            ["bought", "purchased"],
        ),
        ("Ilse Tarrow resigned.", "Ilse Tarrow quit.", ["quit", "resigned"]),
        ("Police arrested Pavel Drumm.", "Officers detained Mr. Drumm.", ["arrested", "detained"]),
        ("Harnley Foods closed its bakery.", "Harnley Foods shut the bakery.", ["closed", "shut"]),
        (
            "Harnley Foods dismissed Ilse Tarrow.",
            "Harnley Foods fired Ilse Tarrow.",
            ["dismissed", "fired"],
        ),
        (
            "Harnley Foods repaired the bridge.",
            "Harnley Foods fixed the bridge.",
            ["fixed", "repaired"],
        ),
    ],
)
def test_one_event_in_other_words_is_one(method, article, merged, one, other, words, dates):
    assert merged(method, article(one, dates[0]), article(other, dates[1])) == [words]


@pytest.mark.parametrize("date", [DAY, None])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Regulators fined Harnley Foods.", "Regulators fined Dunmere Dairy."),
        ("Regulators fined Ashby Fund II.", "Regulators fined Ashby Fund III."),
        ("Harnley Foods bought Dunmere Dairy.", "Harnley Foods sold Dunmere Dairy."),
        ("Harnley Foods bought Dunmere Dairy.", "Harnley Foods sued Dunmere Dairy."),
        ("Harnley Foods sued Dunmere Dairy.", "Dunmere Dairy sued Harnley Foods."),
        ("Harnley Foods hired Ilse Tarrow.", "Harnley Foods fired Ilse Tarrow."),
        ("Harnley Foods opened a plant in Peru.", "Harnley Foods opened a plant in Chile."),
        ("Harnley Foods bought a warehouse.", "Harnley Foods bought twelve trucks."),
        ("The bank paid invoice 4471.", "The bank paid invoice 9320."),
        ("Harnley Foods painted the bridge.", "Harnley Foods repaired the bridge."),
        ("Ilse Tarrow said that sales were good.", "Ilse Tarrow said that the roof needs work."),
    ],
)
def test_events_that_only_look_alike_stay_two(method, article, merged, one, other, date):
    assert merged(method, article(one, date), article(other, date)) == []


@pytest.mark.parametrize(
    "text", ["Inspectors fined Harnley Foods today.", "Harnley Foods sued Dunmere Dairy."]
)
@pytest.mark.parametrize("later", ["2022-09-21", YEARS_LATER])
def test_a_repeated_event_stays_two(method, article, merged, text, later):
    assert merged(method, article(text, DAY), article(text, later)) == []


def test_one_document_can_tell_of_two_days(method, article, merged):
    text = "Inspectors fined Harnley Foods on 5 May. Inspectors fined Harnley Foods on 6 May."
    assert merged(method, article(text, DAY)) == []


def test_undated_reports_do_not_bridge_two_dates(method, article, merged):
    dated = [article("Harnley Foods sued Dunmere Dairy today.", d) for d in (DAY, YEARS_LATER)]
    undated = article("Harnley Foods sued Dunmere Dairy.")
    copies = [replace(undated, key=f"copy {number}") for number in range(4)]
    assert merged(method, *dated, *copies) == [["sued"] * 5]


def test_sources_may_differ_by_a_day(method, article):
    one, other = (
        article(f"Harnley Foods bought Dunmere Dairy on {n} September.", DAY) for n in (12, 13)
    )
    (link,) = method.link([one, other])
    assert link.reason == "same verb 'buy'; both name Dunmere Dairy and Harnley Foods; a day apart"


def test_a_headline_joins_its_lead_and_sayings_stay_apart(method, article, merged):
    found = merged(method, article(REPORT, DAY), article(OTHER_REPORT, NEXT_DAY))
    assert found == [["acquired", "bought", "buys"]]


def test_a_later_article_recalls_an_event(method, article, merged):
    later = (
        "Storms flooded warehouses along the northern coast this winter, and insurers expect "
        "record claims from ports, farms and railways. Engineers blame old dykes, poor drains and "
        "thin budgets. The worst damage was at a depot in the harbour district, where pumps "
        "failed twice. "
        "Harnley Foods acquired Dunmere Dairy in September 2022."
    )
    news = article("Harnley Foods bought Dunmere Dairy on Tuesday.", DAY)
    assert merged(method, news, article(later, YEARS_LATER)) == [["acquired", "bought"]]


def test_pairs_are_the_same_in_either_order_and_under_any_keys(method, article):
    documents = [article(REPORT, DAY), article(OTHER_REPORT, NEXT_DAY), article(REPORT)]
    for a, b in product(map(method.profile, documents), repeat=2):
        assert method.pairs(a, b) == method.pairs(b, a)
    scores = [
        sorted(
            link.score
            for link in method.pairs(
                *(method.profile(replace(d, key=k)) for d, k in zip(documents, keys, strict=False))
            )
        )
        for keys in ("ab", "ba")
    ]
    assert scores[0] and scores[0] == pytest.approx(scores[1], abs=2e-4)


def test_unrelated_documents_share_no_key(method, article):
    texts = (REPORT, "A ferry ran aground near Oslo, and rescuers saved forty passengers.")
    ours, theirs = (method.keys(method.profile(article(text, DAY))) for text in texts)
    assert 0 < len(ours) <= MOST_KEYS
    assert not ours & theirs


def test_a_long_document_keeps_a_bounded_number_of_pairs_for_each_mention(method, article):
    profile = method.profile(article("Harnley Foods bought Dunmere Dairy. " * 300))
    assert 300 <= len(method.pairs(profile, profile)) <= 300 * 16


def test_far_apart_in_a_long_report_only_what_is_plainly_recalled_is_merged(
    method, article, merged
):
    opening = "Harnley Foods bought Dunmere Dairy. The inquiry into milk prices began."
    middle = " ".join(f"Shelf {number} is blue." for number in range(110))
    closing = "The inquiry into a fire began. Harnley Foods acquired Dunmere Dairy."
    assert merged(method, article(f"{opening} {middle} {closing}")) == [["acquired", "bought"]]


def test_the_same_people_do_two_things_of_one_kind_in_a_long_report(method, article, merged):
    opening = "Ilse Tarrow instructed Pavel Drumm to repair the roof of the creamery."
    middle = " ".join(f"Shelf {number} is blue." for number in range(110))
    closing = "Ilse Tarrow instructed Pavel Drumm to audit the pension fund and its trustees."
    assert merged(method, article(f"{opening} {middle} {closing}")) == []


def test_a_killing_and_the_death_are_one_event(method, article, merged):
    killed = article("A falling crane killed Pavel Drumm at the Harnley yard on Tuesday.", DAY)
    died = article("Pavel Drumm died at the Harnley yard on Tuesday under a crane.", DAY)
    assert ["died", "killed"] in merged(method, killed, died)


@pytest.mark.parametrize(("when", "chains"), [("Tuesday", 1), ("Tuesday, 20 September", 0)])
def test_an_undated_weekday_may_be_a_week_off(method, article, merged, when, chains):
    dated = article("Harnley Foods paid Dunmere Dairy on Tuesday.", DAY)
    undated = article(f"It is 14 September 2022. Harnley Foods paid Dunmere Dairy on {when}.")
    assert [day.iso for day in undated.stated.values()][-1] == "2022-09-20"
    assert len(merged(method, dated, undated)) == chains
