"""TLINKs in words."""

from collections.abc import Iterable, Mapping
from typing import Literal

from kg.graph import Transaction
from kg.graph.statements.evidence import MENTION_DATES, DatesRow, LinkEnd
from kg.model import Evidence, Mention
from kg.model.relations import ORDERED, TRUSTED

_WORDING = {
    "BEFORE": "is before",
    "IBEFORE": "is just before",
    "IS_INCLUDED": "is within",
    "DURING": "is during",
    "BEGINS": "begins",
    "ENDS": "ends",
    "SIMULTANEOUS": "is at the same time as",
    "IDENTITY": "is the same as",
}
Side = Literal["earliest", "latest"]


def load_dates(tx: Transaction, mentions: Iterable[str]) -> dict[str, DatesRow]:
    rows = tx.rows(MENTION_DATES, mentions=list(mentions), trusted=TRUSTED, ordered=ORDERED)
    return {row["id"]: row for row in rows}


def link_evidence(id: str, link: LinkEnd, mentions: Mapping[str, Mention]) -> Evidence:
    """Say what a link of the mention `id` claims. Its other end may be a time."""
    own, other = f"“{mentions[id].text}”", f"“{link['text']}”"
    if link["creation"]:
        other = f"the day of writing, {link['text']}"
    source, target = (own, other) if link["outgoing"] else (other, own)
    certainty = "given" if link["origin"] == "given" else f"confidence {link['confidence']:.2f}"
    return Evidence(
        f"{source} {_WORDING[link['type']]} {target}",
        f"TLINK {link['type']}, {certainty}",
        tuple(mentions[end] for end in (id, link["other"]) if end in mentions),
    )
