"""Bounds, vagueness, and dates that are ambiguous or impossible."""

import pytest

from kg.model import Annotations, TimeMention


def days(time):
    return f"{time.bounds.earliest} {time.bounds.latest}"


@pytest.mark.parametrize(
    ("phrase", "value", "mod", "bounds"),
    [
        ("around 1996", "1996", "APPROX", "1995-01-01 1997-12-31"),
        ("in about 1996", "1996", "APPROX", "1995-01-01 1997-12-31"),
        ("about 1996", "1996", "APPROX", "1995-01-01 1997-12-31"),
        ("at year-end", "2022", "END", "2022-08-04 2022-12-31"),
        ("circa 1996", "1996", "APPROX", "1995-01-01 1997-12-31"),
        ("c. 1996", "1996", "APPROX", "1995-01-01 1997-12-31"),
        ("in 1996 or so", "1996", "APPROX", "1995-01-01 1997-12-31"),
        ("in or around May 1996", "1996-05", "APPROX", "1996-04-01 1996-06-30"),
        ("on or about 10 May 1996", "1996-05-10", "APPROX", "1996-05-08 1996-05-12"),
        ("about ten years ago", "2012", "APPROX", "2011-01-01 2013-12-31"),
        ("around noon on 10 May 1996", "1996-05-10T12:00", "APPROX", "1996-05-10 1996-05-10"),
        ("in early 1995", "1995", "START", "1995-01-01 1995-05-30"),
        ("in mid-May 1996", "1996-05", "MID", "1996-05-09 1996-05-23"),
        ("at the end of May 1996", "1996-05", "END", "1996-05-19 1996-05-31"),
        ("in the last week of May 1996", "1996-05", "END", "1996-05-19 1996-05-31"),
        ("in the late 1990s", "199", "END", "1995-11-25 1999-12-31"),
        ("no later than 10 May 1996", "1996-05-10", "ON_OR_BEFORE", "None 1996-05-10"),
        ("on or after 10 May 1996", "1996-05-10", "ON_OR_AFTER", "1996-05-10 None"),
        ("earlier this year", "2022", None, "2022-01-01 2022-06-15"),
        ("in fiscal 1996", "1996", None, "1995-04-01 1997-03-31"),
        ("in the winter of 1996", "1996-WI", None, "1995-12-01 1996-03-21"),
        ("recently", "PAST_REF", None, "None None"),
        ("for more than a year", "P1Y", "MORE_THAN", "None None"),
    ],
)
def test_vagueness_is_kept(times, phrase, value, mod, bounds):
    (time,) = times(f"The charity was dissolved {phrase}.")
    assert (time.value, time.mod, days(time)) == (value, mod, bounds)


@pytest.mark.parametrize(
    ("written", "value", "bounds"),
    [
        ("June 31, 2019", "2019-06-XX", "2019-06-01 2019-06-30"),
        ("30 February 2020", "2020-02-XX", "2020-02-01 2020-02-29"),
        ("29 February 2019", "2019-02-XX", "2019-02-01 2019-02-28"),
        ("31-Sep-19", "2019-09-XX", "2019-09-01 2019-09-30"),
        ("31/11/2019", "2019-11-XX", "2019-11-01 2019-11-30"),
        ("02/30/2019 4:10 PM", "2019-02-XX", "2019-02-01 2019-02-28"),
        ("2019-02-30", "2019-02-XX", "2019-02-01 2019-02-28"),
        ("January 32, 2019", "2019-01-XX", "2019-01-01 2019-01-31"),
        ("35 March 2019", "2019-03-XX", "2019-03-01 2019-03-31"),
        ("31 April", "2022-04-XX", "2022-04-01 2022-04-30"),
        ("13/14/2019", "2019-XX-XX", "2019-01-01 2019-12-31"),
        ("2019-13-05", "2019-XX-XX", "2019-01-01 2019-12-31"),
    ],
)
def test_an_impossible_date_never_rolls_over(times, written, value, bounds):
    (time,) = times(f"The receipt was issued on {written}.")
    assert (time.text, time.value, time.doubt, days(time)) == (written, value, "invalid", bounds)


def test_an_impossible_date_is_marked_without_a_year_too(times):
    (time,) = times("The receipt was issued on 31 June.", None)
    assert (time.value, time.doubt) == ("XXXX-06-XX", "invalid")


@pytest.mark.parametrize("written", ["02/07/2019", "7/2/19", "02.07.2019", "07-02-2019"])
def test_both_readings_lie_in_the_bounds(times, written):
    (time,) = times(f"The lease began on {written}.")
    assert (time.doubt, days(time)) == ("ambiguous", "2019-02-07 2019-07-02")


@pytest.mark.parametrize(
    ("other", "day_first", "value", "doubt"),
    [
        ("25/12/2019", None, "2019-07-02", None),
        ("12/25/2019", None, "2019-02-07", None),
        ("2 July 2019", None, "2019-07-02", None),
        ("12/25/2019", True, "2019-07-02", None),
        ("time", False, "2019-02-07", None),
        ("25 December 2019", None, "2019-07-02", "ambiguous"),
        ("2019-12-25", None, "2019-02-07", "ambiguous"),
        ("25/12/2019 or 12/26/2019", None, "2019-02-07", "ambiguous"),
    ],
)
def test_other_dates_or_the_setting_give_the_order(times, other, day_first, value, doubt):
    time = times(f"The lease began on 02/07/2019. It ended on {other}.", day_first=day_first)[0]
    assert (time.value, time.doubt) == (value, doubt)


def test_what_follows_an_ambiguous_date_is_ambiguous(times):
    time = times("The lease began on 02/07/2019. The roof fell in the next day.")[1]
    assert (time.doubt, days(time)) == ("ambiguous", "2019-02-08 2019-07-03")


@pytest.mark.parametrize(
    ("value", "mod", "expected", "bounds", "doubt"),
    [
        ("1999-Q2", None, "1999-Q2", "1999-04-01 1999-06-30", None),
        ("1999-W05-WE", None, "1999-W05-WE", "1999-02-06 1999-02-07", None),
        ("1999-03-XX", None, "1999-03-XX", "1999-03-01 1999-03-31", None),
        ("199X", None, "199X", "1990-01-01 1999-12-31", None),
        ("1999", "AFTER", "1999", "2000-01-01 None", None),
        ("1999-02-30", None, "1999-02-30", "1999-02-01 1999-02-28", "invalid"),
        ("PRESENT_REF", None, "PRESENT_REF", "None None", None),
        ("", None, "2022-06-14", "2022-06-14 2022-06-14", None),
    ],
)
def test_a_given_time_keeps_its_value_and_gets_bounds(times, value, mod, expected, bounds, doubt):
    given = Annotations(times=(TimeMention("t7", 8, 17, "yesterday", "DATE", value, mod),))
    (time,) = times("It shut yesterday and opens today.", given=given)
    assert (time.id, time.value, days(time), time.doubt) == ("t7", expected, bounds, doubt)
