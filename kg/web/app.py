"""Puts the API, the page and the guards together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from kg.web import errors
from kg.web.api import corrections, documents, events, graph, jobs, overview
from kg.web.collections import OpenCollections
from kg.web.guards import Guards

_STATIC = Path(__file__).parent / "static"
_VIEWS = ("", "timeline", "search", "document", "documents", "graph", "review", "cypher")


def create_app(collection: str = "default", token: str | None = None) -> FastAPI:
    """`collection` is the one that the page opens with. Without a token, only loopback may ask."""
    app = FastAPI(
        title="chronokg",
        version="1",
        summary="Timelines, their evidence and their graph. An error is {'error': 'one line'}.",
        docs_url=None,  # Both documentation pages load their scripts from a CDN.
        redoc_url=None,
        lifespan=_lifespan,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.first_collection = collection
    app.state.collections = OpenCollections()
    for module in (overview, events, documents, jobs, corrections, graph):
        app.include_router(module.router, prefix="/api/v1", responses=errors.RESPONSES)
    app.add_api_route("/healthz", health)
    for view in _VIEWS:
        app.add_api_route(f"/{view}", _page, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    errors.install(app)
    app.add_middleware(Guards, token=token, login_page=_STATIC / "login.html")
    return app


async def health() -> dict[str, str]:
    """Tell that the web server answers. It needs no token, and does not ask Neo4j."""
    return {"status": "ok"}


async def _page() -> Response:
    return FileResponse(_STATIC / "index.html")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.collections.close()
