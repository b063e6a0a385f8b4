"""Dates and names as the user typed them, and whole chronologies of hers."""

import re
from functools import cache
from typing import TYPE_CHECKING

from kg.coref.names import name_key
from kg.english.names import LEGAL_FORMS
from kg.errors import NotFoundError, UsageError
from kg.graph import Store, Transaction
from kg.graph.statements.entities import ENTITY_NAMES, NAMED_ENTITIES
from kg.ingestion.own_facts import OwnFact, Party
from kg.model import Document, Interval
from kg.readers.dates import AmbiguousDateError
from kg.readers.source import Source
from kg.readers.tables.chronology import Entry, read_chronology
from kg.readers.tables.columns import cell_date
from kg.timeline.targets import entities_named

if TYPE_CHECKING:
    from kg.annotate import Annotator

_PROBLEMS_SHOWN = 5
_JOINERS = re.compile(r"(?i)\b(?:on|in|from|to|between|and|or|until|of|the)\b|\W")


def facts_of(store: Store, source: Source) -> list[OwnFact]:
    entries, day_first = read_chronology(source)
    parties = cache(lambda cell: store.read(lambda tx: _parties(tx, cell)))
    period = cache(lambda cell: period_of(cell, day_first))

    def fact(entry: Entry) -> OwnFact:
        if entry.problem:
            raise UsageError(entry.problem)
        found = period(entry.date), parties(entry.parties)
        return OwnFact(entry.fact, *found, entry.tags, entry.note, entry.place)

    facts, problems = [], []
    for entry in entries:
        try:
            facts.append(fact(entry))
        except (UsageError, NotFoundError) as error:
            problems.append(f"{entry.place}: {error}")
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        shown = [*problems[:_PROBLEMS_SHOWN], *([f"And {more:,} more rows"] if more > 0 else [])]
        raise source.error(". ".join([*shown, "Nothing was imported"]))
    return facts


def period_of(typed: str, day_first: bool | None = None) -> Interval | None:
    """Read a day, a month or a year, or a phrase such as "early 2019" or "3-9 April 2015"."""
    try:
        date = cell_date(typed, day_first)
    except AmbiguousDateError:
        raise
    except UsageError:
        if period := _phrase(typed, day_first):
            return period
        raise
    return Interval.of(date) if date else None


def _phrase(typed: str, day_first: bool | None) -> Interval | None:
    """Only if it is all dates: "before May 2019" is no period."""
    times = _annotator().annotate(Document("date", typed, day_first=day_first)).times
    rest = "".join(c for at, c in enumerate(typed) if not any(t.start <= at < t.end for t in times))
    days = [day for time in times for day in (time.bounds.earliest, time.bounds.latest) if day]
    if not times or len(days) < 2 * len(times) or any(time.doubt for time in times):
        return None
    return None if _JOINERS.sub("", rest) else Interval(min(days), max(days))


@cache
def _annotator() -> "Annotator":
    from kg.annotate import Annotator

    return Annotator(trained=False)


def party_of(tx: Transaction, name: str) -> Party:
    """Return the entity that goes by the name, or else a new one."""
    if not name_key(name):
        raise UsageError(f"{name!r} is no name; it needs a letter or a digit")
    if not (found := entities_named(tx, name)):
        return Party(name)
    entity = found[0]
    full = tx.rows(ENTITY_NAMES, id=entity.id)[0]["full"]
    written = (alias for alias in entity.aliases if name_key(alias, entity.type) == full)
    return Party(next(written, entity.name), entity.type, entity.name)


def _parties(tx: Transaction, cell: str) -> tuple[Party, ...]:
    names = (
        name for part in re.split(r"[;|\n]", cell) for name in _names(tx, " ".join(part.split()))
    )
    return tuple(dict.fromkeys(party_of(tx, name) for name in names if name_key(name)))


def _names(tx: Transaction, text: str) -> list[str]:
    """Split a list, but not "Vell, Nora", "Acme, Inc." or "Marks and Spencer"."""
    keys = list({name_key(text), name_key(text, "PERSON")})
    if tx.rows(NAMED_ENTITIES, keys=keys):
        return [text]
    names: list[str] = []
    for piece in re.split(r" ?, ?(?:and )?", text):
        if names and name_key(piece) in LEGAL_FORMS:
            names[-1] += f", {piece}"
            continue
        sides = re.split(r" (?:and|&) ", piece)
        whole = all(" " in side or entities_named(tx, side) for side in sides)
        names += sides if whole else [piece]
    return names
