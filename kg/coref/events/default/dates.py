"""What the dates of two mentions allow. ECB+ has few dates, so this is reasoned, not learnt."""

from math import inf

from kg.coref.events.default.profile import MentionProfile, Pair, Profile

_SOURCES_MAY_DIFFER = 2
"""Days. Time zones and slips put two reports of one event this far apart."""
_STORY_DAYS = 10
"""For this long, follow-up articles retell an event as if it were their own day's news."""
_DOUBT = 1.5
_WEEKDAYS = frozenset(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
)


def are_apart(pair: Pair) -> bool:
    """Tell whether the two cannot have happened at one time."""
    a, b, one, other = pair
    stated_gap = one.stated.days_from(other.stated)
    # One source does not differ from itself, and prices rise and fall on every day anew.
    if a.key == b.key or one.word.family in ("rise", "fall"):
        return stated_gap > 0
    if _may_be_a_week_off(pair):
        return False
    return stated_gap > _SOURCES_MAY_DIFFER or _gap(one, other) > _STORY_DAYS


def are_together(one: MentionProfile, other: MentionProfile) -> bool:
    """Tell whether both are dated, and alike."""
    return bool(one.when and other.when) and _gap(one, other) <= _SOURCES_MAY_DIFFER


def are_of_different_times(a: Profile, b: Profile) -> bool:
    return bool(a.written and b.written and a.written.days_from(b.written) > _STORY_DAYS)


def doubt(pair: Pair) -> float:
    """Return how far the dates lower the log-odds, short of a veto."""
    a, b, one, other = pair
    if a.key == b.key or _may_be_a_week_off(pair):
        return 0.0
    if _gap(one, other) > _SOURCES_MAY_DIFFER:
        return inf
    if are_of_different_times(a, b) and not are_together(one, other):
        return 2 * _DOUBT
    return _DOUBT if one.stated.days_from(other.stated) else 0.0


def describe(pair: Pair) -> str:
    one, other = pair.one, pair.other
    if not one.when or not are_together(one, other):
        return ""
    if gap := _gap(one, other):
        return "a day apart" if gap == 1 else f"{gap} days apart"
    is_one_day = one.when == other.when and one.when.earliest == one.when.latest
    return "same day" if is_one_day else "dates agree"


def _may_be_a_week_off(pair: Pair) -> bool:
    """In an undated document a bare "Tuesday" counts from whichever date comes before it."""
    a, b, one, other = pair
    return _gap(one, other) == len(_WEEKDAYS) and any(
        not document.written
        and not _WEEKDAYS.isdisjoint(mention.sentence.times)
        and not any(term[0].isdigit() for term in mention.sentence.times)
        for document, mention in ((a, one), (b, other))
    )


def _gap(one: MentionProfile, other: MentionProfile) -> int:
    return (one.when or one.stated).days_from(other.when or other.stated)
