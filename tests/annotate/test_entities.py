import pytest
from annotate.describing import annotate


def mention(text, wording):
    """Return the last mention with this wording."""
    return [found for found in annotate(text).entities if found.text == wording][-1]


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        ("Brelling Motors unveiled the Brelling 300 in May.", "Brelling 300", "PRODUCT"),
        ("The Bank of Tessaly raised its rates.", "Bank of Tessaly", "ORGANIZATION"),
        ("Korvane Chief Executive Orla Venmark resigned.", "Orla Venmark", "PERSON"),
        ("The court fined Dr. Oske.", "Oske", "PERSON"),
        ("The Tessaly 40 fell 120 points.", "Tessaly 40", "PRODUCT"),
        ("It sued Korvane Mining and Tessaly Rail.", "Tessaly Rail", "ORGANIZATION"),
        ("The Mines and Quarries Commission met.", "Mines and Quarries Commission", "ORGANIZATION"),
        ("She flew to Norway.", "Norway", "PLACE"),
    ],
)
def test_names_have_tight_spans_and_types(text, name, kind):
    assert (mention(text, name).form, mention(text, name).type) == ("name", kind)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("Mara Lund flew home. Ms. Lund rested.", "Mara Lund", "Lund"),
        ("Mara Lund flew home. The file names Lund, Mara.", "Mara Lund", "Mara"),
        ("He moved to the United States. He left the U.S. in May.", "United States", "U.S."),
        ("The Harbour Safety Board (HSB) met. HSB fined a firm.", "Harbour Safety Board", "HSB"),
        ("Tessaly Rail Group grew. Regulators fined TRG.", "Tessaly Rail Group", "TRG"),
        ("Korvane Mining Ltd closed a pit. Korvane said little.", "Korvane Mining Ltd", "Korvane"),
        ("It built the Acme 300 Skylark. The Skylark flew.", "Acme 300 Skylark", "Skylark"),
        ("Mara Lund, the chairwoman, resigned.", "Mara Lund", "the chairwoman"),
        ("Korvane Mining said it would appeal.", "Korvane Mining", "it"),
        ("Korvane Mining hired Mr. Oske in May. He left in June.", "Oske", "He"),
        ("Ms. Lund met Mr. Oske. He resigned.", "Oske", "He"),
        (
            "Brelling Motors cut jobs in Spain. The carmaker lost money.",
            "Brelling Motors",
            "The carmaker",
        ),
        ("Korvane Mining sued Tessaly Bank. The bank paid.", "Tessaly Bank", "The bank"),
        ("Acme showed the Acme 300. The aircraft flew in June.", "Acme 300", "The aircraft"),
        (
            '"We will appeal the fine," Korvane Mining spokesman Jan Oske said.',
            "Korvane Mining",
            "We",
        ),
        ('"I will appeal the fine," Mr. Oske said.', "Oske", "I"),
        ('Korvane Ltd (the "Seller") signed. The Seller shipped ore.', "Korvane Ltd", "The Seller"),
    ],
)
def test_mentions_of_one_thing_share_a_chain(text, one, other):
    assert mention(text, one).chain == mention(text, other).chain


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("Orr Fund II sued Orr Fund III.", "Orr Fund II", "Orr Fund III"),
        ("Acme unveiled the Acme 300.", "Acme", "Acme 300"),
        ("It sells the Acme 300 and the Acme 400.", "Acme 300", "Acme 400"),
        ("Mara Lund sued Peter Lund.", "Mara Lund", "Peter Lund"),
        ("Norway Airlines left Norway.", "Norway Airlines", "Norway"),
        ("Korvane Mining sued the company.", "Korvane Mining", "the company"),
        ("Korvane Mining lost. It is unclear whether anyone appealed.", "Korvane Mining", "It"),
        ("Korvane Mining cut jobs. The union protested.", "Korvane Mining", "The union"),
    ],
)
def test_different_things_stay_apart(text, one, other):
    assert mention(text, one).chain != mention(text, other).chain


def test_a_defined_role_is_no_alias():
    text = 'Korvane Ltd (the "Seller") signed. The Seller shipped ore.'
    assert {m.text for m in annotate(text).entities if m.form == "name"} == {"Korvane Ltd"}


def test_dates_and_amounts_are_no_entities():
    entities = annotate("Korvane paid $3 million on Monday, 4 May 2020.").entities
    assert [found.text for found in entities] == ["Korvane"]
