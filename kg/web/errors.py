"""Every failure as {"error": "one line"}, with a fitting status."""

from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from kg.errors import FormatError, KgError, NotFoundError, ServerError, SetupError


@dataclass(frozen=True)
class Failure:
    error: str


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request cannot be met; `error` says why."},
    503: {"model": Failure, "description": "Neo4j, Redis or a model is not available."},
}


def failure(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message}, status)


def install(app: FastAPI) -> None:
    @app.exception_handler(KgError)
    async def ours(_: Request, error: KgError) -> JSONResponse:
        if isinstance(error, ServerError | SetupError | FormatError):
            return failure(503, str(error))
        return failure(404 if isinstance(error, NotFoundError) else 400, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:] or first["loc"]))
        return failure(400, f"{field}: {first['msg']}")

    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> JSONResponse:
        return failure(error.status_code, error.detail)
