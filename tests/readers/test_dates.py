import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import UsageError
from kg.readers import parse_date

STORY = "The ferry line bought a shipyard from the harbour board."


@pytest.mark.parametrize(
    "written",
    [
        "2019-07-24",
        "2019/7/24",
        "20190724",
        "24.07.2019",
        "7/24/19",
        "24-Jul-19",
        "24 July 2019",
        "24th of July, 2019",
        "JULY 24TH, 2019",
        "Jul. 24, 2019 at 3:15 p.m. EDT",
        "Wednesday, July 24, 2019 3:15 PM",
        "Wed, 24 Jul 2019 23:59:00 -0700 (PDT)",
        "Wed Jul 24 23:59:00 UTC 2019",
        "2019-07-24T23:59:00.123-07:00",
        "2019-07-24T00:10:00Z",
        "2019-07-24 00:10:00+00",
        "20190724T001000Z",
    ],
)
def test_spellings_of_a_day(written):
    assert parse_date(written) == "2019-07-24"


@pytest.mark.parametrize(
    ("written", "iso"), [("2019", "2019"), ("2019-07", "2019-07"), ("July 2019", "2019-07")]
)
def test_precision_is_kept(written, iso):
    assert parse_date(written) == iso


@pytest.mark.parametrize("written", ["", "yesterday", "July 4", "2021-04-31", "2019-13", "0000"])
def test_what_is_no_date_is_refused(written):
    with pytest.raises(UsageError):
        parse_date(written)


def test_day_and_month_are_never_guessed():
    with pytest.raises(UsageError, match="--day-first"):
        parse_date("03/04/2020")
    assert parse_date("03/04/2020", day_first=True) == "2020-04-03"
    assert parse_date("03/04/2020", day_first=False) == "2020-03-04"


@given(
    st.dates(),
    st.sampled_from(["{0}", "{0.day} {0:%B} {1}", "{0:%a, %b %d}, {1}", "{0:%d.%m}.{1}"]),
)
def test_any_day_survives_being_written(day, form):
    assert parse_date(form.format(day, f"{day.year:04}"), day_first=True) == day.isoformat()


@pytest.mark.parametrize(
    "top",
    [
        "24 July 2019\n\n",
        "Ferry line grows\nWednesday, July 24, 2019\n\n",
        "Ferry line grows\n\nBy Ilse Tarrow | July 24, 2019 | 3 min read\n\n",
        "Ferry line grows\nBy Ilse Tarrow, 24 July 2019\n\n",
        "Ferry line grows\nBy Ilse Tarrow on July 24, 2019\n\n",
        "Ferry line buys a yard from Skerrow Marine Ltd.\n24 July 2019, Skerrow\n\n",
        "The Skerrow Post, 24 July 2019\n\n",
        "Updated: 2 October 2023\nPublished: 24 July 2019\n\n",
        "Published July 24, 2019, updated October 2, 2023\n\n",
        "Grows\n\nThe deal ends a year of talks with the board.\n\nPublished 24 July 2019\n\n",
        "MEMO\nTo: the board\nFrom: Ilse Tarrow\nDate: 24/07/2019\n\n",
        "12 Quay Street\nSkerrow\n\n24th July 2019\n\nDear Sirs,\n\n",
        "SKERROW, July 24, 2019 (Wire) - ",
        "Ferry line grows\n\nSKERROW, Scotland — July 24, 2019 — ",
        "SKERROW, July 24, 2019 /Newswire/ -- ",
        "Skerrow, 24 July 2019 – ",
        "SKERROW (July 24, 2019) – ",
        "July 24, 2019 — ",
    ],
)
def test_datelines(document, top):
    read = document("a.txt", top + STORY)
    assert (read.date, read.date_origin) == ("2019-07-24", "dateline")


@pytest.mark.parametrize(
    "text",
    [
        f"On 24 July 2019, the board met. {STORY}",
        f"On July 24, 2019 - a Wednesday - the board met. {STORY}",
        f"24 July 2019 was a good day. {STORY}",
        f"Ferry line to sail until 24 July 2019\n\n{STORY}",
        f"Deadline: 24 July 2019\n\n{STORY}",
        f"Date of birth: 24 July 1969\n\n{STORY}",
        f"Last updated 24 July 2019\n\n{STORY}",
        f"The deed was signed in Skerrow on:\n24 July 2019\n\n{STORY}",
        f"{STORY}\n\n{STORY}\n\n24 July 2019\n",
        f"24 July 2019 - {STORY}\n2 August 2019 - It sold a tug.\n",
        f"1 May 2019\n{STORY}\n\n2 June 2019\n{STORY}\n\n24 July 2019\n{STORY}",
        f"By July 24, 2019, it had closed. {STORY}",
    ],
)
def test_a_date_that_is_only_mentioned_is_not_the_documents(document, text):
    assert document("a.txt", text).date is None


@pytest.mark.parametrize(
    "other",
    [
        "Date of birth:\n4 May 1969",
        "Date of Birth\n\n4 May 1969",
        "Date Of Birth - 4 May 1969",
        "D.O.B. | 4 May 1969",
        "Ilse Tarrow, Born, 4 May 1969",
        "Hearing Date – 4 May 2020",
        "Accident\t4 May 2018",
        "Re:\n4 May 2018",
        "Invoice Due Date: 4 May 2020",
    ],
)
def test_a_labelled_date_above_a_letters_own_is_passed_over(document, other):
    assert (
        document("a.txt", f"{other}\n\n24 July 2019\n\nDear Sirs,\n\n{STORY}").date == "2019-07-24"
    )


@pytest.mark.parametrize(
    "text",
    [
        f"{STORY}\n\nArgued May 4, 2019—Decided July 24, 2019\n\n{STORY}",
        f"Hearing: 4 May 2019\nDate of judgment: 24 July 2019\n\n{STORY}",
        f"{STORY}\n\nDated this 24th day of July, 2019.\n\nIlse Tarrow",
    ],
)
def test_judgments_and_signed_papers_are_dated_further_down(document, text):
    assert document("a.txt", text).date == "2019-07-24"


@pytest.mark.parametrize(
    ("name", "date"),
    [
        ("2019-07-24 minutes.txt", "2019-07-24"),
        ("minutes_20190724.txt", "2019-07-24"),
        ("minutes_24_July_2019.txt", "2019-07-24"),
        ("minutes 24.07.2019.txt", "2019-07-24"),
        ("report-july-2019.txt", "2019-07"),
        ("2019-07 report.txt", "2019-07"),
        ("budget 2019.txt", None),
        ("invoice 201907241.txt", None),
        ("03-04-2020.txt", None),
        ("2019-07-24 to 2019-08-02.txt", None),
    ],
)
def test_dates_in_file_names(document, name, date):
    assert document(name, STORY).date == date


def test_the_most_trustworthy_date_wins(document):
    def dated(name, text):
        read = document(name, text + STORY, date="2004")
        return read.date, read.date_origin

    dateline = "2 May 2002\n\n"
    assert dated("2003-01-01.md", f"---\ndate: 2001\n---\n{dateline}") == ("2001", "metadata")
    assert dated("2003-01-01.md", dateline) == ("2002-05-02", "dateline")
    assert dated("2003-01-01.md", "") == ("2003-01-01", "filename")
    assert dated("a.md", "") == ("2004", "user")


def test_an_ambiguous_dateline_follows_the_text_or_the_user_or_warns(document):
    text = f"03/04/2020\n\n{STORY}"
    assert document("a.txt", f"{text} It paid on 27/03/2020.").date == "2020-04-03"
    assert document("a.txt", text, day_first=False).date == "2020-03-04"
    undecided = document("a.txt", text)
    assert undecided.date is None
    assert "--day-first" in undecided.given.warnings[0]
