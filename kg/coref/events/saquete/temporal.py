"""Temporal clustering: which mentions happen at the same time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from kg.coref.events.arrays import Array
from kg.coref.events.forest import Forest
from kg.coref.events.words import mention_keys
from kg.model import AnnotatedDocument

_UNKNOWN = "XXXX-XX-XX"


def time_clusters(documents: Sequence[AnnotatedDocument]) -> Iterator[tuple[str, Array]]:
    """Yield a description of each shared time, and the places of the mentions at that time."""
    clusters: defaultdict[tuple[str, str, int], list[int]] = defaultdict(list)
    place = 0
    for document in documents:
        for anchor, group in _anchors(document):
            clusters[(anchor, "", 0) if anchor else ("", document.key, group)].append(place)
            place += 1
    for (anchor, _, _), members in clusters.items():
        if len(members) > 1:
            names = {"": "simultaneous", _UNKNOWN: "both undated"}
            yield names.get(anchor, f"both at {anchor}"), np.array(members)


def _anchors(document: AnnotatedDocument) -> Iterator[tuple[str, int]]:
    """Yield each event's time anchor, if any, and its group of simultaneous events."""
    own = [_own_anchor(document, event.id) for event in document.annotations.events]
    groups = _simultaneous_groups(document)
    shared = {group: anchor for group, anchor in zip(groups, own, strict=True) if anchor}
    # Undated documents share SemEval's anchor for "unknown", or nothing in them could be linked.
    fallback = "" if document.date else _UNKNOWN
    for anchor, group in zip(own, groups, strict=True):
        yield anchor or shared.get(group, fallback), group


def _own_anchor(document: AnnotatedDocument, event: str) -> str:
    intervals = (document.stated.get(event), document.presumed.get(event))
    return next((interval.iso for interval in intervals if interval and interval.iso), "")


def _simultaneous_groups(document: AnnotatedDocument) -> list[int]:
    places = {event.id: place for place, event in enumerate(document.annotations.events)}
    forest = Forest(mention_keys([document]))
    for link in document.annotations.tlinks:
        if (
            link.type in ("SIMULTANEOUS", "IDENTITY")
            and {link.source, link.target} <= places.keys()
        ):
            forest.join(places[link.source], places[link.target], link.confidence, link.type)
    return forest.chains.tolist()
