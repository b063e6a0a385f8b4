"""The ports and the password of a local server, which it keeps from one start to the next."""

import secrets
import socket
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from kg.errors import ServerError
from kg.runtime.files import write_private

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Access:
    """Reads and writes the files `password` and `<protocol>.port` in a server's folder."""

    folder: Path

    @property
    def password_file(self) -> Path:
        return self.folder / "password"

    def password(self) -> str:
        try:
            return self.password_file.read_text().strip()
        except OSError as error:
            raise ServerError(
                f"cannot read {self.password_file} ({error.strerror}); "
                "restore it, or run `kg down` and try again to get a new password"
            ) from error

    def create_password(self, password: str) -> None:
        write_private(self.password_file, f"{password}\n")

    def port(self, protocol: str) -> int:
        """The port that was last chosen for a protocol, or 0 if there is none."""
        try:
            return int(self._port_file(protocol).read_text())
        except (FileNotFoundError, ValueError):
            return 0

    def choose_ports(self, *protocols: str) -> list[int]:
        """Keeps each port that is still free, so that clients reconnect, and replaces the rest."""
        with ExitStack() as held:  # Until all are chosen, so that no two are the same.
            ports = [
                held.enter_context(_bind(self.port(protocol))).getsockname()[1]
                for protocol in protocols
            ]
        for protocol, port in zip(protocols, ports, strict=True):
            write_private(self._port_file(protocol), f"{port}\n")
        return ports

    def replies(self, protocol: str, request: bytes = b"", reply: bytes = b"") -> bool:
        """Whether the server takes a connection, and answers `request` with `reply` or more."""
        try:
            with socket.socket() as connection:
                connection.settimeout(5)
                connection.connect((LOOPBACK, self.port(protocol)))
                connection.sendall(request)
                with connection.makefile("rb") as answer:
                    return answer.read(len(reply)) == reply
        except OSError:
            return False

    def _port_file(self, protocol: str) -> Path:
        return self.folder / f"{protocol}.port"


def new_password() -> str:
    # Hexadecimal needs no quoting in a URL or a configuration file, and never looks like an option.
    return secrets.token_hex(16)


def _bind(preferred: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, preferred))
    except (OSError, OverflowError):
        return socket.create_server((LOOPBACK, 0))
