"""The words that say how an event stands to a time, or to another event."""

from kg.english import word_set

ENDING = word_set("until till through")
BOUNDING = {
    **dict.fromkeys(("before", "prior to", "ahead of", "earlier than"), "BEFORE"),
    **dict.fromkeys(("after", "following"), "AFTER"),
    **dict.fromkeys(("since", "from", "between", "as of"), "BEGUN_BY"),
    **dict.fromkeys((*ENDING, "by", "up to", "later than"), "ENDED_BY"),
}
"""Before a date, with the TimeML relation that each states."""
ORDERING = {"before": "BEFORE", "prior": "BEFORE", "after": "AFTER", "following": "AFTER"}
"""Before an event."""
WITHIN = word_set("in on at during around throughout over")
SPANNING = WITHIN | word_set("for within the than")
"""Before a length of time, they make it a stretch and not a distance."""
RANGING = word_set("to - – —")
LISTING = word_set("and or & again then also on in the between from")
"""What may stand between the dates of a list."""
RULING_OUT = (", not", "and not", "but not", "rather than", "instead of")
SHADING = word_set("the early late mid about around at least")
"""What may stand between a preposition and its date."""
LIMITING = ENDING | word_set("by for to before effective")
"""What makes a date a deadline, and so one that is yet to come."""

CONTINUING = word_set("then next later afterwards afterward subsequently thereafter")
LEAVING_THE_SCENE = word_set(
    """year decade century later earlier previously formerly originally eventually ultimately
    subsequently never ever always once recall remember born bear"""
)
"""They take an event of a narrative away from the time last named."""

COMPARING = word_set("rise fall drop increase decrease decline climb up down")
""""From 2019" after these is a comparison, not a start."""
APPOINTING = word_set("schedule due set slate postpone adjourn reschedule payable")
SCHEDULING = APPOINTING | word_set("plan expect")
INTENDING = SCHEDULING | word_set(
    """delay intend propose promise agree hope aim pledge vow forecast predict estimate deadline
    effective extend ask order invite require want give go"""
)
ACHIEVING = word_set(
    "manage fail begin start continue force refuse decline happen seem appear have"
)
"""Their infinitive shares their time."""
TIMELESS = word_set("be say report show state tell note allege claim")
"""In the present tense, they do not point to the future."""

CUES = word_set(
    """today tonight yesterday tomorrow now currently current nowadays present moment soon recently
    recent previously past future time term date ago noon midday midnight clock overnight weekend
    half period am pm m eighteen nineteen twenty thousand hourly daily nightly weekly fortnightly
    monthly quarterly yearly annually annual annum daylong weeklong monthlong yearlong"""
)
"""Besides the calendar's own, the words near which a time expression can stand."""
