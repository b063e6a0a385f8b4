"""Background ingestion."""

from dataclasses import dataclass

from fastapi import APIRouter

from kg.web.collections import Graph

router = APIRouter(prefix="/collections/{collection}/jobs", tags=["jobs"])


@dataclass(frozen=True)
class Progress:
    """Of the `waiting` documents, the `unlinked` are read already. `stalled` means no worker."""

    waiting: int
    unlinked: int
    seconds_left: float | None
    stalled: bool
    error: str | None


@router.get("")
def progress(graph: Graph) -> Progress:
    """How far ingestion has come. It is finished when `waiting` is 0."""
    now = graph.jobs.status()
    return Progress(now.waiting, now.unlinked, now.seconds_left, now.stalled, now.error)


@router.post("/retry")
def retry(graph: Graph) -> list[str]:
    """Queue the failed documents again. Returns the ids of those that can be tried again."""
    return [record.id for record in graph.jobs.retry(background=True) if record.state != "failed"]


@router.post("/cancel")
def cancel(graph: Graph, id: str | None = None) -> list[str]:
    """Take the waiting documents off the queue, or dismiss the job `id`. Returns their ids."""
    return graph.jobs.cancel() if id is None else graph.jobs.cancel(id)


@router.post("/reannotate", status_code=202)
def reannotate(graph: Graph, id: str | None = None) -> list[str]:
    """Queue the out-of-date documents, or the document `id`, to be read again. Returns the ids."""
    named = [] if id is None else [id]
    return [record.id for record in graph.reannotate(*named, background=True)]
