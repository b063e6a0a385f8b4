"""What happened on each of a list of dates happened several times."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from kg.model import Annotations, TLink
from kg.model.relations import LIKELY


def one_for_each_date(annotations: Annotations) -> Annotations:
    """Repeat the "paid" of "paid on 3 May, 9 June and 1 July", and give each its own date."""
    times = {time.id: time for time in annotations.times if time.bounds.earliest}
    dating = defaultdict(list)
    for link in annotations.tlinks:
        if link.target in times and link.confidence >= LIKELY:
            dating[link.source].append(link)
    moved: dict[TLink, TLink] = {}
    events, repeats = [], defaultdict(list)
    for event in annotations.events:
        events.append(event)
        links = sorted(dating[event.id], key=lambda link: times[link.target].start)
        for last, link in pairwise(links):
            is_apart = times[link.target].bounds.days_from(times[last.target].bounds) > 0
            if is_apart and link.type in ("IS_INCLUDED", "BEGUN_BY"):
                occasion = events[-1].occasion + 1
                events.append(replace(event, id=f"{event.id}_{occasion}", occasion=occasion))
                repeats[event.id].append(events[-1].id)
            moved[link] = replace(link, source=events[-1].id)
    tlinks = tuple(moved.get(link, link) for link in annotations.tlinks)
    story = tuple(each for id in annotations.story for each in (id, *repeats[id]))
    return replace(annotations, events=tuple(events), tlinks=tlinks, story=story)
