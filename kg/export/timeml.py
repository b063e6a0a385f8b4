"""A document and its annotations as TimeML 1.2.1, in the layout of TempEval-3."""

import re
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape, quoteattr

from kg.model import DOCUMENT_TIME, Annotations, Document, EventMention, TimeMention, TLink

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FRAGILE = re.compile("[\r\x7f-\x9f\u2028\ufeff]")
"""Characters that a reader would change or drop, unless they are written as numbers."""
# What TimeML allows. Other schemes, such as CAT, give other values; those become the first here.
_ALLOWED = {
    "class": "OCCURRENCE PERCEPTION REPORTING ASPECTUAL STATE I_STATE I_ACTION",
    "pos": "OTHER ADJECTIVE NOUN VERB PREPOSITION",
    "tense": "NONE FUTURE INFINITIVE PAST PASTPART PRESENT PRESPART",
    "aspect": "NONE PROGRESSIVE PERFECTIVE PERFECTIVE_PROGRESSIVE",
    "polarity": "POS NEG",
    "type": "DATE TIME DURATION SET",
    "relType": "DURING BEFORE AFTER INCLUDES IS_INCLUDED DURING_INV SIMULTANEOUS IAFTER IBEFORE"
    " IDENTITY BEGINS ENDS BEGUN_BY ENDED_BY",
}
_MODS = {"START", "MID", "END", "APPROX", "BEFORE", "AFTER", "ON_OR_BEFORE", "ON_OR_AFTER"}
_MODS |= {"LESS_THAN", "MORE_THAN", "EQUAL_OR_LESS", "EQUAL_OR_MORE"}

Mention = EventMention | TimeMention


def render(document: Document, annotations: Annotations) -> str:
    """Return the file. A character that XML cannot hold becomes a space, so offsets stay."""
    mentions = _without_overlaps([*annotations.times, *annotations.events])
    events = [mention for mention in mentions if isinstance(mention, EventMention)]
    times = [mention for mention in mentions if isinstance(mention, TimeMention)]
    ids = _ids(events, "e") | _ids(times, "t") | {DOCUMENT_TIME: DOCUMENT_TIME}
    links = [link for link in annotations.tlinks if link.source in ids and link.target in ids]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<TimeML>",
        f"<DOCID>{_text(document.id)}</DOCID>",
        f"<DCT>{_creation_time(document.date)}</DCT>",
        f"<TITLE>{_text(document.title)}</TITLE>",
        f"<TEXT>{''.join(_marked_up(document.text, mentions, ids))}</TEXT>",
        *(_instance(event, ids[event.id]) for event in events),
        *(_link(number, link, ids) for number, link in enumerate(links, start=1)),
        "</TimeML>",
    ]
    return "\n".join(lines) + "\n"


def _without_overlaps(mentions: Sequence[Mention]) -> list[Mention]:
    """Inline tags cannot overlap: of two mentions that do, keep the first."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda mention: mention.start):
        if not kept or kept[-1].end <= mention.start:
            kept.append(mention)
    return kept


def _ids(mentions: Sequence[Mention], letter: str) -> dict[str, str]:
    """Keep the mentions' own ids, if they all have the form that TimeML asks for."""
    if all(re.fullmatch(f"{letter}[0-9]+", mention.id) for mention in mentions):
        return {mention.id: mention.id for mention in mentions}
    return {mention.id: f"{letter}{number}" for number, mention in enumerate(mentions, start=1)}


def _marked_up(text: str, mentions: Sequence[Mention], ids: dict[str, str]) -> Iterator[str]:
    written = 0
    for mention in mentions:
        yield _text(text[written : mention.start])
        content, written = text[mention.start : mention.end], mention.end
        if isinstance(mention, EventMention):
            yield _tag("EVENT", {"eid": ids[mention.id], "class": mention.event_class}, content)
        else:
            mod = mention.mod if mention.mod in _MODS else None
            attributes = {"type": mention.type, "value": mention.value, "mod": mod}
            yield _tag("TIMEX3", {"tid": ids[mention.id], **attributes}, content)
    yield _text(text[written:])


def _creation_time(date: str | None) -> str:
    value = date or "XXXX-XX-XX"
    attributes = {"tid": DOCUMENT_TIME, "type": "DATE", "value": value}
    return _tag("TIMEX3", {**attributes, "functionInDocument": "CREATION_TIME"}, value)


def _instance(event: EventMention, event_id: str) -> str:
    attributes: dict[str, str | None] = {
        "eiid": _instance_id(event_id),
        "eventID": event_id,
        "pos": event.pos,
        "tense": event.tense,
        "aspect": event.aspect,
        "polarity": event.polarity,
    }
    return _tag("MAKEINSTANCE", attributes)


def _instance_id(event_id: str) -> str:
    return f"ei{event_id[1:]}"


def _link(number: int, link: TLink, ids: dict[str, str]) -> str:
    attributes: dict[str, str | None] = {"lid": f"l{number}", "relType": link.type}
    for end, if_event, if_time in (
        (ids[link.source], "eventInstanceID", "timeID"),
        (ids[link.target], "relatedToEventInstance", "relatedToTime"),
    ):
        attributes |= {if_event: _instance_id(end)} if end.startswith("e") else {if_time: end}
    return _tag("TLINK", attributes)


def _tag(name: str, attributes: dict[str, str | None], content: str | None = None) -> str:
    written = "".join(
        f" {key}={quoteattr(_NOT_XML.sub(' ', _allowed(key, value)))}"
        for key, value in attributes.items()
        if value is not None
    )
    return (
        f"<{name}{written}/>" if content is None else f"<{name}{written}>{_text(content)}</{name}>"
    )


def _allowed(attribute: str, value: str) -> str:
    choices = _ALLOWED.get(attribute, "").split()
    return choices[0] if choices and value not in choices else value


def _text(text: str) -> str:
    return _FRAGILE.sub(lambda found: f"&#{ord(found[0])};", escape(_NOT_XML.sub(" ", text)))
