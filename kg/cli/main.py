"""Finds the command, imports only its module, and turns errors into one line."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

import kg
from kg.errors import KgError, UsageError


class LazyGroup(click.Group):
    """Imports a command from "module:name" when it is called, which keeps start-up short."""

    def __init__(self, name: str, locations: dict[str, str], **settings: Any) -> None:
        super().__init__(name, **settings)
        self._locations = locations

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self._locations, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._locations:
            return self.commands.get(cmd_name)
        module, name = self._locations[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"kg.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KgError as error:
            click.echo(f"kg: {error}", err=True)
            ctx.exit(2 if isinstance(error, UsageError) else 1)
        except OSError as error:
            from kg.runtime.room import is_disk_full

            if not is_disk_full(error):
                raise
            place = f" at {error.filename}" if error.filename else ""
            click.echo(f"kg: the disk is full{place}; make room, and try again", err=True)
            with suppress(OSError):
                sys.stdout.close()  # Or Python would try to write the rest, and complain.
            ctx.exit(1)


def _show_version(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        click.echo(kg.version())
        ctx.exit()


main = LazyGroup(
    "kg",
    {
        "ingest": "ingest:ingest",
        "timeline": "timeline:timeline",
        "search": "search:search",
        "entities": "lists:entities",
        "documents": "lists:documents",
        "why": "evidence:why",
        "order": "evidence:order",
        "conflicts": "evidence:conflicts",
        "suggestions": "evidence:suggestions",
        "query": "query:query",
        "serve": "serve:serve",
        "correct": "corrections:correct",
        "import-events": "own_work:import_events",
        "corrections": "corrections:corrections",
        "undo": "corrections:undo",
        "reannotate": "jobs:reannotate",
        "link": "collection:link",
        "remove": "collection:remove",
        "export": "collection:export",
        "collections": "lists:collections",
        "drop": "collection:drop",
        "backup": "backup:backup",
        "restore": "backup:restore",
        "status": "jobs:status",
        "watch": "jobs:watch",
        "retry": "jobs:retry",
        "cancel": "jobs:cancel",
        "worker": "jobs:worker",
        "up": "servers:up",
        "down": "servers:down",
        "annotate": "annotate:annotate",
        "benchmark": "benchmark:benchmark",
    },
    help="What happened to whom, and when, from a pile of English documents.",
    params=[
        click.Option(
            ["--version"],
            is_flag=True,
            is_eager=True,
            expose_value=False,
            callback=_show_version,
            help="Show the version, the graph format and the models' fingerprint.",
        )
    ],
)
main.add_command(
    LazyGroup(
        "train",
        {
            "annotator": "train.annotator:annotator",
            "facts": "train.facts:facts",
            "anchoring": "train.annotator:anchoring",
            "parties": "train.parties:parties",
            "coref": "train.coref:coref",
            "core": "train.coref:core",
            "word2vec": "train.coref:word2vec",
            "lda": "train.coref:lda",
        },
        help="Train a model.",
    )
)
main.add_command(
    LazyGroup(
        "evaluate",
        {
            "tempeval": "evaluate.tempeval:tempeval",
            "participants": "evaluate.participants:participants",
            "parties": "evaluate.parties:parties",
            "coref": "evaluate.coref:coref",
            "timeline": "evaluate.timeline:timeline",
            "chronology": "evaluate.chronology:chronology",
        },
        help="Score against a public corpus.",
    )
)
