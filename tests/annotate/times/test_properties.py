"""What holds for any text, and how the rules and the encoder share the work."""

import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.annotate.parse.words import ParsedSentence, Word
from kg.annotate.times import TimeSpan, find_times, normalise_times, reconcile_times
from kg.annotate.times.periods import containing, period_of
from kg.model import Annotations, Document, TimeMention

PIECES = re.split(
    r"\s+",
    """the of in on at to and from between last next this that following early late mid- around
    ago later earlier before after end week weeks day days year years month quarter half century
    decade hours morning night weekend today yesterday Monday Fri May Feb. December Easter
    Christmas winter fiscal every a one twenty hundred first 31st 0 00 1 5 12 29 30 31 32
    99 800 9999 1000 2019 2199 '00 1990s 03/04/2020 31/02/21 2020-W53 2021-W53
    Q4 24:00 9.30 pm BC - – , . ½ ٣ ſ""",
)
texts = st.lists(
    st.tuples(st.sampled_from(PIECES) | st.text(max_size=2), st.sampled_from([" ", " ", " ", ""])),
    max_size=14,
).map(lambda pairs: "".join(piece + gap for piece, gap in pairs))
dates = st.sampled_from([None, "2021-01-03", "2020-02", "2019", "0001-01-01", "9999-12-31"])


def unparsed(text):
    words = [
        Word(index, *match.span(), match[0], match[0], match[0], "X", "XX", "dep")
        for index, match in enumerate(re.finditer(r"\S+", text))
    ]
    return [ParsedSentence(words[0].start, words[-1].end, words)] if words else []


def read(text, written):
    sentences = unparsed(text)
    return normalise_times(
        Document("d", text, date=written), sentences, find_times(text, sentences)
    )


@settings(max_examples=200)
@given(texts, dates)
def test_any_text_gives_sound_mentions(text, written):
    covered = 0
    for time in read(text, written):
        assert covered <= time.start < time.end
        assert time.text == text[time.start : time.end]
        assert time.type in ("DATE", "TIME", "DURATION", "SET") and time.value
        if time.bounds.earliest and time.bounds.latest:
            assert time.bounds.earliest <= time.bounds.latest
        covered = time.end


@given(st.text("0123456789-XWQHTPSUE:", max_size=12), st.sampled_from([None, "MID", "APPROX"]))
def test_any_given_value_is_kept(value, mod):
    time = TimeMention("t1", 0, 4, "then", "DATE", value or "?", mod)
    document = Document("d", "then", given=Annotations(times=(time,)))
    (kept,) = normalise_times(document, unparsed("then"), [])
    assert (kept.value, kept.mod) == (time.value, mod)


@given(
    st.dates(date(1975, 1, 1), date(2035, 12, 31)),
    st.sampled_from(["%d-%b-%y", "%d %B %Y", "%b. %d, %Y", "%Y-%m-%d", "%A, %B %d, %Y", "%d%b%Y"]),
)
def test_a_written_day_reads_back(day, layout):
    (time,) = read(f"Signed on {day.strftime(layout).replace('May.', 'May')}.", "2020-01-01")
    assert (time.value, time.bounds.earliest, time.bounds.latest) == (day.isoformat(), day, day)


@given(
    st.dates(date(200, 1, 1), date(9000, 1, 1)),
    st.sampled_from(["day", "week", "month", "quarter", "year", "decade", "century"]),
)
def test_a_period_holds_its_day_and_its_value_names_it(day, grain):
    period = containing(grain, day)
    assert period.first <= day <= period.last
    assert period_of(period.value) == period


def test_a_very_long_list_of_dates_is_read_whole():
    found = read("on 3 May, " * 500 + "4 May 2019", "2020-01-01")
    assert [time.value for time in found] == ["2019-05-03"] * 500 + ["2019-05-04"]


@pytest.mark.parametrize(
    ("text", "proposals", "expected"),
    [
        ("It left on 23-Mar-17.", {}, ["23-Mar-17"]),
        ("It left on 08/27/2020 3:15 PM.", {"2020": 0.9, "PM": 0.9}, ["08/27/2020 3:15 PM"]),
        ("It froze account 1994.", {"1994": 0.99}, []),
        ("It froze 1994112 of them.", {"1994112": 0.99}, []),
        ("Sales rose in the quarter.", {}, []),
        ("Sales rose in the quarter.", {"quarter": 0.9}, ["the quarter"]),
        ("Now, that is odd.", {}, []),
        ("It is shut now.", {"now": 0.9}, ["now"]),
    ],
)
def test_rules_keep_the_explicit_and_the_encoder_decides_the_doubtful(text, proposals, expected):
    proposed = [
        TimeSpan(text.index(words), text.index(words) + len(words), "DATE", probability)
        for words, probability in proposals.items()
    ]
    spans = reconcile_times(text, unparsed(text), proposed)
    assert [text[span.start : span.end] for span in spans] == expected
