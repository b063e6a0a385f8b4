from hypothesis import given
from hypothesis import strategies as st

from kg.linking.corrections.places import Reading
from kg.model import Annotations, Sentence

words = st.lists(st.text("abé.", min_size=1, max_size=3), min_size=1, max_size=6)
gaps = st.sampled_from([" ", "\n", " \u00a0", "\r\n\t"])


def reading(text):
    return Reading(text, Annotations((Sentence(0, len(text)),)))


@given(words, words, gaps, st.integers(0, 40))
def test_words_are_found_again_however_the_text_around_them_changes(before, after, gap, heading):
    old = " ".join([*before, "sold off", *after])
    new = "# " * heading + gap.join([*before, "sold", "off", *after, "More."])
    start = old.index("sold")
    found = reading(new).find_from(reading(old), start, start + len("sold off"))
    assert new[slice(*found)] == f"sold{gap}off"


def test_of_equal_quotes_its_own_place_counts_and_else_the_nearest():
    text = "Firm shuts mill today. Firm shuts mill Firm shuts mill"
    sentences = Annotations((Sentence(0, 22), Sentence(23, 38), Sentence(39, 54)))
    find = Reading(text, sentences).find
    assert [find("Firm shuts mill", (5, 10), near)[0] for near in (5, 28, 44, 46)] == [
        5,
        28,
        44,
        44,
    ]
    assert find("shuts mill", (0, 5), near=-1) == (5, 10)
    assert find("Firm opens mill", (5, 10), near=5) is None
