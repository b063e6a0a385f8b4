"""The user's corrections."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body
from pydantic import BaseModel

from kg.model import Correction
from kg.web.api.paging import Page, Paged
from kg.web.collections import Graph

router = APIRouter(prefix="/collections/{collection}/corrections", tags=["corrections"])


class DocumentDate(BaseModel):
    kind: Literal["document-date"]
    document: str
    date: str


class EventDate(BaseModel):
    kind: Literal["event-date"]
    event: str
    date: str


class MergeEvents(BaseModel):
    kind: Literal["merge-events"]
    events: list[str]


class SplitEvent(BaseModel):
    kind: Literal["split-event"]
    event: str
    mentions: list[str] = []


class HideEvent(BaseModel):
    kind: Literal["hide-event"]
    event: str


class MergeEntities(BaseModel):
    kind: Literal["merge-entities"]
    entities: list[str]


class NameEntity(BaseModel):
    """Gives the entity a new name, or makes one of its names an entity of its own."""

    kind: Literal["rename-entity", "split-entity"]
    entity: str
    name: str


Wish = DocumentDate | EventDate | MergeEvents | SplitEvent | HideEvent | MergeEntities | NameEntity


@router.get("")
def corrections(graph: Graph, window: Paged) -> Page[Correction]:
    """The corrections in the order in which they were made."""
    return window.page(graph.corrections.list())


@router.post("", status_code=201)
def correct(graph: Graph, wish: Annotated[Wish, Body(discriminator="kind")]) -> Correction:
    """Store a correction and apply it."""
    edit = graph.corrections
    match wish:
        case DocumentDate():
            return edit.set_document_date(wish.document, wish.date)
        case EventDate():
            return edit.set_event_date(wish.event, wish.date)
        case MergeEvents():
            return edit.merge_events(*wish.events)
        case SplitEvent():
            return edit.split_event(wish.event, *wish.mentions)
        case HideEvent():
            return edit.hide_event(wish.event)
        case MergeEntities():
            return edit.merge_entities(*wish.entities)
        case NameEntity():
            change = edit.rename_entity if wish.kind == "rename-entity" else edit.split_entity
            return change(wish.entity, wish.name)


@router.delete("/{number}")
def undo(graph: Graph, number: int) -> Correction:
    """Take a correction back."""
    return graph.corrections.undo(number)
