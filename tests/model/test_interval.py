from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.model import Interval


@given(st.dates(), st.sampled_from([4, 7, 10]))
def test_a_date_keeps_its_precision(day, size):
    text = day.isoformat()[:size]
    interval = Interval.of(text)
    assert interval.iso == text
    assert interval.earliest <= day <= interval.latest


@pytest.mark.parametrize("text", ["2021-04-31", "2021-13", "21", "2020-W53", ""])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match=r"."):
        Interval.of(text)


def test_the_gap_is_zero_where_intervals_may_overlap():
    assert Interval.of("2020").days_from(Interval.of("2021-01-03")) == 3
    assert Interval.of("2020").days_from(Interval(latest=date(2020, 2, 1))) == 0
