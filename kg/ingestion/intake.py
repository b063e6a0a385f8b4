"""Accepts documents: each becomes a job in the graph, which is the only record of work to do."""

import re
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

from kg.errors import InputError
from kg.graph import Store, Transaction
from kg.graph.document_rows import content_key
from kg.graph.statements.collection import LOCK_INTAKE
from kg.graph.statements.jobs import DELETE_JOBS, SUBMISSION, UNREADABLE, WRITE_JOB
from kg.graph.statements.quotes import KNOWN_QUOTES, WRITE_QUOTES, MessageRow
from kg.ingestion.dating import UserDates
from kg.ingestion.quotes import message_key, settle_quotes
from kg.ingestion.records import document_key, promote_duplicates
from kg.ingestion.removal import delete_stored
from kg.linking import Linker
from kg.model import Document, stable_id
from kg.model.codec import encode


def accept(store: Store, linker: Linker, items: Sequence[Document | InputError]) -> list[str]:
    """Record the documents, and the files that could not be read. Return the jobs to run."""
    return store.write(lambda tx: accept_in(tx, linker, items))


def accept_in(tx: Transaction, linker: Linker, items: Iterable[Document | InputError]) -> list[str]:
    tx.run(LOCK_INTAKE)
    dates = UserDates(tx)
    queued, messages = [], []
    for item in items:
        if isinstance(item, InputError):
            _record_failure(tx, item)
            continue
        if is_message := message_key(item):
            messages.append(item)
        if not (is_message and item.quoted_in):
            queued += _accept_document(tx, linker, _job(tx, item, dates))
    if messages:
        queued += _accept_quotes(tx, linker, messages, dates)
    return list(dict.fromkeys(queued))


def file_of(source: str) -> str:
    """Return the file that holds a source such as `mail.zip!inbox.mbox#3`."""
    outer = (source[: mark.start()] for mark in re.finditer("[!#]", source))
    return next((path for path in outer if Path(path).is_file()), source)


def describe(scope: str, document: Document) -> dict[str, Any]:
    """Return the properties that a job and its stored document share."""
    return {
        "kg_id": document_key(scope, document.id),
        "id": document.id,
        "collection": scope.removesuffix("/"),
        "name": (document.title or document.id)[:80],
        "title": document.title,
        "date": document.date,
        "date_origin": document.date_origin,
        "source": document.source,
        "attached_to": document.attached_to,
        "kg_content": scope + content_key(document),
        "kg_message": (message := message_key(document)) and scope + message,
    }


def _job(tx: Transaction, as_read: Document, dates: UserDates) -> dict[str, Any]:
    document = dates.applied_to(as_read)
    submission = encode(as_read)
    return describe(tx.scope, document) | {
        "kg_file": tx.scope + stable_id(file_of(document.source)),
        "submission": submission,
        "checksum": blake2b(submission + repr(document.date).encode(), digest_size=8).hexdigest(),
        "characters": len(document.text),
        "state": "queued",
        "attempts": 0,
    }


def _accept_document(tx: Transaction, linker: Linker, job: dict[str, Any]) -> list[str]:
    id = job["kg_id"]
    (known,) = tx.rows(SUBMISSION, id=id, content=job["kg_content"])
    if known["submitted"] == job["checksum"] and known["state"] in ("queued", "running"):
        return [id]

    freed = [known["submitted_content"]] if known["submitted_content"] else []
    if known["stored"] == job["checksum"]:
        if known["state"] is None:
            return []
        tx.column(DELETE_JOBS, jobs=[id])
        return promote_duplicates(tx, freed)
    if known["original"] is None:
        tx.run(WRITE_JOB, job=job)
        return [id, *promote_duplicates(tx, freed)]

    tx.run(WRITE_JOB, job=job | {"state": "duplicate", "duplicate_of": known["original"]})
    if known["stored"]:
        freed += delete_stored(tx, linker, [id])
    return promote_duplicates(tx, freed)


def _accept_quotes(
    tx: Transaction, linker: Linker, messages: Sequence[Document], dates: UserDates
) -> list[str]:
    """A long thread holds thousands, so they go in together. The originals are already in."""
    quotes = (_job(tx, message, dates) for message in messages if message.quoted_in)
    jobs = {job["kg_id"]: job for job in quotes}
    queued, changed = [], []
    for known in tx.rows(KNOWN_QUOTES, ids=list(jobs)):
        if known["checksum"] != jobs[known["key"]]["checksum"] or known["state"] == "failed":
            changed.append(known["key"])
        else:
            del jobs[known["key"]]
            queued += [known["key"]] if known["state"] in ("queued", "running") else []
    freed = tx.column(DELETE_JOBS, jobs=changed) + delete_stored(tx, linker, changed)
    tx.run(WRITE_QUOTES, jobs=list(jobs.values()))
    waiting = [
        MessageRow(key=k, submission=j["submission"], date=j["date"]) for k, j in jobs.items()
    ]
    originals = (message for message in messages if not message.quoted_in)
    unheld, displaced = settle_quotes(tx, waiting, originals, displace=True)
    delete_stored(tx, linker, displaced)
    return queued + unheld + promote_duplicates(tx, [content for content in freed if content])


def _record_failure(tx: Transaction, error: InputError) -> None:
    """Any version of the file that is already stored stays."""
    tx.run(
        UNREADABLE,
        job={
            "kg_id": document_key(tx.scope, error.source),
            "id": error.source,
            "collection": tx.collection,
            "name": Path(error.source).name[:80],
            "title": Path(error.source).name,
            "source": error.source,
            "kg_file": tx.scope + stable_id(file_of(error.source)),
            "state": "failed",
            "error": error.problem,
            "attempts": 0,
        },
    )
