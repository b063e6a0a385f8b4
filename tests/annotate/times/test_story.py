"""The story's clock, and times that take their days from their neighbours."""

import pytest

from kg.model import Note

SUED = "Edda Marsh sued the ferry line on 12 February 2017."


@pytest.mark.parametrize(
    "detour",
    [
        "A carrier must warn. Tollard v. Eastgate Lines, 301 U.S. 77 (1937).",
        "She relied on the Harbours Act of 1964.",
        "The line (founded in 1951) denied it.",
        "Her lawyer, who had qualified in 2003, was new to such work.",
        "She had bought her ticket in 2015.",
        "The case would drag on until 2020.",
    ],
)
def test_a_detour_does_not_move_the_clock(times, detour):
    first, *_, last = times(f"{SUED} {detour} The judge heard her on 6 October.")
    assert (last.value, last.counts_from) == ("2017-10-06", first.id)


def test_a_flashback_has_a_clock_of_its_own(values):
    text = f"{SUED} She had slipped in March 2015. She had complained in July. In May she won."
    assert values(text) == "2017-02-12 2015-03 2015-07 2017-05"


def test_a_footnote_does_not_move_the_clock(values):
    note = "The line was sold in June 1999."
    text = f"{SUED}\n\n{note}\n\nThe judge heard her on 6 October."
    notes = (Note(text.index(note), text.index(note) + len(note)),)
    assert values(text, notes=notes).endswith("2017-10-06")


def test_a_word_that_cannot_be_placed_does_not_stop_the_clock(values):
    text = f'{SUED} "It starts today," she said. On 3 March the line replied.'
    assert values(text, None) == "2017-02-12 XXXX-XX-XX 2017-03-03"


HISTORY = " ".join(f"In {year} the harbour grew." for year in range(1901, 1909))


def test_a_history_that_opens_without_a_year_takes_it_from_further_on(values):
    text = f"That morning it blew. On 3 May the pier fell. It was rebuilt by 9 June 1900. {HISTORY}"
    assert values(text).startswith("XXXX-XX-XXTMO 1900-05-03 1900-06-09")


def test_a_history_keeps_its_clock_through_quotes_and_the_writers_present(values):
    text = (
        f'{HISTORY} On 4 March 1909 the mayor spoke. "We start tomorrow," he said. '
        "The quay is a museum today. Two months later work began."
    )
    assert values(text).endswith("1909-03-04 1909-03-05 2022-06-15 1909-05")


def test_a_glued_footnote_number_is_no_part_of_a_date(values):
    text = "It sank on October 7, 1998.24 It was raised on November 9.25 Nobody came."
    assert values(text) == "1998-10-07 1998-11-09"


def test_an_afternoon_goes_on(values):
    text = "It docked on 4 May 2019 at 2:50 pm. It left at 3:15."
    assert values(text) == "2019-05-04T14:50 2019-05-04T15:15"


def test_only_a_year_from_another_sentence_is_borrowed(times):
    found = times("It ran from 3 to 9 May 2015 and shut on 2 June. It reopened yesterday.")
    assert [time.counts_from for time in found] == [None] * 4


@pytest.mark.parametrize(
    ("phrase", "first", "last"),
    [
        ("in June or July 2004", "2004-06-01", "2004-07-31"),
        ("on 8 or 9 May 2004", "2004-05-08", "2004-05-09"),
        ("in the quarter ended 30 September 2020", "2020-07-01", "2020-09-30"),
        ("in the six months to 31 March 2020", "2019-10-01", "2020-03-31"),
        ("in the year ended 30 June 2021", "2020-07-01", "2021-06-30"),
        ("in quarter 2 of 2020", "2020-04-01", "2020-06-30"),
        ("in the December quarter of 2020", "2020-10-01", "2020-12-31"),
        ("in the winter of 1962–63", "1962-12-01", "1963-03-21"),
        ("over the past three years", "2019-06-16", "2022-06-15"),
        ("in her last three years", "None", "None"),
        ("in the last three years of the war", "None", "None"),
    ],
)
def test_the_days_of_a_stretch(times, phrase, first, last):
    bounds = times(f"Trade grew {phrase}.")[0].bounds
    assert (str(bounds.earliest), str(bounds.latest)) == (first, last)


def test_a_person_named_for_a_month_is_no_date(values):
    assert values("June Harlow kept the books. The owner later praised June for that.") == ""


def test_how_long_it_takes_is_no_date(values):
    assert values("The kettle boils in three minutes.") == "PT3M"


HISTORY = " ".join(f"In May {year} the guild met." for year in range(1961, 1969))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (
            "On 2 June 1970 the mine flooded. In 1965 a pump failed. At 9:40 a.m. help came.",
            "1970-06-02T09:40",
        ),
        (
            "On 4 December 1970 a strike began. It ended on 20 January 1971. "
            "On 18 December the men marched.",
            "1970-12-18",
        ),
        (
            "On 2 June 1970 the mine shut. He feared the 1953 disaster. On 9 June he left.",
            "1970-06-09",
        ),
    ],
)
def test_a_history_returns_to_where_it_was(values, text, value):
    assert values(f"{HISTORY} {text}").split()[-1] == value


def test_a_new_section_takes_its_year_from_what_follows(values):
    text = f"{HISTORY}\n\nThe Canal\n\nOn 3 March the digging began. On 9 July 1950 it was done."
    assert values(text).split()[-2] == "1950-03-03"


def test_a_citation_has_a_year_and_its_pages_are_none(values):
    assert values("Roe v. Tate, 511 F. 3d 1035, 1896–1898 (CA10 2007).") == "2007"
