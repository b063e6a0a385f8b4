"""Which date a row would be shown under."""

from collections.abc import Iterable, Mapping

from kg.annotate.layers import Layers
from kg.annotate.parse.words import Word
from kg.annotate.statements.dates import Dates
from kg.model import EventMention, TimeMention
from kg.model.relations import LIKELY


def linked_times(layers: Layers, events: Mapping[Word, EventMention]) -> dict[Word, TimeMention]:
    """Return the first time that each event is surely said to lie in."""
    words = {event.id: word for word, event in events.items()}
    times = {time.id: time for time in layers.times if time.bounds.earliest}
    links = [
        link
        for link in layers.tlinks
        if link.source in words and link.target in times and link.confidence >= LIKELY
    ]
    links.sort(key=lambda link: (words[link.source].start, -times[link.target].start))
    return {words[k.source]: times[k.target] for k in links if k.type == "IS_INCLUDED"}


def own_times(events: Iterable[Word], dates: Dates) -> dict[Word, TimeMention]:
    """Go by the parse, unless the links give its date to another event: that one gets the day."""
    parsed = {word: time for word in events if (time := dates.time_of(word))}
    bearers = {time: word for word, time in reversed(dates.linked.items())}
    for word, time in list(parsed.items()):
        bearer = bearers.get(time)
        if word not in dates.linked and bearer and bearer not in parsed and bearer.pos == "VERB":
            parsed[bearer] = parsed.pop(word)
    return parsed
