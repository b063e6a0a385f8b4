import pytest

from kg.ingestion.quotes.wording import Wording
from kg.readers import read_bytes

LONG = "We raised the ferry on Monday, and towed it to the yard.\n\nThe hull is sound."


def holds(words, quoted, heading="On 2 Mar 2021 09:15, itarrow@ferry.example wrote:"):
    """Tell whether Ilse Tarrow's mail is the one that a reply quotes."""
    top = "From: Ilse Tarrow <it@ferry.example>\nDate: 2 Mar 2021 23:15 +0900\nSubject: Hull\n\n"
    (original,) = read_bytes("a.eml", (top + words).encode())
    marked = "".join(f"> {line}\n" for line in quoted.splitlines())
    _, quote = read_bytes("b.eml", f"From: Bo\n\n{heading}\n{marked}".encode())
    original, quote = Wording(original), Wording(quote)
    return original.sender == quote.sender and original.holds(quote)


@pytest.mark.parametrize(
    "quoted",
    [
        LONG.replace("and ", "and\n"),
        "The hull is sound.",
        LONG.replace("yard", "yard <https://yard.example>"),
        f"{LONG}\n\nThis email is confidential. If it came in error, notify the sender.",
    ],
)
def test_a_quote_that_was_wrapped_cut_or_stamped_is_the_same_message(quoted):
    assert holds(LONG, quoted)


def test_a_quote_that_was_altered_is_not():
    assert not holds(LONG, LONG.replace("sound", "NOT sound"))


@pytest.mark.parametrize(
    ("words", "heading"),
    [
        ("Yes.", "On 2 Mar 2021 23:20, Ilse Tarrow wrote:"),
        (LONG, "On 3 Mar 2021 23:15, Ilse Tarrow wrote:"),
        (LONG, "On 2 Mar 2021 23:15, Bo Lind wrote:"),
        ("Yes.", "From: Ilse Tarrow\nSent: 2 Mar 2021 23:15\nSubject: Keel\n"),
    ],
)
def test_the_same_words_sent_again_are_another_message(words, heading):
    assert not holds(words, words, heading)
