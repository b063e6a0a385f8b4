"""What the document's date, the tense, the story and the neighbours add."""

import pytest

from kg.model import Passage


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The bank released the funds on 2 February.", "2022-02-02"),
        ("The bank will release the funds on 2 February.", "2023-02-02"),
        ("The bank released the funds on 20 June.", "2021-06-20"),
        ("The bank will release the funds on 10 June.", "2023-06-10"),
        ("The funds were released in November.", "2021-11"),
        ("The funds have been frozen since October.", "2021-10"),
        ("On 4 April the tenant will move out.", "2023-04-04"),
        ("The tenant is going to move out on 4 April.", "2023-04-04"),
        ("The tenant is moving out on 4 April.", "2023-04-04"),
        ("The tenant plans to move out in May.", "2023-05"),
        ("The tenant shall pay by 1 May.", "2023-05-01"),
        ("The permit expires on 1 March.", "2023-03-01"),
        ("The trial is scheduled for 3 May.", "2023-05-03"),
        ("The rent is due on 3 May.", "2023-05-03"),
        ("The trial was postponed until 3 October.", "2022-10-03"),
        ("The parties agreed on 20 June.", "2021-06-20"),
        ("She said on Monday that she would resign on Monday.", "2022-06-13 2022-06-20"),
        ("It opened on 5 May and will close on 5 May.", "2022-05-05 2023-05-05"),
        ("He will appeal against the fine that was imposed on 8 August.", "2021-08-08"),
        ("They met on Friday.", "2022-06-10"),
        ("They will meet on Tuesday.", "2022-06-21"),
        ("They met on Wednesday.", "2022-06-15"),
        ("They will meet this Friday.", "2022-06-17"),
        ("They met on Thursday, 3 June.", "2021-06-03"),
        ("They met on 29 February.", "2020-02-29"),
        ("The shop will open in two weeks.", "2022-W26"),
        ("The shop will grow over the next year.", "P1Y"),
        ("The shop was built in two weeks.", "P2W"),
    ],
)
def test_tense_chooses_the_side(values, text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    ("date", "text", "value", "first", "last"),
    [
        ("2016-01-06", "It shut last week.", "2015-W53", "2015-12-28", "2016-01-03"),
        ("2021-01-02", "It shut this week.", "2020-W53", "2020-12-28", "2021-01-03"),
        ("2019-12-27", "It will shut next week.", "2020-W01", "2019-12-30", "2020-01-05"),
        ("2020-01-01", "It shut yesterday.", "2019-12-31", "2019-12-31", "2019-12-31"),
        ("2020-01-31", "It shut last month.", "2019-12", "2019-12-01", "2019-12-31"),
        ("2020-03-31", "It shut last month.", "2020-02", "2020-02-01", "2020-02-29"),
        ("2020-01-02", "It shut on Monday.", "2019-12-30", "2019-12-30", "2019-12-30"),
        ("2020-02-02", "It shut last quarter.", "2019-Q4", "2019-10-01", "2019-12-31"),
        ("2020-12-30", "It will shut on 2 January.", "2021-01-02", "2021-01-02", "2021-01-02"),
    ],
)
def test_the_turn_of_the_year(times, date, text, value, first, last):
    (time,) = times(text, date)
    assert (time.value, str(time.bounds.earliest), str(time.bounds.latest)) == (value, first, last)


@pytest.mark.parametrize(
    ("sequel", "expected"),
    [
        ("The crew left the following day.", "2017-01-01"),
        ("The next morning, the crew left.", "2017-01-01TMO"),
        ("The day after, the crew left.", "2017-01-01"),
        ("The crew had left the day before.", "2016-12-30"),
        ("The crew had left the previous evening.", "2016-12-30TEV"),
        ("The crew had left two days earlier.", "2016-12-29"),
        ("Later that day the crew left.", "2016-12-31"),
        ("The crew left the same day.", "2016-12-31"),
        ("The crew left that night.", "2016-12-31TNI"),
        ("Three days later the crew left.", "2017-01-03"),
        ("Three days after that, the crew left.", "2017-01-03"),
        ("A week later the crew left.", "2017-01-07"),
        ("Two months later the crew left.", "2017-02"),
        ("The crew left the following week.", "2017-W01"),
        ("The crew left the following Monday.", "2017-01-02"),
        ("The crew left the following March.", "2017-03"),
        ("The crew left the following year.", "2017"),
        ("The owner had failed earlier that year.", "2016"),
        ("The owner had failed in March of that year.", "2016-03"),
        ("At 4 pm the crew left.", "2016-12-31T16:00"),
        ("On 9 January the crew left.", "2017-01-09"),
        ("It had been repaired in October.", "2016-10"),
        ("It had been repaired in March.", "2016-03"),
        ("It sank the next day. Divers came the day after that.", "2017-01-01 2017-01-02"),
        ("Its owner, who retired in 1990, came the next day.", "1990 2017-01-01"),
        ("It had sailed two days earlier. It sank the next day.", "2016-12-29 2017-01-01"),
        ("On 2 January it sank, its owner said yesterday.", "2017-01-02 2022-06-14"),
        ("The owner will testify on 9 January.", "2023-01-09"),
        ("The owner testified last month.", "2022-05"),
    ],
)
def test_the_story_goes_on_from_its_last_date(values, sequel, expected):
    assert (
        values(f"The ferry ran aground on 31 December 2016. {sequel}") == f"2016-12-31 {expected}"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In 1921 she moved to the coast. In June she married.", "1921 1921-06"),
        ("In 1921 she moved. Four years later she married.", "1921 1925"),
        ("In 1921 she moved. The next day she married.", "1921 XXXX-XX-XX"),
        ("The firm was founded in 1921. It filed its accounts on 3 May.", "1921 2022-05-03"),
        ("In 2015 it ran from 3 to 9 May, he said today.", "2015 2015-05-03 2015-05-09 2022-06-15"),
        ("He was arrested on Monday and charged the next day.", "2022-06-13 2022-06-14"),
        ("Profit fell in the first quarter from a year earlier.", "2022-Q1 2021-Q1"),
    ],
)
def test_stories_and_news(values, text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("from 3 April to 9 April in 2015", "2015-04-03 2015-04-09"),
        ("from 3 April to 9 May 2015", "2015-04-03 2015-05-09"),
        ("from 3 to 9 April 2015", "2015-04-03 2015-04-09"),
        ("from the 3rd to the 9th of April 2015", "2015-04-03 2015-04-09"),
        ("on 3–9 April 2015", "2015-04-03 2015-04-09"),
        ("on April 3-9, 2015", "2015-04-03 2015-04-09"),
        ("from April 3 through 9, 2015", "2015-04-03 2015-04-09"),
        ("from April 3 to May 9, 2015", "2015-04-03 2015-05-09"),
        ("between 3 and 9 April 2015", "2015-04-03 2015-04-09"),
        ("between April 3 and 9 of 2015", "2015-04-03 2015-04-09"),
        ("between March and July 2015", "2015-03 2015-07"),
        ("from March to July of last year", "2021-03 2021-07"),
        ("in March-July 2015", "2015-03 2015-07"),
        ("from Jan to Mar 2015", "2015-01 2015-03"),
        ("from November to February 2015", "2014-11 2015-02"),
        ("from 28 December to 3 January 2015", "2014-12-28 2015-01-03"),
        ("from 28 December 2014 until 3 January", "2014-12-28 2015-01-03"),
        ("from Friday 3 April to Thursday 9 April 2015", "2015-04-03 2015-04-09"),
        ("on 3, 4 and 9 April 2015", "2015-04-03 2015-04-04 2015-04-09"),
        ("on 3 April and 9 May 2015", "2015-04-03 2015-05-09"),
        ("from 10 June to 20 June", "2021-06-10 2021-06-20"),
        ("from Friday 3 to Thursday 9 April 2015", "2015-04-03 2015-04-09"),
        ("from Monday to Friday", "2022-06-06 2022-06-10"),
        ("from 9 to 11 am on 3 April 2015", "2015-04-03T09:00 2015-04-03T11:00"),
        ("on 3 April 2015 from 9 am to 2 pm", "2015-04-03 2015-04-03T09:00 2015-04-03T14:00"),
        ("from 2011 to 2015", "2011 2015"),
        ("in 2011–15", "2011 2015"),
        ("in 1999/00", "1999 2000"),
        ("from 3/28/2015-4/19/2015", "2015-03-28 2015-04-19"),
    ],
)
def test_a_range_shares_its_parts(values, phrase, expected):
    assert values(f"The hearings ran {phrase}.") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The alarm rang yesterday.", "XXXX-XX-XX"),
        ("The alarm rang last week.", "XXXX-WXX"),
        ("The alarm rang two years ago.", "XXXX"),
        ("The alarm rang on Friday night.", "XXXX-WXX-5TNI"),
        ("The alarm rang on 3 May.", "XXXX-05-03"),
    ],
)
def test_without_a_date_nothing_is_guessed(times, text, expected):
    (time,) = times(text, None)
    assert (time.value, time.doubt) == (expected, "unresolved")
    assert (time.bounds.earliest, time.bounds.latest) == (None, None)


def test_a_story_needs_no_document_date(values):
    text = "It rang on 3 May 2010. It rang on 7 May. It broke the next day. I heard yesterday."
    assert values(text, None) == "2010-05-03 2010-05-07 2010-05-08 XXXX-XX-XX"


def test_a_coarse_document_date_resolves_only_what_it_can(values):
    assert values("It shut last year. It reopened yesterday.", "2019") == "2018 XXXX-XX-XX"
    assert values("It shut last month. It opened on 2 March.", "2019-07") == "2019-06 2019-03-02"


def test_a_quoted_passage_counts_from_its_own_date(values):
    text = "I paid yesterday.\n\nI sent the bill yesterday."
    assert values(text, passages=(Passage(19, len(text), "2022-03-02"),)) == "2022-06-14 2022-03-01"
