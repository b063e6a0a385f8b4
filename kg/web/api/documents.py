"""Documents: listing, reading, adding and removing them."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool

from kg.browse import DocumentText, read_document
from kg.errors import NotFoundError
from kg.library.jobs import IfTaken
from kg.model import DocumentRecord
from kg.model.words import fold
from kg.web.api.paging import Page, Paged
from kg.web.collections import Graph, Reads

router = APIRouter(prefix="/collections/{collection}", tags=["documents"])

_RAW_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
_IF_TAKEN = (
    "What to do if a different file has the name; `skip` answers with an empty list. "
    "Without it, documents replace those that have their ids."
)


@router.get("/documents")
def documents(
    graph: Graph,
    window: Paged,
    state: Literal["queued", "running", "done", "duplicate", "failed"] | None = None,
    undated: bool = False,
    text: Annotated[str, Query(description="Part of the title or the file's path.")] = "",
) -> Page[DocumentRecord]:
    """Documents in order of date, with the cause and the remedy of each failure."""
    found = graph.documents(undated=undated, state=state)
    return window.page([each for each in found if fold(text) in fold(each.title + each.source)])


@router.get("/document")
def document(store: Reads, id: str, at: Annotated[int, Query(ge=0)] = 0) -> DocumentText:
    """The part of a document that holds the offset `at`, with its events, times and entities."""
    return store.read_settled(lambda tx: read_document(tx, id, at))


@router.delete("/document")
def remove(graph: Graph, id: str) -> list[str]:
    """Take a document out, with its attachments, duplicates and corrections. Returns their ids."""
    # The library would also take a folder's path, and remove all that came from there.
    if all(record.id != id for record in graph.documents()):
        raise NotFoundError(f"{id}: no such document in the collection {graph.collection!r}")
    return graph.remove(id)


@router.post("/uploads", status_code=202, openapi_extra=_RAW_BODY)
async def upload(
    graph: Graph,
    request: Request,
    name: str,
    date: str | None = None,
    if_taken: Annotated[IfTaken | None, Query(description=_IF_TAKEN)] = None,
    folder: Annotated[str, Query(description="Goes before the name in the document's id.")] = "",
) -> list[DocumentRecord]:
    """Ingest the body as the file `name`, in the background. `date` is for a file that has none."""
    data = await request.body()
    return await run_in_threadpool(
        graph.jobs.upload, name, data, date, if_taken=if_taken, folder=folder
    )
