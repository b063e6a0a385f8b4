"""Keeps other sites, other machines and oversized requests away from the documents."""

import re
from hashlib import sha256
from hmac import compare_digest
from ipaddress import ip_address
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kg.web.errors import failure

MEGABYTE = 1024 * 1024
UPLOAD_BYTES = 100 * MEGABYTE
BODY_BYTES = MEGABYTE

_COOKIE = "kg_token"
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guards:
    def __init__(self, app: ASGIApp, token: str | None, login_page: Path) -> None:
        self._app = app
        self._secret = _digest(token) if token else None
        self._login_page = login_page

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, path = Request(scope), scope["path"]
        # Quotes from documents stay out of the browser's disk cache.
        caching = "no-cache" if path.startswith("/static/") else "no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS | {"cache-control": caching})
            await send(message)

        answer = None if path == "/healthz" else self._stranger(request) or self._login(request)
        await (answer or self._app)(scope, _limited(request, receive), send_with_headers)

    def _stranger(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        # A site whose name has been pointed at this machine still sends that name. With a token,
        # any name will do: that site has neither the token nor the cookie.
        if not self._secret and not is_loopback(re.sub(r":\d+$", "", host)):
            return failure(403, "without a token, this server answers only as localhost")
        foreign = request.headers.get("origin") not in (None, f"http://{host}", f"https://{host}")
        embedded = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign or (embedded and request.scope["path"].startswith("/api/")):
            return failure(403, "requests from other sites are refused")
        return None

    def _login(self, request: Request) -> Response | None:
        """Return what to answer instead, unless the request has the token or needs none."""
        path = request.scope["path"]
        if not self._secret or path.startswith("/static/"):
            return None
        if path == "/" and self._matches(_digest(request.query_params.get("token", ""))):
            response = RedirectResponse("/", 303)
            secure = request.scope["scheme"] == "https"
            response.set_cookie(_COOKIE, self._secret, httponly=True, samesite="lax", secure=secure)
            return response
        bearer = re.sub(r"(?i)^bearer ", "", request.headers.get("authorization", ""))
        if self._matches(_digest(bearer)) or self._matches(request.cookies.get(_COOKIE, "")):
            return None
        refusal: Response = failure(401, "send the token as the header Authorization: Bearer TOKEN")
        if "text/html" in request.headers.get("accept", ""):
            refusal = FileResponse(self._login_page, 401)
        refusal.headers["www-authenticate"] = "Bearer"
        return refusal

    def _matches(self, digest: str) -> bool:
        return compare_digest(digest.encode(), (self._secret or "").encode())


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _limited(request: Request, receive: Receive) -> Receive:
    """Refuse a body by its declared length before reading it, else as soon as it is too long."""
    limit = UPLOAD_BYTES if request.scope["path"].endswith(("/uploads", "/imports")) else BODY_BYTES
    declared, received = int(request.headers.get("content-length", 0)), 0

    async def receive_within_limit() -> Message:
        nonlocal received
        if declared <= limit:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
        remedy = "; use `kg ingest` for larger files" if limit == UPLOAD_BYTES else ""
        raise HTTPException(413, f"this is larger than the limit of {limit // MEGABYTE} MB{remedy}")

    # Responses listen for a disconnection, too; only a body that is read can be too long.
    return receive if request.method in ("GET", "HEAD") else receive_within_limit
