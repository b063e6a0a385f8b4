"""The one class through which programs, the command line and the web page use a collection.

Its methods import what they need, so that a timeline query loads nothing of ingestion.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, get_args

from kg.errors import UsageError
from kg.graph.statements.collection import COLLECTIONS, GRAPH_NODES
from kg.ingestion.upgrade import open_store
from kg.library.timeline import Timeline, saving
from kg.model import (
    Basis,
    CollectionRecord,
    Conflict,
    DocumentRecord,
    Entity,
    Explanation,
    Factuality,
    Hit,
    Order,
    Suggestion,
)
from kg.model.timeline import Review
from kg.timeline.events import find_event
from kg.timeline.query import read_row, read_timeline
from kg.timeline.selection import Filters
from kg.timeline.targets import list_entities

if TYPE_CHECKING:
    from kg.library.corrections import Corrections
    from kg.library.jobs import Jobs, Progress
    from kg.linking import Linker


class KnowledgeGraph:
    """One collection of documents: a case or a project. Nothing links across collections.

    It connects on first use, to NEO4J_URI or else to a local server that it starts. Whatever goes
    wrong in a way that the user can mend is raised as a `KgError`.
    """

    def __init__(self, collection: str = "default") -> None:
        self.collection = collection
        self._store = open_store(collection)

    def ingest(
        self,
        *paths: str | Path,
        date: str | None = None,
        day_first: bool | None = None,
        columns: Mapping[str, str] | None = None,
        background: bool = False,
        start_worker: bool = True,
        progress: "Progress | None" = None,
    ) -> list[DocumentRecord]:
        """Read, annotate, store and link files and folders; return how each document fared.

        A bad file does not raise: its record has the state "failed" and an `error`. `date` is for
        files that have none. `columns` names a table's "text", "date", "title" or "id" column.
        In the `background`, it returns as soon as the documents are safely accepted.
        """
        from kg.library.reading import read_options
        from kg.readers import read

        items = read(paths, read_options(date, day_first, columns))
        return self.jobs.submit(
            items, background=background, start_worker=start_worker, progress=progress
        )

    def reannotate(
        self, *documents: str | Path, background: bool = False, progress: "Progress | None" = None
    ) -> list[DocumentRecord]:
        """Read stored documents again with this release's models; return how each fared.

        With none named, all that are out of date. Corrections and ids follow the new reading.
        """
        return self.jobs.reannotate(*documents, background=background, progress=progress)

    def link(self, method: str | None = None, model: str | Path | None = None) -> None:
        """Link the collection again, without annotating it. A new method is remembered."""
        self._linker.relink(method, Path(model) if model else None)

    def remove(self, *documents: str | Path) -> list[str]:
        """Remove documents, by id or path, with their attachments, duplicates and corrections.

        Return the ids of all that went. Removing a duplicate leaves its original.
        """
        from kg.ingestion.foreground import run_jobs
        from kg.ingestion.removal import remove_named

        ids, promoted = remove_named(self._store, self._linker, map(str, documents))
        if promoted:
            run_jobs(self._store, self._linker, promoted)
        return ids

    def timeline(
        self,
        entity: str | None = None,
        *together: str,
        beside: Sequence[str] = (),
        document: str | Path | None = None,
        about: str | None = None,
        place: str | None = None,
        start: str | None = None,
        end: str | None = None,
        word: str | None = None,
        factuality: Sequence[str] = (),
        basis: Sequence[str] = (),
        min_sources: int = 1,
        reported_by: str | None = None,
        tag: str | None = None,
        review: Review | None = None,
        all: bool = False,
        top: int | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> Timeline:
        """Return the facts in which the entity, and all `together` with it, have a part.

        An entity goes by any alias, or by a phrase such as "the union's members"; with none, this
        is the collection's chronology. `document` keeps what a file or folder tells of; `about`,
        what is on a subject; `start` and `end`, what may fall in the period; `word`, what has it in
        a quote; `basis`, dates of that origin and the user's; `reported_by`, the events and quotes
        published by then; `top`, those that matter most. `all` adds the events that are no facts.
        `beside` adds the facts of other entities; `review` is "accepted" or "unreviewed".
        """
        _among([review] if review else [], Review, "state of review")
        if min(top or 0, limit or 0, offset) < 0:
            raise UsageError("top, limit and offset cannot be negative")
        filters = Filters(
            together=together,
            beside=[beside] if isinstance(beside, str) else beside,
            document=None if document is None else str(document),
            documents=self._document_keys(document),
            about=about,
            place=place,
            start=_iso(start),
            end=_iso(end),
            word=word,
            factuality=_among(factuality, Factuality, "factuality"),
            basis=_among(basis, Basis, "basis"),
            min_sources=min_sources,
            reported_by=_iso(reported_by),
            tag=tag,
            review=review,
            all=all,
            top=top,
            limit=limit,
            offset=offset,
        )
        return Timeline(
            **vars(self._store.read_settled(lambda tx: read_timeline(tx, entity, filters)))
        )

    def entities(
        self, text: str | None = None, *, limit: int | None = None, offset: int = 0
    ) -> list[Entity]:
        """Return the entities with `text` in an alias, those with most events first."""
        return self._store.read_settled(lambda tx: list_entities(tx, text, limit, offset))

    def search(self, text: str, *, limit: int | None = None, offset: int = 0) -> list[Hit]:
        """Return the sentences with all of its words, and its "phrases", by date of publication."""
        from kg.timeline.search import search

        return self._store.read(lambda tx: search(tx, text, limit, offset))

    def documents(self, *, undated: bool = False, state: str | None = None) -> list[DocumentRecord]:
        from kg.ingestion.records import list_documents

        return [
            record
            for record in self._store.read(list_documents)
            if state in (None, record.state)
            and not (undated and (record.date or record.state == "failed"))
        ]

    def texts(self) -> Iterator[str]:
        """Yield the text of each stored document."""
        from kg.ingestion.records import stored_texts

        return stored_texts(self._store)

    def why(
        self,
        event: str,
        *,
        entity: str | None = None,
        document: str | Path | None = None,
        reported_by: str | None = None,
    ) -> Explanation:
        """Return the sentences and rules behind an event's date and its merges.

        The other arguments have it told as in a timeline with those filters.
        """
        from kg.timeline.explanation import explain

        filters = Filters(documents=self._document_keys(document), reported_by=_iso(reported_by))
        return self._store.read_settled(
            lambda tx: explain(tx, read_row(tx, event, entity, filters))
        )

    def order(self, first: str, second: str) -> Order:
        """Tell whether one event is before, after or overlapping another, with the evidence."""
        from kg.timeline.order import order_events

        return self._store.read_settled(
            lambda tx: order_events(tx, find_event(tx, first), find_event(tx, second))
        )

    def conflicts(self) -> list[Conflict]:
        from kg.timeline.conflicts import find_conflicts

        return self._store.read_settled(find_conflicts)

    def suggestions(self, *, limit: int | None = None, offset: int = 0) -> list[Suggestion]:
        """Return the pairs of rows that may be one event, the likeliest first."""
        from kg.timeline.suggestions import find_suggestions

        if min(limit or 0, offset) < 0:
            raise UsageError("limit and offset cannot be negative")
        return self._store.read_settled(lambda tx: find_suggestions(tx, limit, offset))

    def query(
        self, cypher: str, parameters: Mapping[str, Any] | None = None
    ) -> list[dict[str, Any]]:
        """Run read-only Cypher, or an example by its name. `$collection` is this collection."""
        from kg.graph.user_query import run_query

        return run_query(self._store, cypher, parameters or {})

    def export_graphml(self, path: str | Path) -> None:
        from kg.export.graphml import write_graphml

        rows = self._store.read_settled(lambda tx: tx.rows(GRAPH_NODES))
        nodes = ((row["id"], row["label"], dict(row["properties"])) for row in rows)
        edges = (
            (row["id"], target, kind, dict(properties))
            for row in rows
            for target, kind, properties in row["edges"]
        )
        with saving(path) as file:
            write_graphml(nodes, edges, file)

    def backup(self, path: str | Path) -> None:
        """Write the whole collection, corrections included, to one file."""
        from kg.ingestion.backup import write_backup

        write_backup(self._store, Path(path))

    def restore(self, path: str | Path) -> None:
        """Fill this collection, which must be empty, from a backup."""
        from kg.ingestion.backup import restore_backup

        restore_backup(self._store, self._linker, Path(path))

    def collections(self) -> list[CollectionRecord]:
        """Return all collections in the same database."""
        rows = self._store.read(lambda tx: tx.rows(COLLECTIONS))
        return [CollectionRecord(**row) for row in rows]

    def drop(self) -> None:
        """Delete the collection: its documents, jobs and corrections."""
        from kg.ingestion.removal import drop_collection

        drop_collection(self._store)

    @cached_property
    def corrections(self) -> "Corrections":
        """Makes, lists and undoes the user's corrections."""
        from kg.library.corrections import Corrections

        return Corrections(self._store, self._linker)

    @cached_property
    def jobs(self) -> "Jobs":
        """Reports on, retries and cancels the work of ingestion."""
        from kg.library.jobs import Jobs

        return Jobs(self._store, self._linker)

    def close(self) -> None:
        """Close the connection. Local servers stay up."""
        self._store.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _document_keys(self, name: str | Path | None) -> list[str] | None:
        if name is None:
            return None

        from kg.ingestion.records import document_key
        from kg.ingestion.removal import find_documents

        ids = self._store.read(lambda tx: find_documents(tx, [str(name)]))
        return [document_key(self._store.scope, id) for id in ids]

    @cached_property
    def _linker(self) -> "Linker":
        from kg.linking import Linker

        return Linker(self._store)


def _among(values: Sequence[str], choices: object, noun: str) -> Sequence[str]:
    values = [values] if isinstance(values, str) else values
    if unknown := set(values) - set(get_args(choices)):
        known = ", ".join(get_args(choices))
        raise UsageError(f"{unknown.pop()!r} is no {noun}; choose from {known}")
    return values


def _iso(date: str | None) -> str | None:
    if date is None:
        return None
    from kg.readers.dates import parse_date

    return parse_date(str(date))
