"""Why an event has its date, and why its mentions were merged, as the rules noted it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kg.graph import Transaction
from kg.graph.statements.evidence import AnchorRow, BoundRow, DatesRow
from kg.model import Event, Evidence, Explanation, Mention
from kg.timeline.events import load_mentions
from kg.timeline.links import Side, link_evidence, load_dates

_ANCHORS = {
    "anchor_by_user": "the user set the date to {value}",
    "anchor_to_time": "the text dates it “{evidence}”, which is {value}",
    "anchor_simultaneous": "it coincides with “{evidence}”, which is dated {value}",
    "anchor_by_distance": "the text puts it {distance} “{evidence}”, which gives {value}",
    "presume_by_sentence": "presumed to be {value}, from “{evidence}” in the same sentence",
    "presume_by_story": "presumed to be {value}, from “{evidence}” elsewhere in its document",
    "presume_by_writing": "presumed to be {value}, the day of writing",
    "presume_news": "presumed to be {value}, the day on which its document reports",
}
_OF_EARLIER_RULES = "presumed to be {value}, from “{evidence}” in its document"
_SIDES: dict[Side, str] = {"earliest": "not before", "latest": "not after"}
_UNITS = {"D": "day", "M": "month", "Y": "year"}


def explain(tx: Transaction, event: Event) -> Explanation:
    mentions = {tx.scope + mention.id: mention for mention in event.mentions}
    rows = load_dates(tx, mentions)
    merges = (
        Evidence(
            merge["reason"],
            f"{merge['method']}, score {merge['score']:.2f}",
            (mentions[id], mentions[merge["other"]]),
        )
        for id, row in rows.items()
        for merge in row["merges"]
        if merge["other"] in mentions
    )
    return Explanation(event, tuple(date_evidence(tx, event)), tuple(merges))


def date_evidence(tx: Transaction, event: Event) -> Iterator[Evidence]:
    """Yield each mention's anchor, then the links behind any bound that no anchor gives."""
    mentions = {tx.scope + mention.id: mention for mention in event.mentions}
    rows = load_dates(tx, mentions)
    anchors = {id: row["anchor"] for id, row in rows.items() if row["anchor"]}
    # A presumption that lost to another date is no reason for that date.
    yield from (
        anchor_evidence(anchor, mentions[id])
        for id, anchor in anchors.items()
        if anchor["basis"] != "presumed" or (event.basis == "presumed" and anchor["is_events"])
    )
    for side, words in _SIDES.items():
        day = str(getattr(event, side))
        start = next((row for row in rows.values() if row[side]["day"] == day), None)
        if start and all(anchor[side] != day for anchor in anchors.values()):
            first, *rest = _trace(tx, start, side)
            yield from (replace(first, claim=f"{words} {day}: {first.claim}"), *rest)


def anchor_evidence(anchor: AnchorRow, mention: Mention) -> Evidence:
    words = {**anchor, "distance": _distance_in_words(anchor["distance"] or "")}
    claim = _ANCHORS.get(anchor["rule"], _OF_EARLIER_RULES).format_map(words)
    if anchor["counted_from"]:
        claim += f", counting from “{anchor['counted_from']}”"
    confidence = f", confidence {anchor['confidence']:.2f}" if anchor["confidence"] else ""
    return Evidence(claim, anchor["rule"] + confidence, (mention,))


def _distance_in_words(distance: str) -> str:
    parts = re.fullmatch(r"P(-?)([1-9]\d*)([DMY])", distance)
    if not parts:
        return "on the day of"
    back, count, unit = parts.groups()
    return f"{count} {_UNITS[unit]}{'s' * (count != '1')} {'before' if back else 'after'}"


def _trace(tx: Transaction, row: DatesRow, side: Side) -> Iterator[Evidence]:
    """Follow a bound back, over links and other reports, to the time that it comes from."""
    day = row[side]["day"]
    while via := _via(row[side], day):
        id, (other, relation) = row["id"], via
        link = next((k for k in row["links"] if (k["other"], k["type"]) == (other, relation)), None)
        if link:
            yield link_evidence(id, link, load_mentions(tx, {id, other}))
        rows = load_dates(tx, [other])
        if other not in rows:  # A time.
            return
        row = rows[other]
    (mention,) = load_mentions(tx, [row["id"]]).values()
    if row["anchor"] and row["anchor"][side] == day:
        step = anchor_evidence(row["anchor"], mention)
        yield replace(step, claim=f"of “{row['text']}”, {step.claim}")
    else:
        claim = "it follows from links; an earlier release noted no more, but `kg link` will"
        yield Evidence(claim, "narrow_bounds", (mention,))


def _via(bound: BoundRow, day: str | None) -> list[str] | None:
    return bound["local_via"] if bound["local_day"] == day else bound["via"]
