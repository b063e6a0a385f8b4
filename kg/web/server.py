"""Listens on a port and runs the app."""

import socket
from urllib.parse import quote

import uvicorn

from kg.errors import ServerError, UsageError
from kg.web.app import create_app
from kg.web.guards import is_loopback


class Server:
    """Takes its port at once, so that `url` can be opened before `run` is called."""

    def __init__(self, host: str, port: int, collection: str, token: str | None = None) -> None:
        if not token and not is_loopback(host):
            raise UsageError(
                f"other machines could reach {host or 'every address'}; "
                "set a token with --token or KG_TOKEN"
            )
        self._socket = _listen(host, port)
        name = {"": "localhost", "0.0.0.0": "localhost", "::": "localhost"}.get(host, host)
        name = f"[{name}]" if ":" in name else name
        self.url = f"http://{name}:{self._socket.getsockname()[1]}/"
        self.login_url = f"{self.url}?token={quote(token, safe='')}" if token else self.url
        # No access log: addresses hold the names that people look up, and the token.
        config = uvicorn.Config(
            create_app(collection, token),
            log_level="warning",
            access_log=False,
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise ServerError(
            f"cannot listen on {host}, port {port} ({cause}); choose another --port or --host"
        ) from error
    # Connections inherit this; without it, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
