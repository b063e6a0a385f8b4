"""What format 1, of the graph and of backups, did otherwise."""

from typing import Any

from kg.coref.names import name_key
from kg.graph import Transaction
from kg.graph.statements.corrections import AMEND_CORRECTION, CORRECTIONS
from kg.ingestion.dating import tie_to_text
from kg.model import Annotations, Document, stable_id
from kg.model.codec import decode
from kg.model.ids import places_of

INDEXES = (
    *("kg_alias_full", "kg_alias_key", "kg_link_key", "kg_phrase", "kg_short_form"),
    *("kg_document_content", "kg_document_file", "kg_document_state"),
    *("kg_job_content", "kg_job_file", "kg_job_state"),
)
"""They took in other people's nodes too, and so limited the length of their properties."""


def document(stored: dict[str, Any]) -> dict[str, Any]:
    """Add the ids that its events were given: they came from the annotator's numbering."""
    key = stable_id(stored["date"], " ".join(decode(stored["submission"], Document).text.split()))
    events = places_of(decode(stored["annotations"], Annotations).events)
    return stored | {"former_ids": [(stable_id(key, id), *place) for id, place in events.items()]}


def job(properties: dict[str, Any]) -> dict[str, Any]:
    renamed = {"content": "kg_content", "file": "kg_file"}
    return {renamed.get(name, name): value for name, value in properties.items()}


def complete_corrections(tx: Transaction) -> None:
    """A document's date went by its id alone, and names kept more titles and legal forms."""
    for row in tx.rows(CORRECTIONS):
        changes: dict[str, Any] = {}
        if row["kind"] == "document-date":
            changes = tie_to_text(tx, row["documents"][0])
        elif row["kind"] in ("merge-entities", "rename-entity"):
            keys = {
                (name, name_key(name, kind)) for name in row["names"] for kind in ("", "PERSON")
            }
            changes["heirs"] = sorted(f"{old}={new}" for old, new in keys if old != new) or None
            changes["key"] = row["value"] and name_key(row["value"])
        tx.run(AMEND_CORRECTION, id=row["id"], changes=changes)
