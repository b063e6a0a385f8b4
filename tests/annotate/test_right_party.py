import pytest
from annotate.describing import cast

HIRING = "Plaintiff Orla Venmark was hired by Defendant Tessaly Freight, Inc. in 2015. "
RIVALS = (
    "Norvik Motors, a Japanese carmaker, grew fast. "
    "The Japanese carmaker formed a venture with Dalton Motor Corp. "
)


@pytest.mark.parametrize(
    ("text", "role", "party"),
    [
        (HIRING + "Plaintiff [filed] this action.", "ARG0", "Orla Venmark"),
        (HIRING + "Defendant [closed] the depot.", "ARG0", "Tessaly Freight, Inc."),
        ("Orr Marine won a prize. The shipbuilder [cut] 90 jobs.", "ARG0", "Orr Marine"),
        (
            "The Harbour Authority fined Orr Marine. Orr said it would [pay] the fine.",
            "ARG0",
            "Orr Marine",
        ),
        (
            "Orr Marine appointed Ilse Korvane as its chief executive. She [replaces] Tom Ekdal.",
            "ARG0",
            "Ilse Korvane",
        ),
        (
            "Korvane Mining lost money. The Norvik Star docked. Inspectors [boarded] it.",
            "ARG1",
            "Norvik Star",
        ),
        ("Korvane Mining [accused] of dumping waste\n\nIt is in Oslo.", "ARG1", "Korvane Mining"),
    ],
)
def test_an_event_goes_to_its_party(text, role, party):
    assert (role, party) in cast(text)


@pytest.mark.parametrize(
    ("text", "bystander"),
    [
        ("Orr Marine beat Tessaly Rail, which had [supplied] the island operator.", "Orr Marine"),
        ("Korvane Mining wrote about an [explosion].", "Korvane Mining"),
        (
            "Orr Marine will shut a yard, the Tessaly Journal [said]. The [move] is risky.",
            "Tessaly Journal",
        ),
    ],
)
def test_a_bystander_takes_no_part(text, bystander):
    assert bystander not in {name for _, name in cast(text)}
