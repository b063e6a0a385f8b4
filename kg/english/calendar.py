"""The names of months, days and lengths of time, in lower case."""

from kg.english import word_set
from kg.english.numerals import numbered

FULL_MONTHS = numbered(
    "january february march april may june july august september october november december"
)
MONTHS = {name[:3]: number for name, number in FULL_MONTHS.items()} | {"sept": 9} | FULL_MONTHS
FULL_WEEKDAYS = numbered("monday tuesday wednesday thursday friday saturday sunday")
WEEKDAYS = (
    {name[:3]: number for name, number in FULL_WEEKDAYS.items()}
    | {"tues": 2, "thur": 4, "thurs": 4}
    | FULL_WEEKDAYS
)
SEASONS = {"spring": "SP", "summer": "SU", "autumn": "FA", "fall": "FA", "winter": "WI"}
DAY_PARTS = {"morning": "MO", "afternoon": "AF", "evening": "EV", "night": "NI"}
DECADES = numbered("twenties thirties forties fifties sixties seventies eighties nineties", 2)

_UNIT_NAMES = word_set("second minute hour day week fortnight month quarter year decade century")
UNITS = (
    {name: name for name in _UNIT_NAMES}
    | {f"{name}s": name for name in _UNIT_NAMES}
    | {"centuries": "century", "hrs": "hour", "mins": "minute", "yrs": "year"}
    | {"night": "day", "nights": "day"}
)
TIME_ZONES = word_set(
    "gmt utc bst cet cest est edt cst cdt mst mdt pst pdt et ct pt ist jst aest aedt"
)
