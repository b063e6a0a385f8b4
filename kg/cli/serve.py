"""`kg serve`."""

import sys
import webbrowser
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

import click

from kg.cli.common import note, with_graph

if TYPE_CHECKING:
    from kg import KnowledgeGraph


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 is any."
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Any but loopback needs a token."
)
@click.option("--token", envvar="KG_TOKEN", show_envvar=True, help="Ask every visitor for this.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@with_graph
def serve(graph: "KnowledgeGraph", port: int, host: str, token: str | None, no_open: bool) -> None:
    """Explore, add to and correct your collections in a browser."""
    from kg.web.server import Server

    server = Server(host, port, graph.collection, token)
    graph.collections()  # Starts Neo4j, or says here why it cannot be reached.
    graph.close()
    note(f"chronokg is at {server.url} (Ctrl-C stops it)")
    if not no_open and sys.stderr.isatty():
        Thread(target=webbrowser.open, args=[server.login_url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
