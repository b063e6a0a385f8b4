"""A chronology in Markdown: a heading for each event, over its quotes."""

import re
from collections.abc import Iterator

from kg.export import wording
from kg.export.safe_text import one_line
from kg.model import Event, Timeline

# Also what GitHub would turn into a link, a mention or mathematics.
_SYNTAX = re.compile(r"[\\`*_\[\]|~#$@]|:(?=//|\w+:)|(?<=www)\.|&(?=#?\w+;)", re.IGNORECASE)


def render(timeline: Timeline) -> bytes:
    citations = wording.Citations(timeline)
    blocks = [
        f"# Timeline of {_escaped(wording.entity_name(timeline))}",
        _escaped(wording.preamble(timeline)),
        *(block for event in timeline.events for block in _event(event, citations)),
        "---",
        *(f"*{mark}*: {meaning}" for mark, meaning in wording.used_marks(timeline).items()),
        wording.CAUTION,
    ]
    return ("\n\n".join(blocks) + "\n").encode()


def _event(event: Event, citations: wording.Citations) -> Iterator[str]:
    yield f"## {event.when}: {_escaped(event.name)}"
    if notes := _escaped(wording.notes(event)):
        yield f"*{notes}*"
    yield from map(_escaped, wording.annotations(event))
    for mention, _ in wording.quotations(event):
        quote = _escaped(mention.quote).strip()
        yield f"> “{quote}”\n>\n> — {_escaped(citations.cite(mention))}"


def _escaped(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", one_line(text)).replace("<", "&lt;").replace(">", "&gt;")
