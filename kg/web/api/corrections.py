"""The user's corrections."""

from pathlib import PureWindowsPath
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from kg.model import Correction, Factuality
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


class AddEvent(BaseModel):
    kind: Literal["add-event"]
    text: str
    date: str | None = None
    entities: list[str] = []
    document: str | None = None
    quote: str | None = None
    at: int | None = None


class AddQuote(BaseModel):
    kind: Literal["add-quote"]
    event: str
    document: str
    quote: str
    at: int | None = None


class EditEvent(BaseModel):
    kind: Literal["edit-event"]
    event: str
    name: str | None = None
    add_entities: list[str] = []
    remove_entities: list[str] = []
    factuality: Factuality | None = None
    note: str | None = None


class TagEvent(BaseModel):
    kind: Literal["tag-event"]
    event: str
    tag: str
    others: list[str] = []


class ReviewEvents(BaseModel):
    kind: Literal["accept-events", "dismiss-events"]
    events: list[str] = Field(min_length=1)


class LabelDocument(BaseModel):
    kind: Literal["label-document"]
    document: str
    label: str


Wish = (
    DocumentDate | EventDate | MergeEvents | SplitEvent | HideEvent | MergeEntities | NameEntity
    | AddEvent | AddQuote | EditEvent | TagEvent | ReviewEvents | LabelDocument
)  # fmt: skip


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
        case AddEvent():
            return edit.add_event(**wish.model_dump(exclude={"kind"}))
        case AddQuote():
            return edit.add_quote(**wish.model_dump(exclude={"kind"}))
        case EditEvent():
            return edit.edit_event(**wish.model_dump(exclude={"kind"}))
        case TagEvent():
            return edit.tag_event(wish.event, wish.tag, *wish.others)
        case ReviewEvents():
            review = edit.accept_events if wish.kind == "accept-events" else edit.hide_event
            return review(*wish.events)
        case LabelDocument():
            return edit.label_document(wish.document, wish.label)


@router.post("/imports", status_code=201)
async def import_events(
    graph: Graph, request: Request, name: str, day_first: bool | None = None
) -> Correction:
    """Add the chronology that the body holds, as the CSV or XLSX file `name`."""
    add, data = graph.corrections.import_events, await request.body()
    return await run_in_threadpool(add, PureWindowsPath(name).name, day_first=day_first, data=data)


@router.delete("/{number}")
def undo(graph: Graph, number: int) -> Correction:
    """Take a correction back."""
    return graph.corrections.undo(number)
