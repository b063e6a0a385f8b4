import shutil

import pytest
from annotate.describing import annotator

from kg.annotate import Annotator
from kg.annotate.encoder.files import weights_folder
from kg.model import Document


def annotate(text, by=None):
    return (by or annotator(True)).annotate(Document("test", text, date="2022-09-14"))


def rows(text, by=None):
    return [event.statement for event in annotate(text, by).events if event.fact]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Orr Holdings made an offer for the pit.", ["Orr Holdings made an offer for the pit"]),
        ("Korvane began digging a tunnel.", ["Korvane began digging a tunnel"]),
        ("Lund had a stroke in 2018.", ["Lund had a stroke"]),
        ("Lund managed to sell the boat.", ["Lund managed to sell the boat"]),
        ("Mara Lund said that Orr had shut the mine.", ["Orr had shut the mine"]),
        ("Lund and Orr finished the race in May 2010.", ["Lund and Orr finished the race"]),
        ("By 2011, Lund had given up on sailing.", ["Lund had given up on sailing"]),
        (
            "Lund alleged that she was punched, tripped, and robbed by a porter.",
            ["Lund alleged that she was punched, tripped, and robbed by a porter"],
        ),
        (
            "Orr shut the pit in May and sold the ships in June.",
            ["Orr shut the pit", "Orr sold the ships"],
        ),
        (
            "On 5 May 2020 the court convicted Lund and fined her.",
            ["The court convicted Lund and fined her"],
        ),
        (
            "A boiler burst on Friday, killing two stokers.",
            ["A boiler burst, killing two stokers"],
        ),
    ],
)
def test_a_clause_makes_one_row(text, expected):
    assert rows(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The mine employs 300 people and produces copper.",
        "A landlord who fails to repair a roof breaches the lease.",
        "Did Lund sign the order?",
        "Please send me the invoice and let me know if anything is missing.",
        "Lund nowhere asserted that she had paid the fee.",
        "See Orr v. Lund, 512 U. S. 218, 221 (1994) (holding that delay waives the defence).",
    ],
)
def test_what_makes_no_row(text):
    assert rows(text) == []


def test_a_purpose_is_part_of_its_fact():
    assert rows("Orr borrowed money to build a port.") == ["Orr borrowed money to build a port"]


def test_a_noun_recalls_the_fact_that_it_names():
    text = "The harbour board dismissed the pilot on Monday. Unions criticised the dismissal."
    found = {event.text: event for event in annotate(text).events}
    assert found["dismissal"].recalls == found["dismissed"].id
    assert not found["dismissal"].fact


def test_a_dated_noun_is_a_row_only_if_nothing_else_tells_of_it():
    alone = "Villagers still talk of the 7 June explosion."
    assert rows(alone) == ["The 7 June explosion"]
    assert rows(f"A tank blew up on 7 June. {alone}") == ["A tank blew up"]


def test_a_headline_is_no_second_row():
    text = "Korvane shuts its oldest pit\n\nKorvane Mining closed its oldest pit on Monday."
    assert rows(text) == ["Korvane Mining closed its oldest pit"]


def test_a_first_line_that_nothing_repeats_is_a_row():
    assert rows("Mara Lund resigned\n\nOrr took over in May.")[0] == "Mara Lund resigned"


def test_a_dated_aside_does_not_displace_its_main_clause():
    found = rows("The court upheld the decision adopted by the council on 3 May 2019.")
    assert any("upheld" in statement for statement in found)


def test_the_row_has_the_parties_of_what_folds_into_it():
    found = annotate("On 4 May 2021 Korvane Mining agreed to buy Tessaly Rail.")
    (row,) = (event for event in found.events if event.fact)
    parties = {m.text for m in found.entities for p in row.participants if p.mention == m.id}
    assert parties == {"Korvane Mining", "Tessaly Rail"}


def test_the_lead_of_a_report_weighs_most():
    text = (
        "Korvane Mining bought Tessaly Rail on Monday. The railway owns ten trains. "
        "Staff gathered in the yard. A lawyer read out a letter."
    )
    weights = {event.text: event.weight for event in annotate(text).events}
    assert max(weights, key=weights.get) == "bought"
    assert all(0 <= weight <= 1 for weight in weights.values())


def test_facts_are_found_without_the_encoder_or_with_one_that_the_model_never_saw(tmp_path):
    shutil.copytree(weights_folder(), tmp_path, dirs_exist_ok=True)
    (tmp_path / "facts.npz").unlink()
    text = "Lund sold the mill in 2011. A mill grinds corn."
    for other in (annotator(False), Annotator(weights=tmp_path)):
        assert rows(text, other) == ["Lund sold the mill"]


PADDING = " The law on the point is settled." * 45


def dated_rows(text):
    return [row for row in rows(text + PADDING) if "law" not in row]


def test_the_reasons_of_a_ruling_do_not_repeat_its_facts():
    told = "On 4 May 2019 the bailiff seized the van of Mara Lund."
    again = " The Court observes that on 4 May 2019 the bailiff seized the van."
    events = [e for e in annotate(told + PADDING + again).events if e.text == "seized"]
    assert [(e.fact, e.recalls) for e in events] == [(True, None), (False, events[0].id)]


def test_another_fact_of_a_day_that_was_told_before_is_a_row():
    text = f"On 4 May 2019 the bailiff seized a van.{PADDING} On 4 May 2019 Mara Lund left Oslo."
    assert dated_rows(text) == ["The bailiff seized a van", "Mara Lund left Oslo"]


def test_two_verbs_with_one_written_date_are_one_row():
    text = "On 2 May and 9 June 2010 respectively the board upheld the fine and rejected her plea."
    assert len(set(rows(text))) == 1


@pytest.mark.parametrize(
    "formula",
    [
        "Done at Geneva, and sealed on 3 May 2020.",
        "Sworn before me and signed on 3 May 2020.",
    ],
)
def test_a_closing_formula_is_no_row(formula):
    assert rows(formula) == []


def test_hindsight_is_no_plan():
    text = "In 2019 Orr launched the Gannet, the ship that would later nearly ruin it."
    assert rows(text) == ["Orr launched the Gannet"]
