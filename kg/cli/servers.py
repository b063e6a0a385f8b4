"""`kg up` and `kg down`."""

import os

import click

from kg.runtime import local_services, neo4j_address, redis_url, stop_services


@click.command()
def up() -> None:
    """Start the local Neo4j and Redis, installing them on first use.

    Other commands start what they need by themselves. This one does the downloads ahead of time.
    """
    neo4j_address()
    redis_url()
    for service in local_services():
        if service.address:
            click.echo(f"{service.name:<8} {service.address}")
        if service.browser_url:
            click.echo(f"{'browser':<8} {service.browser_url}\n{'':<8} {service.login}")
    for variable in ("NEO4J_URI", "REDIS_URL"):
        if os.environ.get(variable):
            click.echo(f"{variable} is set, so that server is yours to start.", err=True)


@click.command()
def down() -> None:
    """Stop the local worker, Redis and Neo4j. The data stays."""
    stopped = stop_services()
    click.echo(f"Stopped {', '.join(stopped)}." if stopped else "Nothing was running.", err=True)
