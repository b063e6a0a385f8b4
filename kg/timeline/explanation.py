"""Why an event has its date, and why its mentions were merged."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date

from kg.graph import Transaction
from kg.graph.statements.evidence import AnchorRow, DatesRow, LinkRow
from kg.model import Event, Evidence, Explanation, Mention
from kg.timeline.events import load_mentions
from kg.timeline.links import Side, carries, link_evidence, load_dates

_ANCHORS = {
    "anchor_by_user": "the user set the date to {value}",
    "anchor_to_time": "the text dates it “{evidence}”, which is {value}",
    "anchor_simultaneous": "it coincides with “{evidence}”, which is dated {value}",
    "presume_nearby_time": "presumed to be {value}, from “{evidence}” in the same sentence",
    "presume_news": "presumed to be {value}, the day on which its document reports",
    "presume_governed": "presumed to be {value}, like “{evidence}” in the same sentence",
    "presume_same_word": "presumed to be {value}, like “{evidence}” elsewhere in its document",
    "presume_occasion": "presumed to be {value}, the date of the occasion “{evidence}”",
    "presume_headline": "a headline, presumed to be {value} like “{evidence}” in the lead",
}
_SIDES: dict[Side, str] = {"earliest": "not before", "latest": "not after"}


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
    # A presumption that lost to a stated date is no reason for that date.
    yield from (
        anchor_evidence(anchor, mentions[id])
        for id, anchor in anchors.items()
        if anchor["basis"] != "presumed" or event.basis == "presumed"
    )
    for side in _SIDES:
        bound = str(getattr(event, side))
        if all(anchor[side] != bound for anchor in anchors.values()):
            starts = {id: row for id, row in rows.items() if row[side] == bound}
            yield from _trace(tx, starts, side, bound)


def anchor_evidence(anchor: AnchorRow, mention: Mention) -> Evidence:
    return Evidence(_ANCHORS[anchor["rule"]].format_map(anchor), anchor["rule"], (mention,))


def _trace(
    tx: Transaction, frontier: Mapping[str, DatesRow], side: Side, bound: str
) -> list[Evidence]:
    """Follow a bound back, over links and other reports, to the time that it comes from."""
    paths: dict[str, list[tuple[str, LinkRow]]] = {id: [] for id in frontier}
    while frontier:
        reached = []
        for id, row in frontier.items():
            if row["anchor"] and row["anchor"][side] == bound:
                return _path_evidence(tx, paths[id], f"{_SIDES[side]} {bound}", row)
            links = [k for k in row["links"] if carries(k, side) and not k["in_cycle"]]
            for link in links:
                if link["time"] and _gives(link, bound):
                    return _path_evidence(tx, [*paths[id], (id, link)], f"{_SIDES[side]} {bound}")
            steps = dict.fromkeys(row["same"], paths[id])
            steps |= {k["other"]: [*paths[id], (id, k)] for k in links if k[side] == bound}
            reached += [other for other in steps if other not in paths]
            paths = steps | paths
        frontier = load_dates(tx, reached)
    return []


def _gives(time: LinkRow, bound: str) -> bool:
    """A time gives a bound at one of its ends, or on the day beyond."""
    ends = (date.fromisoformat(end) for side in _SIDES if (end := time[side]))
    return any(abs((end - date.fromisoformat(bound)).days) <= 1 for end in ends)


def _path_evidence(
    tx: Transaction,
    path: list[tuple[str, LinkRow]],
    conclusion: str,
    origin: DatesRow | None = None,
) -> list[Evidence]:
    ids = {end for id, link in path for end in (id, link["other"])}
    mentions = load_mentions(tx, ids | {origin["id"]} if origin else ids)
    steps = [link_evidence(id, link, mentions) for id, link in path]
    if origin and origin["anchor"]:
        step = anchor_evidence(origin["anchor"], mentions[origin["id"]])
        steps.append(replace(step, claim=f"of “{origin['text']}”, {step.claim}"))
    return [replace(steps[0], claim=f"{conclusion}: {steps[0].claim}"), *steps[1:]]
