"""The Redis server that carries background jobs for a user who has none."""

import shutil
from pathlib import Path

from kg.runtime.access import LOOPBACK, Access, new_password
from kg.runtime.cache import installed
from kg.runtime.daemon import Daemon, Launch
from kg.runtime.files import write_private

DAEMON = Daemon("redis", "Redis")

_DOWNLOADED = "7.2"  # The last series under the BSD licence.


def start() -> None:
    """Installs and starts the server if need be, and returns when it answers."""
    DAEMON.ensure(_prepare, _answers)


def access() -> Access:
    return Access(DAEMON.folder)


def url(*, with_password: bool) -> str:
    login = f":{access().password()}@" if with_password else ""
    return f"redis://{login}{LOOPBACK}:{access().port('redis')}/0"


def _answers() -> bool:
    # Redis answers this with an error while it replays its log. PING fails on a full disk too.
    request = f"AUTH {access().password()}\r\nDBSIZE\r\n".encode()
    return access().replies("redis", request, b"+OK\r\n:")


def _prepare() -> Launch:
    program = find_program()
    if not access().password_file.exists():
        access().create_password(new_password())
    [port] = access().choose_ports("redis")
    conf = DAEMON.folder / "redis.conf"
    write_private(conf, _configuration(port, access().password()))
    return Launch([program, conf])


def _configuration(port: int, password: str) -> str:
    return f"""\
# Written by chronokg at every start, so changes to this file are lost.
bind {LOOPBACK}
port {port}
requirepass {password}

# A queued job survives a crash, and is never dropped to make room.
appendonly yes
save ""
maxmemory-policy noeviction
"""


def find_program() -> Path:
    if program := shutil.which("redis-server"):
        return Path(program).absolute()
    return installed(f"redis-{_DOWNLOADED}", _download) / "bin" / "redis-server"


def _download(prefix: Path) -> None:
    from kg.runtime.conda import install_program

    install_program("Redis", f"redis-server {_DOWNLOADED}.*", prefix)
