import pytest
from annotate.describing import annotator, event, is_cut_from
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.model import Document

FIRM = "Korvane Mining lost money. "
WOMAN = "Mara Lund lives in Oslo. "


def check(cases):
    return pytest.mark.parametrize(("text", "statement"), cases.items())


@check(
    {
        FIRM + "On Monday it [sold] Tessaly Rail.": "[Korvane Mining] sold Tessaly Rail",
        FIRM + "The company didn't [bribe] anyone.": "[Korvane Mining] didn't bribe anyone",
        FIRM + "It will [close] its pit on 3 May.": "[Korvane Mining] will close its pit",
        WOMAN + "Her brother [bought] a van.": "[Mara Lund's] brother bought a van",
        '"We are [closing] the pit today," Korvane Mining said.': (
            "We [Korvane Mining] are closing the pit"
        ),
        "Mara Lund ([born] 3 April 1978) is an actor.": "Mara Lund [was] born",
        "Tessaly Rail, [founded] in 1990, grew fast.": "Tessaly Rail [was] founded",
        "[Born] in Bergen in 1950, Lund studied law.": "[Lund was] born in Bergen",
    }
)
def test_what_is_supplied_stands_in_brackets(text, statement):
    assert event(text).statement == statement


@check(
    {
        "Orr, which employs 900, [won] an order today.": "Orr won an order",
        "Orr, which [built] the ship, lost money.": "Orr built the ship",
        "However, Orr (a rival) [sued] Korvane in May 2019.": "Orr sued Korvane",
        "Lund, the chairwoman, [resigned] on 3 May 2020.": "Lund resigned",
        "Lund resigned after the banks [withdrew] a loan.": "The banks withdrew a loan",
        "Orr shut the pit in May and [sold] the ships in June.": "Orr sold the ships",
        "Orr [shut] the pit in May and sold the ships in June.": "Orr shut the pit",
        "The pit was shut in May and [sold] to Orr in June.": "The pit was sold to Orr",
        "Mara Lund said that Orr had [closed] the pit.": "Orr had closed the pit",
        "Orr [paid] the fees on 3 May 2015, 9 June 2016 and 1 July 2017.": "Orr paid the fees",
        "Unions blamed Orr for the 7 June [fire].": "The 7 June fire",
        "The court [affirmed] the order, 512 F. 3d 218, 221 (CA6 2006).": (
            "The court affirmed the order"
        ),
        "Lund blamed Orr for the strike and the 1998 [explosion].": "The 1998 explosion",
        "Lund appealed, Lund v. Orr, 506 F. 3d 1051, 1053 (CA2 2007), and the court [agreed].": (
            "The court agreed"
        ),
        "The council re-[opened] the museum on Sunday.": "The council re-opened the museum",
        "Lund left before the ship [sank] on 3 May 2020.": "The ship sank",
        "Few of the tenants [paid] in March.": "Few of the tenants paid",
        "Orr would have [collapsed] in 2009 had the state not lent it money.": (
            "Orr would have collapsed had the state not lent it money"
        ),
        "4 May 2019 - Lease [signed] by Lund.": "Lease signed by Lund",
        "12. On 4 May 2021 the tenant [lodged] an appeal.": "The tenant lodged an appeal",
    }
)
def test_side_matter_and_the_date_are_left_out(text, statement):
    assert event(text).statement == statement


@pytest.mark.parametrize(
    "text",
    [
        "Lund alleged that she was pushed, [kicked], and robbed by a guard.",
        "Lund nowhere asserted that she had [paid] the rent.",
        "Lund never said that she had [paid] the rent.",
        "Lund had given up on [learning] how to sail.",
        "Lund was to drive the van and, after [loading] the boxes, give a speech.",
        "Lund [told] a customer that the shop was closing.",
        "Lund [sought] out and hired a new baker.",
        "Lund sought out and [hired] a new baker.",
        "Lund [pleaded] not guilty to fraud.",
        "Orr agreed to [sell] its ships.",
        "Orr refused to [sell] its ships.",
        "Orr shrank after [selling] its ships.",
        "Orr did not buy the pit or [sell] the ships.",
        "Orr did not [pay] the fine until May.",
        "Orr will [sign] the lease if Lund pays the fee.",
        "Orr will sign once Lund has [paid] the fee.",
        "Orr almost [lost] the contract.",
        "Orr, the union claims, [hid] the loss.",
        "Lund, the complaint says, [forged] the will.",
        "Lund denied that she met Orr in May or that she [paid] him in June.",
        "Lund, who Orr says [took] the key, left town.",
        "The bank [failed] in 2008, not in 2007.",
        "The [meeting] was on 3 May 2019.",
        "Nobody who [bought] a ticket was refunded.",
        "Regulators accuse Orr Holdings of misleading buyers and [falsifying] accounts.",
        "Mara Lund denied that Korvane Mining [dumped] waste.",
        '"The pit is safe," Lund [told] miners.',
        "Korvane [sold] the pit to Orr Partners V.",
        "Share prices [closed] 2 percent higher.",
    ],
)
def test_a_clause_stays_whole_with_what_hedges_or_cancels_it(text):
    assert event(text).statement == text.replace("[", "").replace("]", "").removesuffix(".")


OPENINGS = ["", "On 3 May 2019, ", "However, ", "After the strike ended, "]
GOVERNORS = {
    "": "",
    "Ivo Brandt said that ": "",
    "Ivo Brandt alleged that ": "alleged",
    "Ivo Brandt did not say that ": "not say",
    "the union denies that ": "denies",
    "nobody has claimed that ": "nobody",
    "it is unlikely that ": "unlikely",
    "inspectors asked whether ": "whether",
    "there is no proof that ": "no proof",
}
SUBJECTS = ["Mara Lund", "the foreman", "Orr Holdings, which employs 900,", "Lund (the owner)"]
VERBS = {
    "sold": "",
    "never sold": "never",
    "had not sold": "not",
    "allegedly sold": "allegedly",
    "may have sold": "may",
    "nearly sold": "nearly",
    "hired a broker and reportedly sold": "reportedly",
    "neither leased nor sold": "nor",
    "denied having sold": "denied",
    "was wrongly believed to have sold": "wrongly",
}
ENDINGS = {
    "": "",
    " in 2018": "",
    " and bought a farm": "",
    ", which had flooded twice": "",
    ", the lawsuit claims": "claims",
}


@settings(max_examples=80, derandomize=True, deadline=None)
@given(*(st.sampled_from([*part]) for part in (OPENINGS, GOVERNORS, SUBJECTS, VERBS, ENDINGS)))
def test_a_statement_is_cut_from_its_quote_and_keeps_every_doubt(
    opening, governor, subject, verb, ending
):
    text = f"{opening}{governor}{subject} {verb} the quarry{ending}."
    text = text[0].upper() + text[1:]
    found = annotator(True).annotate(Document("test", text)).events
    assert all(is_cut_from(each.statement, text) for each in found)
    rows = [each.statement for each in found if each.fact]
    assert len(set(rows)) == len(rows)
    statement = event(text.replace("sold", "[sold]")).statement.lower()
    for doubt in (GOVERNORS[governor], VERBS[verb], ENDINGS[ending]):
        assert doubt in statement


@pytest.mark.parametrize(
    "text",
    [
        "Oske was [charged] with, inter alia, possession of a stolen van.",
        "Oske [asked] whether or not the mine had closed.",
        "The Governor [invoked] section 1605(a)(7) against the mine.",
    ],
)
def test_a_statement_keeps_the_words_that_complete_it(text):
    assert event(text).statement == text.replace("[", "").replace("]", "").removesuffix(".")


@check(
    {
        "Orr was hurt by the penalty that the Harbour Board [imposed] in May 2019.": (
            "The Harbour Board imposed [the penalty]"
        ),
        "Orr sold the first ship that Lund [built].": "Orr sold the first ship that Lund built",
        'The court [called] the sale "a sham," id., at 64.': 'The court called the sale "a sham"',
        "The Harbour Act (HA), 122 Stat. 3, was [passed] in 2008.": "The Harbour Act was passed",
        "Orr [opened] a shop in Oslo in 1998 and in Bergen in 1999.": (
            "Orr opened a shop in Oslo in 1998 and in Bergen in 1999"
        ),
        "In the event that Lund [sold] the yard, Orr was to be told.": (
            "In the event that Lund sold the yard, Orr was to be told"
        ),
        "The court, 512 F. 3d 218, 221 (CA6 2006), [upheld] it.": "The court upheld it",
    }
)
def test_a_cut_leaves_no_loose_ends(text, statement):
    assert event(text).statement == statement


@check(
    {
        "Lund told a paper last week that she had [warned] Orr in 2020.": (
            "Lund told a paper last week that she had warned Orr in 2020"
        ),
        "Lund promised that the pit would [reopen] next month.": (
            "Lund promised that the pit would reopen next month"
        ),
    }
)
def test_the_date_of_what_is_said_is_not_lent_to_the_saying(text, statement):
    assert event(text).statement == statement
