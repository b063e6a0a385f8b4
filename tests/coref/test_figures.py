import pytest

from kg.coref.events.words import Words
from kg.coref.figures import agree, differ, figures_by_event


@pytest.fixture
def paid(article):
    def figures(amount):
        document = article(f"Ardent Foods paid {amount} on 3 May 2021.")
        (found,) = figures_by_event(document, Words(document)).values()
        return found

    return figures


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("$12 million", "12.3 million dollars", True),
        ("$12 million", "$14 million", False),
        ("more than 200 farmers", "212 farmers", True),
        ("more than 200 farmers", "twenty-five farmers", False),
    ],
)
def test_figures_agree_within_their_rounding(paid, one, other, same):
    assert (agree(paid(one), paid(other)), differ(paid(one), paid(other))) == (same, not same)
