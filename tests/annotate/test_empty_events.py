import pytest
from annotate.describing import annotator

from kg.model import Document


def events(text):
    return {event.text for event in annotator(True).annotate(Document("test", text)).events}


@pytest.mark.parametrize(
    ("text", "kept", "dropped"),
    [
        ("Orr Marine won the largest order in its history.", "won", "history"),
        ("Orr Marine added a night shift in October.", "added", "shift"),
        ("Orr Marine suspended production yesterday.", "suspended", "production"),
        ("Orr Marine sold six Skylark ferries on Tuesday.", "sold", "ferries"),
        ("Subject: Contract terminated\nFrom: Ann Lee\n\nWe ended it.", "terminated", "Subject"),
        ("According to the indictment, Lund stole the money.", "stole", "According"),
    ],
)
def test_a_word_that_says_nothing_makes_no_event(text, kept, dropped):
    found = events(text)
    assert kept in found
    assert dropped not in found


def test_what_a_headline_denies_is_an_event():
    assert "laundering" in events("Bank denies laundering drug money\n\nThe bank is in Oslo.")
