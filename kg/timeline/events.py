"""Events and mentions, read by id."""

import re
from collections.abc import Iterable
from datetime import date

from kg.errors import NotFoundError
from kg.graph import Transaction
from kg.graph.statements.documents import FORMER_IDS
from kg.graph.statements.events import EVENTS, EVENTS_BY_PREFIX, MENTIONS, EventRow, FoundMention
from kg.model import Event, Mention

_SHORTEST_ID = 4


def load_mentions(tx: Transaction, ids: Iterable[str]) -> dict[str, Mention]:
    rows = tx.value(MENTIONS, mentions=list(ids))
    return {tx.scope + row["id"]: Mention(**row) for row in rows}


def load_events(tx: Transaction, ids: Iterable[str]) -> dict[str, Event]:
    rows = tx.value(EVENTS, events=list(ids))
    mentions = load_mentions(tx, (id for row in rows for id in row["mentions"]))
    return {row["id"]: _event(row, mentions, tx.scope) for row in rows}


def find_mention(tx: Transaction, id: str) -> FoundMention:
    """Return the `mention` and the `event` that an id, or the start of one, stands for."""
    is_id = re.fullmatch(f"[0-9a-f]{{{_SHORTEST_ID},}}", id)
    rows = tx.rows(EVENTS_BY_PREFIX, prefix=id) if is_id else []
    if is_id and not rows:
        rows = _by_former_id(tx, id)
    if not rows:
        raise NotFoundError(f"no event has the id {id!r}; `kg timeline` shows each event's id")
    if len(rows) > 1:
        raise NotFoundError(f"several ids start with {id!r}; `--format json` shows them in full")
    return rows[0]


def _by_former_id(tx: Transaction, id: str) -> list[FoundMention]:
    """An id from an earlier reading of a document stands for the mention now in its place."""
    successors = tx.column(FORMER_IDS, prefix=id)
    if successors == [None]:
        raise NotFoundError(
            f"the words that had the id {id!r} are no longer read as an event; "
            "`kg timeline` shows each event's id"
        )
    return [row for now in successors if now for row in tx.rows(EVENTS_BY_PREFIX, prefix=now)]


def find_event(tx: Transaction, id: str) -> Event:
    key = find_mention(tx, id)["event"]
    found = load_events(tx, [key])
    if key not in found:
        raise NotFoundError(f"the event {id!r} has just been linked anew; try again")
    return found[key]


def _event(row: EventRow, mentions: dict[str, Mention], scope: str) -> Event:
    reports = [mentions[id] for id in row["mentions"] if id in mentions]
    reports.sort(key=lambda m: (m.statement, m.factuality) != (row["name"], row["factuality"]))
    return Event(
        id=row["id"].removeprefix(scope),
        name=row["name"],
        date=row["date"],
        earliest=date.fromisoformat(row["earliest"]) if row["earliest"] else None,
        latest=date.fromisoformat(row["latest"]) if row["latest"] else None,
        factuality=row["factuality"],
        mentions=tuple(reports),
        basis=row["basis"],
        sources=max(row["sources"], 1),
        entities=tuple(row["entities"]),
        disputed=row["disputed"],
        corrected=row["corrected"],
        time=row["time"],
        fact=row["fact"],
        original=row["original"],
        added=row["added"],
        accepted=row["accepted"],
        note=row["note"] or None,
        tags=tuple(sorted({tag.casefold(): tag for tag in row["tags"]}.values())),
    )
