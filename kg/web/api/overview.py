"""The server, its collections and their entities."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from kg.browse import Summary, read_summary
from kg.export import FORMATS
from kg.library.version import version
from kg.model import CollectionRecord, Entity
from kg.model.version import Version
from kg.web.api.paging import Page, Paged
from kg.web.collections import Graph, OpenCollections, Reads
from kg.web.guards import UPLOAD_BYTES

router = APIRouter(tags=["overview"])


@dataclass(frozen=True)
class Info:
    collection: str
    """The one that the page opens with."""
    formats: list[str]
    upload_bytes: int
    neo4j_browser: str | None
    version: Version


@router.get("/info")
def info(request: Request) -> Info:
    """The server's settings."""
    state = request.app.state
    browser = state.collections.database.address.browser_url
    return Info(state.first_collection, list(FORMATS), UPLOAD_BYTES, browser, version())


@router.get("/collections")
def collections(request: Request, window: Paged) -> Page[CollectionRecord]:
    """The collections in the database. One comes into being with its first upload."""
    opened: OpenCollections = request.app.state.collections
    return window.page(opened.get(request.app.state.first_collection).graph.collections())


@router.get("/collections/{collection}/summary")
def summary(store: Reads) -> Summary:
    """How much the collection holds."""
    return store.read(read_summary)


@router.get("/collections/{collection}/entities")
def entities(graph: Graph, window: Paged, text: str | None = None) -> Page[Entity]:
    """The entities with `text` in any alias, those with most events first."""
    return window.page_from(graph.entities(text, limit=window.limit + 1, offset=window.offset))
