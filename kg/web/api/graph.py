"""The graph itself: neighbourhoods, queries and GraphML."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from kg.browse import Neighbourhood, read_neighbourhood
from kg.graph.examples import Example, examples
from kg.web.api.paging import LARGEST, Page, Paged
from kg.web.collections import Graph, Reads

router = APIRouter(tags=["graph"])


class Question(BaseModel):
    cypher: str
    """Or the name of an example."""
    parameters: dict[str, Any] = {}


class Answer(BaseModel):
    rows: list[dict[str, Any]]


@router.get("/examples")
def example_queries(window: Paged) -> Page[Example]:
    """The example queries, with values for their parameters."""
    return window.page(examples())


@router.post("/collections/{collection}/query")
def query(graph: Graph, question: Question) -> Answer:
    """Run read-only Cypher. Past the limit of time or of rows it fails; it is never cut short."""
    return Answer(rows=graph.query(question.cypher, question.parameters))


@router.get("/collections/{collection}/neighbourhood")
def neighbourhood(
    store: Reads,
    entity: str | None = None,
    event: str | None = None,
    node: str | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 10,
    offset: Annotated[int, Query(ge=0, le=LARGEST)] = 0,
) -> Neighbourhood:
    """What lies around an entity (by name), an event (by id) or any node (by its `_id`)."""
    return store.read_settled(lambda tx: read_neighbourhood(tx, entity, event, node, limit, offset))


@router.get("/collections/{collection}/graphml", response_class=Response)
def graphml(graph: Graph) -> Response:
    """The whole collection as GraphML."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "graph.graphml")
        graph.export_graphml(path)
        headers = {"content-disposition": f'attachment; filename="{path.name}"'}
        return Response(path.read_bytes(), 200, headers, "application/graphml+xml")
