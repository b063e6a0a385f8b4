"""Annotates short texts in which square brackets mark the events."""

import re
from functools import cache

from kg.annotate import Annotator
from kg.model import Annotations, Document, EventMention


@cache
def annotator(trained):
    return Annotator(trained=trained)


@cache
def annotate(marked, trained=True):
    text = marked.replace("[", "").replace("]", "")
    events = tuple(
        EventMention(f"e{n}", m.start() - 2 * n, m.end() - 2 * n - 2, m[1])
        for n, m in enumerate(re.finditer(r"\[(.*?)\]", marked))
    )
    document = Document("test", text, date="2022-09-14", given=Annotations(events=events))
    return annotator(trained).annotate(document)


def event(marked):
    """Return the last marked event."""
    return annotate(marked).events[-1]


def cast(marked, trained=True):
    """Return the last marked event's participants, by the longest name in their chains."""
    annotations = annotate(marked, trained)
    mentions = {mention.id: mention for mention in annotations.entities}
    found = set()
    for participant in annotations.events[-1].participants:
        mention = mentions[participant.mention]
        names = [m.text for m in mentions.values() if (m.chain, m.form) == (mention.chain, "name")]
        found.add((participant.role, max(names, key=len, default=mention.text)))
    return found


def is_cut_from(statement, quote):
    """Tell whether each word outside square brackets is in the quote, in order."""
    words = iter(re.findall(r"\w+", quote.lower()))
    return all(w in words for w in re.findall(r"\w+", re.sub(r"\[.*?\]", " ", statement.lower())))
