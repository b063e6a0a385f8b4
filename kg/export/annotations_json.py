"""A document and its annotations as one line of JSON. Offsets count characters of "text"."""

import json
from dataclasses import asdict
from typing import Any

from kg.model import Annotations, Document, EventMention, TimeMention


def render(document: Document, annotations: Annotations) -> str:
    line = json.dumps(as_json(document, annotations), ensure_ascii=False)
    # Some readers of lines also break at these three, and UTF-8 cannot hold a lone surrogate.
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line.encode(errors="backslashreplace").decode() + "\n"


def as_json(document: Document, annotations: Annotations) -> dict[str, Any]:
    names = {mention.id: mention.text for mention in annotations.entities}
    return {
        "id": document.id,
        "source": document.source,
        "title": document.title,
        "date": document.date,
        "text": document.text,
        "sentences": [asdict(sentence) for sentence in annotations.sentences],
        "times": [_time(time) for time in annotations.times],
        "events": [_event(event, names) for event in annotations.events],
        "entities": [asdict(mention) for mention in annotations.entities],
        "tlinks": [
            asdict(link) | {"confidence": round(link.confidence, 3)} for link in annotations.tlinks
        ],
        "warnings": list(annotations.warnings),
    }


def _time(time: TimeMention) -> dict[str, Any]:
    earliest, latest = time.bounds.earliest, time.bounds.latest
    return {
        "id": time.id,
        "text": time.text,
        "start": time.start,
        "end": time.end,
        "type": time.type,
        "value": time.value,
        "mod": time.mod,
        "earliest": earliest and earliest.isoformat(),
        "latest": latest and latest.isoformat(),
        "doubt": time.doubt,
    }


def _event(event: EventMention, names: dict[str, str]) -> dict[str, Any]:
    return {
        "id": event.id,
        "text": event.text,
        "start": event.start,
        "end": event.end,
        "lemma": event.lemma,
        "class": event.event_class,
        "pos": event.pos,
        "tense": event.tense,
        "aspect": event.aspect,
        "polarity": event.polarity,
        "factuality": event.factuality,
        "statement": event.statement,
        "participants": [
            asdict(each) | {"text": names.get(each.mention)} for each in event.participants
        ],
    }
