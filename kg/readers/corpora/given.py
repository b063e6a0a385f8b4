"""What TimeML and CAT have in common: layers that must be consistent before others rely on them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from kg.model import DOCUMENT_TIME, Annotations, Sentence
from kg.readers.dates import date_or_none
from kg.readers.source import Source


def is_creation_time(attributes: Mapping[str, str]) -> bool:
    return attributes.get("functionInDocument") in ("CREATION_TIME", "PUBLICATION_TIME")


def creation_date(source: Source, value: str | None) -> str | None:
    """Return the known part of a TIMEX3 value such as `1998-08-XX` or `1998-08-07TNI`."""
    value = value or ""
    known = value.partition("T")[0].replace("-XX", "") if value[:4].isdigit() else value
    return date_or_none(known, source.options.day_first)


def given_layers(source: Source, layers: Annotations) -> Annotations:
    """Refuse ids that repeat, and drop links whose ends are not in the text."""
    ids = Counter([*(event.id for event in layers.events), *(time.id for time in layers.times)])
    if repeated := [name for name, count in ids.items() if count > 1]:
        raise source.error(f"uses the id {repeated[0]!r} twice; give each event and time its own")
    known = {*ids, DOCUMENT_TIME}
    links = (
        link
        for link in layers.tlinks
        if link.type and link.source != link.target and {link.source, link.target} <= known
    )
    return replace(layers, sentences=_covering(layers), tlinks=tuple(dict.fromkeys(links)))


def _covering(layers: Annotations) -> tuple[Sentence, ...]:
    """Stretch sentences over mentions that lie between them, which keeps their numbers."""
    sentences = list(layers.sentences)
    starts = [sentence.start for sentence in sentences]
    spans = [(mention.start, mention.end) for mention in layers.events]
    spans += [(mention.start, mention.end) for mention in layers.times]
    for start, end in spans if sentences else ():
        index = max(bisect_right(starts, start) - 1, 0)
        near = sentences[index]
        if not near.start <= start < near.end:
            sentences[index] = Sentence(min(near.start, start), max(near.end, end))
    return tuple(sentences)
