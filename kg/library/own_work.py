"""The user's own facts and words, tags and labels, and her review of the rows."""

from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten
from typing import get_args

from kg.errors import NotFoundError, UsageError
from kg.graph import Transaction
from kg.graph.statements.documents import TEXTS
from kg.ingestion.own_facts import OwnFact, first_anchor, holder_of
from kg.ingestion.records import document_key, find_documents
from kg.library.imports import facts_of, party_of, period_of
from kg.library.ledger import Ledger
from kg.linking.corrections.anchors import Anchor, find_passage
from kg.model import Correction, Factuality, Mention, stable_id
from kg.readers import ReadOptions
from kg.readers.source import Source
from kg.timeline.events import find_event

_LONGEST = 10_000
"""Characters in a fact, a quote or a note."""
_LONGEST_LABEL = 100


class OwnWork(Ledger):
    def add_event(
        self,
        text: str,
        date: str | None = None,
        entities: Sequence[str] = (),
        *,
        document: str | Path | None = None,
        quote: str | None = None,
        at: int | None = None,
    ) -> Correction:
        """Add a fact. `at` is the offset of a `quote` that its document has more than once."""
        if (document is None) != (quote is None):
            raise UsageError("give a quote and its document together")
        passage = [self._passage(document, quote, at)] if document and quote is not None else []
        period = period_of(str(date)) if date else None
        parties = self._store.read(lambda tx: [party_of(tx, name) for name in _listed(entities)])
        fact = OwnFact(_typed(text, "fact"), period, tuple(parties))
        holder = holder_of([fact], salt=repr([anchor[:2] for anchor in passage]))
        anchors = [first_anchor(holder), *passage]
        return self._add("add-event", f"add {_quoted(fact.text)}", anchors=anchors, holder=holder)

    def add_quote(
        self, event: str, document: str | Path, quote: str, *, at: int | None = None
    ) -> Correction:
        """Make a passage of a document a further quote for an event."""
        found = self._store.read_settled(lambda tx: find_event(tx, event))
        first = [mention for mention in found.mentions if mention.origin != "selected"][:1]
        passage = self._passage(document, quote, at)
        description = f"add a quote to {_quoted(found.name)}"
        return self._add("add-quote", description, first, anchors=[passage])

    def import_events(
        self, path: str | Path, *, day_first: bool | None = None, data: bytes | None = None
    ) -> Correction:
        """Add the rows of a CSV or XLSX chronology: all of them or, if one is unclear, none.

        With `data`, that is the file's content, and `path` only its name.
        """
        options = ReadOptions(day_first=day_first)
        source = (
            Source.of_path(path, options)
            if data is None
            else Source.of_bytes(str(path), data, options)
        )
        facts = facts_of(self._store, source)
        holder = holder_of(facts, source=source.name)
        description = f"import {len(facts):,} fact{'s' * (len(facts) > 1)} from {source.filename}"
        anchors = [first_anchor(holder)]
        return self._add("import-events", description, anchors=anchors, holder=holder)

    def edit_event(
        self,
        event: str,
        *,
        name: str | None = None,
        add_entities: Sequence[str] = (),
        remove_entities: Sequence[str] = (),
        factuality: Factuality | None = None,
        note: str | None = None,
    ) -> Correction:
        """Change a row. Its quotes stay, and so does its `original`. An empty note removes one."""
        if factuality not in (None, *get_args(Factuality)):
            known = ", ".join(get_args(Factuality))
            raise UsageError(f"{factuality!r} is no factuality; choose from {known}")
        found = self._store.read_settled(lambda tx: find_event(tx, event))
        added, removed = self._store.read(
            lambda tx: [
                [party_of(tx, name) for name in _listed(names)]
                for names in (add_entities, remove_entities)
            ]
        )
        if strangers := [party.text for party in removed if party.known_as not in found.entities]:
            parties = ", ".join(found.entities) or "nobody"
            raise UsageError(f"{strangers[0]} is not in this event, which has {parties}")
        statement = None if name is None else _typed(name, "name")
        parts = [
            statement and f"to read {_quoted(statement)}",
            factuality and f"as {factuality}",
            *(f"with {party.text}" for party in added),
            *(f"without {party.text}" for party in removed),
            note is not None and ("with a note" if note.strip() else "without a note"),
        ]
        if not any(parts):
            raise UsageError("say what to change: the name, an entity, the factuality or the note")
        new = [party for party in added if not party.known_as]
        return self._add(
            "edit-event",
            f"edit {_quoted(found.name)} {', '.join(part for part in parts if part)}",
            found.mentions,
            holder=holder_of([OwnFact("", parties=tuple(new))]) if new else None,
            statement=statement,
            factuality=factuality,
            note=note and _bounded(note.strip(), "note"),
            added=[party.key for party in added],
            removed=[party.key for party in removed],
        )

    def tag_event(self, event: str, tag: str, *others: str) -> Correction:
        """Give an event, and any `others`, a tag by which timelines can be filtered."""
        (names, mentions), tag = self._rows(event, *others), _typed(tag, "tag", _LONGEST_LABEL)
        return self._add("tag-event", f"tag {names} {tag}", mentions, value=tag, tags=[tag])

    def accept_events(self, event: str, *others: str) -> Correction:
        """Mark rows as checked."""
        names, mentions = self._rows(event, *others)
        return self._add("accept-events", f"accept {names}", mentions)

    def label_document(self, document: str | Path, label: str) -> Correction:
        """Have citations name a document by an exhibit label."""
        id, label = self._document(document), _typed(label, "label", _LONGEST_LABEL)
        description = f"label {id} {label}"
        return self._add(
            "label-document", description, documents=[id], record=stable_id(id), value=label
        )

    def _rows(self, *events: str) -> tuple[str, list[Mention]]:
        """Return how a description names these events, and their mentions."""
        found = self._store.read_settled(lambda tx: [*{find_event(tx, id): 0 for id in events}])
        names = f"“{found[0].name}”" if len(found) == 1 else f"{len(found):,} events"
        return names, [mention for event in found for mention in event.mentions]

    def _document(self, name: str | Path) -> str:
        ids = self._store.read(lambda tx: find_documents(tx, [str(name)]))
        if len(ids) > 1:
            raise UsageError(f"{name} holds {len(ids)} documents; name one by its id")
        return ids[0]

    def _passage(self, document: str | Path, quote: str, at: int | None) -> Anchor:
        quote = _typed(quote, "quote")

        def find(tx: Transaction) -> Anchor | None:
            ids = {document_key(tx.scope, id): id for id in find_documents(tx, [str(document)])}
            texts = tx.rows(TEXTS, documents=list(ids))
            found = (find_passage(ids[row["id"]], row["text"], quote, at or 0) for row in texts)
            return next(filter(None, found), None)

        if passage := self._store.read(find):
            return passage
        raise NotFoundError(
            f"{document} does not have the words {_quoted(quote)}; copy them from `kg search`"
        )


def _listed(names: Sequence[str]) -> list[str]:
    return [_typed(name, "name") for name in ([names] if isinstance(names, str) else names)]


def _typed(text: str, noun: str, longest: int = _LONGEST) -> str:
    if not text.strip():
        raise UsageError(f"the {noun} is empty; give it some words")
    return _bounded(" ".join(text.split()), noun, longest)


def _bounded(text: str, noun: str, longest: int = _LONGEST) -> str:
    if len(text) > longest:
        raise UsageError(f"the {noun} has more than {longest:,} characters; shorten it")
    return text


def _quoted(text: str) -> str:
    return f"“{shorten(text, 120, placeholder='…')}”"
