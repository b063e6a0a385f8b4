"""What the dates of two mentions allow. ECB+ has few dates, so this is reasoned, not learnt."""

from datetime import date
from math import inf

from kg.coref.events.default.profile import MentionProfile, Pair, Profile
from kg.coref.events.method import Days
from kg.english.calendar import FULL_WEEKDAYS
from kg.english.happenings import FINAL, FLUCTUATING

_SLIP = 1
"""Days. Time zones and slips put a report this far off, and so two reports twice as far apart."""
_MISREMEMBERED = 31
"""The same for what happens only once, where two dates are a dispute and not two events."""
_STORY_DAYS = 10
"""For this long, follow-up articles retell an event as if it were their own day's news."""
_WEEK, _MONTH = 7, 31
_DOUBT, _OTHER_NEWS = 0.75, 2.5
"""Log-odds."""


def days_of(mention: MentionProfile, document: Profile) -> Days:
    """Return when the event must have been, if this mention is of it."""
    first, last = mention.stated.earliest, mention.stated.latest
    if mention.is_past and not last and document.written:
        last = document.written.latest
    if not first and _is_presumed_news(mention, document) and not _is_final(mention):
        assert mention.presumed and mention.presumed.earliest
        first = date.fromordinal(max(mention.presumed.earliest.toordinal() - _STORY_DAYS, 1))
    bounds = (first or date.min).toordinal(), (last or date.max).toordinal()
    return Days(*bounds, _slack(mention, document))


def may_coincide(pair: Pair) -> bool:
    """One source does not differ from itself, but two may differ a little."""
    a, b, one, other = pair
    ours, theirs = days_of(one, a), days_of(other, b)
    return ours.meets(theirs) if a.key == b.key else ours.loosened().meets(theirs.loosened())


def _slack(mention: MentionProfile, document: Profile) -> int:
    if mention.word.family in FLUCTUATING:
        return 0
    if _is_final(mention):
        return _MISREMEMBERED
    return _WEEK if _may_be_a_week_off(mention, document) else _SLIP


def _is_final(mention: MentionProfile) -> bool:
    sufferers = mention.patients or mention.agents
    return mention.word.family in FINAL and any(party.name for party in sufferers)


def _is_presumed_news(mention: MentionProfile, document: Profile) -> bool:
    """A lead with no date is all but sure to tell of its own days. Other presumptions are not."""
    return bool(
        mention.sentence.is_lead
        and mention.is_verb
        and mention.presumed
        and document.written
        and mention.presumed.days_from(document.written) <= _WEEK
    )


def _may_be_a_week_off(mention: MentionProfile, document: Profile) -> bool:
    """In an undated document a bare "Tuesday" counts from whichever date comes before it."""
    times = mention.sentence.times
    return (
        not document.written
        and not times.isdisjoint(FULL_WEEKDAYS)
        and not any(term[0].isdigit() for term in times)
    )


def are_news_of_two_days(pair: Pair) -> bool:
    """A report of the last few days does not mistake the day, so each has its own event."""
    a, b, one, other = pair
    if not (a.written and b.written and one.stated.days_from(other.stated)):
        return False
    fresh = max(one.stated.days_from(a.written), other.stated.days_from(b.written)) <= 2 * _SLIP
    return fresh and bool(a.written.days_from(b.written)) and not _is_final(one)


def is_planned_after_the_deed(pair: Pair) -> bool:
    """What a letter still plans or asks for is not what was already told as done."""
    a, b, one, other = pair
    if other.is_past:
        a, b, one, other = b, a, other, one
    if not (one.is_past and other.is_verb and other.factuality in ("planned", "possible")):
        return False
    if a.key == b.key:
        return one.start < other.start
    done, planned = (document.written and document.written.earliest for document in (a, b))
    return bool(done and planned and done <= planned)


def are_together(one: MentionProfile, other: MentionProfile) -> bool:
    """Tell whether both are dated, and alike."""
    return bool(one.when and other.when) and _gap(one, other) <= 2 * _SLIP


def are_stated_alike(one: MentionProfile, other: MentionProfile) -> bool:
    """Tell whether each states a day or a month, and they are alike."""
    return max(_width(one), _width(other)) <= _MONTH and are_together(one, other)


def are_of_different_times(a: Profile, b: Profile) -> bool:
    return bool(a.written and b.written and a.written.days_from(b.written) > _STORY_DAYS)


def agreement(one: MentionProfile, other: MentionProfile) -> float:
    """Return how closely both state one date: 1 for a day, less for a month or year, else 0."""
    width = max(_width(one), _width(other))
    if width == inf or one.stated.days_from(other.stated):
        return 0.0
    return 1.0 if width <= 1 else 0.7 if width <= _MONTH else 0.4


def _width(mention: MentionProfile) -> float:
    first, last = mention.stated.earliest, mention.stated.latest
    return (last - first).days if first and last else inf


def doubt(pair: Pair) -> float:
    """Return how far the dates lower the log-odds, where they allow one event."""
    a, b, one, other = pair
    if stated_gap := one.stated.days_from(other.stated):
        is_a_week_off = _may_be_a_week_off(one, a) or _may_be_a_week_off(other, b)
        return 0.0 if stated_gap == _WEEK and is_a_week_off else _DOUBT
    if _gap(one, other) <= 2 * _SLIP or _is_final(one) or _is_final(other):
        return 0.0
    are_news = _is_presumed_news(one, a) and _is_presumed_news(other, b)
    return _OTHER_NEWS if are_news else _DOUBT


def describe(pair: Pair) -> str:
    one, other = pair.one, pair.other
    if gap := one.stated.days_from(other.stated):
        return "a day apart" if gap == 1 else f"{gap} days apart"
    if not one.when or not other.when or _gap(one, other):
        return ""
    is_one_day = one.when == other.when and one.when.earliest == one.when.latest
    return "same day" if is_one_day else "dates agree"


def _gap(one: MentionProfile, other: MentionProfile) -> int:
    return (one.when or one.stated).days_from(other.when or other.stated)
