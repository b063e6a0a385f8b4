"""Each way to write a time is one span, with the right value."""

import pytest

DATES = """
14-Feb-19 = 2019-02-14
4-OCT-98 = 1998-10-04
14-February-2019 = 2019-02-14
14/Feb/2019 = 2019-02-14
14FEB2019 = 2019-02-14
14FEB19 = 2019-02-14
14 Feb 19 = 2019-02-14
14 Feb '19 = 2019-02-14
14 Feb. 2019 = 2019-02-14
14. February 2019 = 2019-02-14
Feb-14-2019 = 2019-02-14
2019-Feb-14 = 2019-02-14
2019 February 14 = 2019-02-14
Feb. 14, 2019 = 2019-02-14
Feb 14 2019 = 2019-02-14
February 14,2019 = 2019-02-14
February 14 , 2019 = 2019-02-14
FEBRUARY 14TH, 2019 = 2019-02-14
Sept. 3rd, 2019 = 2019-09-03
February the 14th, 2019 = 2019-02-14
14th February, 2019 = 2019-02-14
the 14th of February 2019 = 2019-02-14
the twenty-first of July, 2019 = 2019-07-21
the 22nd day of August, 2018 = 2018-08-22
this 2nd day of August 2018 = 2018-08-02
the first day of March in the year 2018 = 2018-03-01
the last day of February 2020 = 2020-02-29
Thursday, 14 February 2019 = 2019-02-14
Thursday the 14th of February 2019 = 2019-02-14
Thu, 14 Feb 2019 = 2019-02-14
2019-02-14 = 2019-02-14
2019/02/14 = 2019-02-14
2019.2.14 = 2019-02-14
20190214 = 2019-02-14
14/02/2019 = 2019-02-14
14.02.2019 = 2019-02-14
14. 2. 2019 = 2019-02-14
14.2.19 = 2019-02-14
14-02-19 = 2019-02-14
2/14/19 = 2019-02-14
02-14-2019 = 2019-02-14
5/5/2019 = 2019-05-05
2/14 = 2022-02-14
29 February 2020 = 2020-02-29
4 July 1776 = 1776-07-04
14 October 1066 = 1066-10-14
25 December 800 = 0800-12-25
Christmas Eve 2019 = 2019-12-24
Good Friday 2019 = 2019-04-19
New Year’s Day = 2022-01-01
Thanksgiving = 2021-11-25
the first Monday of May 2021 = 2021-05-03
3 March last year = 2021-03-03
Tuesday last week = 2022-06-07
the 5th of last month = 2022-05-05
"""

CLOCKS = """
11/19/2019 9:05 AM = 2019-11-19T09:05
11/19/2019, 12:30 a.m. = 2019-11-19T00:30
19/11/2019 at 12:30pm = 2019-11-19T12:30
19.11.2019 17:45 = 2019-11-19T17:45
19-Nov-19 17:45:10 = 2019-11-19T17:45:10
2019-11-19 17:45 UTC = 2019-11-19T17:45
2019-11-19T17:45:10Z = 2019-11-19T17:45:10
2019-11-19T17:45:10.250+01:00 = 2019-11-19T17:45:10
Tue, 19 Nov 2019 17:45:10 +0100 = 2019-11-19T17:45:10
November 19, 2019 at 4 p.m. = 2019-11-19T16:00
19 November 2019 at 16.30 = 2019-11-19T16:30
19 November 2019 at about 4 pm = 2019-11-19T16:00
4.30 pm on 19 November 2019 = 2019-11-19T16:30
0930 GMT on Monday = 2022-06-13T09:30
ten o'clock in the evening on Monday = 2022-06-13T22:00
half past nine on Monday = 2022-06-13T09:30
noon yesterday = 2022-06-14T12:00
11 pm last night = 2022-06-14T23:00
Monday afternoon = 2022-06-13TAF
the night of 2 May 2019 = 2019-05-02TNI
9:30 last night = 2022-06-14T21:30
this morning = 2022-06-15TMO
"""

PERIODS = """
February 2019 = 2019-02
Feb-2019 = 2019-02
Feb-19 = 2019-02
Feb. '19 = 2019-02
02/2019 = 2019-02
2019-02 = 2019-02
March of last year = 2021-03
1987 = 1987
nineteen eighty-seven = 1987
44 BC = BC0044
the third quarter of 2019 = 2019-Q3
the last quarter of 2019 = 2019-Q4
last year's second quarter = 2021-Q2
Q3 2019 = 2019-Q3
3Q19 = 2019-Q3
the first quarter = 2022-Q1
the second half of 2019 = 2019-H2
H1 2020 = 2020-H1
the autumn of 2019 = 2019-FA
spring 2019 = 2019-SP
fiscal 2019 = 2019
FY19 = 2019
the 2018/19 financial year = 2019
week 7 of 2019 = 2019-W07
the week of 4 March 2019 = 2019-W10
the 1980s = 198
the '90s = 199
the sixties = 196
the 1800s = 18
the nineteenth century = 18
the 21st century = 20
"""

RELATIVE = """
today = 2022-06-15
the day before yesterday = 2022-06-13
last Wednesday = 2022-06-08
last Friday = 2022-06-10
last weekend = 2022-W23-WE
last month = 2022-05
last quarter = 2022-Q1
last summer = 2021-SU
last winter = 2022-WI
last June = 2021-06
last November = 2021-11
last Christmas = 2021-12-25
this week = 2022-W24
three days ago = 2022-06-12
two weeks ago = 2022-W22
a fortnight ago = 2022-W22
eighteen months ago = 2020-12
two and a half years ago = 2019-12
a decade ago = 2012
several years ago = PAST_REF
"""

LENGTHS = """
three years = P3Y
thirty (30) days = P30D
ten business days = P10D
an hour and a half = PT1H30M
half an hour = PT30M
2.5 years = P2Y6M
a couple of weeks = P2W
two decades = P20Y
a hundred and twenty days = P120D
the past six months = P6M
several weeks = PXW
"""

SETS = """
daily = P1D
every two weeks = P2W
every other month = P2M
each Friday = XXXX-WXX-5
every March = XXXX-03
twice a year = P1Y
"""


def cases(table, lead, kind):
    return [(lead, *line.split(" = "), kind) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("lead", "written", "value", "kind"),
    [
        *cases(DATES, "on ", "DATE"),
        *cases(CLOCKS, "", "TIME"),
        *cases(PERIODS, "in ", "DATE"),
        *cases(RELATIVE, "", "DATE"),
        *cases(LENGTHS, "for ", "DURATION"),
        *cases(SETS, "", "SET"),
    ],
)
def test_a_form_is_one_span_with_its_value(times, lead, written, value, kind):
    found = times(f"The auditors visited the depot {lead}{written}, according to the file.")
    assert [(t.text, t.value, t.type, t.doubt) for t in found] == [(written, value, kind, None)]


@pytest.mark.parametrize(
    "text",
    [
        "The clerk closed account 2017445 and account 1998.",
        "She quoted invoice no. 2019 and order #2004.",
        "The parcel had tracking number 20190214.",
        "Reference 2018-04417 was cited in case 2020/1187.",
        "He relied on clause 12.3, section 4.2.11 and paragraph 10.11.12.",
        "Clause 7 may be waived, and Schedule 2 may not.",
        "They installed version 2.10.14 and build 2019.",
        "The firm paid $2019 for a Model 2000 press.",
        "It cost 1999 euros, or £1,850.",
        "The barge carried 2010 tonnes over 1500 km.",
        "The mill employed 1950 people.",
        "The guild began its second century, and Roe scored his 14th century.",
        "Some 2000 protesters gathered outside.",
        "The fund bought 2015 shares at 19.99.",
        "The motion passed by 1200 votes.",
        "The bank issued 2018 new mortgages.",
        "The side won 3-1 after losing 21-19, 18-21.",
        "The index rose 1.5% to 2011.42.",
        "Call 555-2019 or 020 7946 2001.",
        "Call (202) 555 1987 for details.",
        "Flight 1987 left from gate 12.",
        "She lives at 1920 Harbour Road, in room 2012.",
        "Write to PO Box 1999.",
        "The truck bore plate KX-2019 and serial 12-05-19.",
        "The server at 10.12.20.19 ran Windows 2000.",
        "The card ending in 1994 was blocked.",
        "The card ending 2011 was blocked.",
        "The sort code is 20-11-19.",
        "The plant is certified to ISO 2001.",
        "See Regulation 2016/679 and Directive 2004/38/EC.",
        "See pages 1914-1918 and footnote 2003.",
        "About 1/2 of the staff work 24/7.",
        "The odds were 5/2, and the ratio was 3:10.",
        "The report is at example.org/2019/02/14/report.",
        "Clara May met April Dunne and June Okafor.",
        "The troops march north, and they may fall back.",
        "He sat in the sun and read the Sunday Times.",
        "A quarter of the staff wanted a second opinion.",
        "She scored in the second half.",
        "He is in his 40s.",
        "The price was 2020.",
        "Police seized vehicle 2018 under warrant 2004.",
        "She sued under 42 U.S.C. 1983.",
        "The ward had 2019 beds.",
        "The temperature reached 1800 degrees.",
        "Its population grew from 1200 to 1900 residents.",
    ],
)
def test_what_only_looks_like_a_time_is_none(times, text):
    assert [time.text for time in times(text)] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The court sealed file 2017331 last month.", "2022-05"),
        ("In 2004 workers occupied the mill.", "2004"),
        ("The 2016 election changed little.", "2016"),
        ("In May 20 people resigned.", "2022-05"),
        ("In March 2000 workers walked out.", "2000-03"),
        ("In April Dunne resigned.", "2022-04"),
        ("Invoice 2019 was paid on 3 May 2021.", "2021-05-03"),
        ("On May 5, 1200 people marched.", "2022-05-05"),
        ("She signed the contract 3/14/19.", "2019-03-14"),
        ("1998: the first model\n2003: a second unit\n- 2010 – sold", "1998 2003 2010"),
        ("She lost the case in 2019.", "2019"),
        ("Ida Brandt (1902-1987) founded it.", "1902 1987"),
        ("He left on Monday. Yesterday he returned.", "2022-06-13 2022-06-14"),
        ("It was signed on 14\nFebruary\u00a02019.", "2019-02-14"),
        ("It was signed in March\n\n2019 was a hard year.", "2022-03 2019"),
    ],
)
def test_times_among_other_numbers_and_names(values, text, expected):
    assert values(text) == expected
