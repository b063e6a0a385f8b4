"""The Neo4j server that chronokg runs for a user who has none."""

import shutil
import subprocess
from pathlib import Path

from kg.errors import ServerError
from kg.runtime import neo4j_settings
from kg.runtime.access import LOOPBACK, Access, new_password
from kg.runtime.daemon import Daemon, Launch
from kg.runtime.files import write_private
from kg.runtime.folders import make_folder
from kg.runtime.java import QUICK_START, Java, find_java
from kg.runtime.neo4j_logs import cut_torn_tails

DAEMON = Daemon("neo4j", "Neo4j")
USERNAME = "neo4j"
DATABASE = "neo4j"

_BOLT_5 = bytes([0, 0, 0, 5])
_BOLT_HANDSHAKE = bytes.fromhex("6060b017") + _BOLT_5 + bytes(12)  # Offers one version of four.


def start() -> None:
    """Installs and starts the server if need be, and returns when it answers."""
    DAEMON.ensure(_prepare, _answers)


def access() -> Access:
    return Access(DAEMON.folder)


def uri() -> str:
    return f"bolt://{LOOPBACK}:{access().port('bolt')}"


def browser_url() -> str:
    server = f"bolt://{USERNAME}@{LOOPBACK}:{access().port('bolt')}"
    return f"http://{LOOPBACK}:{access().port('http')}/browser/?dbms={server}"


def _answers() -> bool:
    # Neo4j opens Bolt once its databases have recovered, and HTTP last of all.
    return access().replies("http") and access().replies("bolt", _BOLT_HANDSHAKE, _BOLT_5)


def _prepare() -> Launch:
    from kg.runtime.neo4j_download import neo4j_class_path

    heap = neo4j_settings.heap_megabytes()
    java = find_java()
    class_path = neo4j_class_path(java)
    conf = make_folder(DAEMON.folder / "conf") / "neo4j.conf"
    if not access().password_file.exists():
        conf.write_text("")
        _set_password(java, class_path)

    cut_torn_tails(DAEMON.folder)
    bolt_port, http_port = access().choose_ports("bolt", "http")
    write_private(conf, neo4j_settings.configuration(bolt_port, http_port, heap))
    server = ["org.neo4j.server.CommunityEntryPoint", "--console-mode"]
    folders = [f"--home-dir={DAEMON.folder}", f"--config-dir={conf.parent}"]
    options = [*neo4j_settings.java_options(heap), "-cp", str(class_path)]
    return Launch([java.program, *options, *server, *folders], java.environment())


def _set_password(java: Java, class_path: Path) -> None:
    # Neo4j takes a password only when it creates its system database, which holds nothing of ours.
    for store in ("databases", "transactions"):
        shutil.rmtree(DAEMON.folder / "data" / store / "system", ignore_errors=True)

    password = new_password()
    arguments = DAEMON.folder / "arguments"  # Other users could read a command line.
    write_private(arguments, f"org.neo4j.cli.AdminTool dbms set-initial-password {password}\n")
    with DAEMON.log.open("ab") as log:
        status = subprocess.call(
            [java.program, *QUICK_START, "-cp", class_path, f"@{arguments.name}"],
            cwd=DAEMON.folder,
            env=java.environment() | {"NEO4J_HOME": str(DAEMON.folder)},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            umask=0o077,
        )
    arguments.unlink()
    if status != 0:
        raise ServerError(f"cannot set Neo4j's password; {DAEMON.log} says why")
    access().create_password(password)
