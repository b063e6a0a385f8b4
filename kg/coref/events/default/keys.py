"""The keys under which a document is filed. Documents that share none are never compared.

Story keys bring together reports of the same news. Event keys bring a report together with a later
article that recalls it. A key holds rare words, two words or a date, so few documents share it.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain, combinations

from kg.coref.buckets import entry_for
from kg.coref.events.default.lexicon import Lexicon
from kg.coref.events.default.profile import MentionProfile, Profile
from kg.model import Interval

MOST_KEYS = 32

_RARE = 0.62
"""A word this rare is in fewer than one news article in a hundred."""
_LEAD = 0.3
"""How much more a term counts for standing in the first lines."""
_WINDOW_DAYS = 8


def keys_of(profile: Profile, lexicon: Lexicon) -> frozenset[str]:
    # A date narrows the keys of a whole article. A note of a few lines has too few to spare any.
    narrow = profile.written is not None and not profile.is_note
    stories = dict.fromkeys(_story_keys(profile, lexicon, narrow))
    dated_first = sorted(profile.mentions, key=lambda mention: mention.when is not mention.stated)
    events = (key for mention in dated_first for key in _event_keys(mention, lexicon, narrow))
    keys: set[str] = set()
    for key in chain(stories, events):
        keys.add(key)
        if len(keys) == MOST_KEYS:
            break
    day = profile.written.earliest if profile.written else None
    return frozenset(entry_for(key, profile.key, day) for key in keys)


def _story_keys(profile: Profile, lexicon: Lexicon, narrow: bool) -> Iterator[str]:
    weights = {t: w + _LEAD * profile.lead.get(t, 0) for t, w in profile.terms.items()}
    terms = nlargest(6, weights, key=weights.__getitem__)
    paired = terms[: 4 if narrow else 5 if profile.written else 6]
    yield from map(" ".join, combinations(sorted(paired), 2))
    yield from (term for term in terms[: 2 if narrow else 6] if lexicon.rarity(term) >= _RARE)
    if profile.written:
        for term in terms[: 5 if narrow else 3]:
            yield from (f"{term} @{window}" for window in _windows(profile.written))


def _event_keys(mention: MentionProfile, lexicon: Lexicon, narrow: bool) -> Iterator[str]:
    if mention.word.family == "say":
        return
    action = mention.word.root
    names = [party.name for party in mention.agents + mention.patients]
    marks = [max(sorted(name), key=lexicon.rarity) for name in names if name][:2]
    rare = sorted(word for name in names for word in name if lexicon.rarity(word) >= _RARE)
    if rare:
        yield from (f"{action}: {word}" for word in rare[:3])
    elif len(marks) == 2 or (marks and not narrow):
        yield f"{action}: {' '.join(sorted(marks))}"
    elif marks and mention.when is mention.stated:
        yield f"{action}: {marks[0]} {mention.stated.earliest:%Y-%m}"


def _windows(written: Interval) -> list[str]:
    """Name two overlapping windows, so that dates up to half a window apart share one."""
    day = written.earliest.toordinal() if written.earliest else 0
    return [f"{shift}.{(day + shift) // _WINDOW_DAYS}" for shift in (0, _WINDOW_DAYS // 2)]
