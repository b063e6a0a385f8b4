"""What programs can rely on, one promise a line: "owner: promise".

A promise that begins with "needs" is made by the caller: an owner may drop one, and not add one.
"""

import inspect
import json
from functools import cached_property

import click
from click.testing import CliRunner
from upgrade.case import TEXTS, WIRE

import kg
from kg import errors, model
from kg.annotate import Annotator
from kg.cli.main import main
from kg.ingestion.status import Status, WorkerStatus
from kg.library.corrections import Corrections
from kg.library.jobs import Jobs
from kg.library.timeline import Timeline
from kg.web.app import create_app

_HANDED_OUT = (Corrections, Jobs, Status, WorkerStatus, Timeline)


def names():
    return {*_library(), *_command(main, "kg"), *_routes()}


def answers(graph):
    """The keys that the commands print for the frozen case."""

    def printed(*arguments, format="json", input=None):
        settings = {"input": input, "env": {"KG_COLLECTION": graph.collection}}
        result = CliRunner().invoke(main, [*arguments, "--format", format], **settings)
        assert result.exit_code == 0, result.output
        return result.stdout

    dated = "MATCH (e:Event {collection: $collection, basis: 'user'}) RETURN e.id AS id"
    (event,) = (row["id"] for row in graph.query(dated))
    timeline = ["timeline", "Ardent Foods"]
    lists = (["entities"], ["documents"], ["collections"], ["corrections"], ["status"], timeline)
    for command in (*lists, ["why", event], ["order", event, event]):
        yield from _keys(json.loads(printed(*command)), f"kg {command[0]}: prints ")
    annotated = printed("annotate", "-", "--date", "2021-11-11", input=TEXTS[WIRE])
    yield from _keys(json.loads(annotated), "kg annotate: prints ")
    for column in printed(*timeline, format="csv").splitlines()[0].strip("\ufeff").split(","):
        yield f"kg timeline: prints the column {column}"


def shape(graph):
    """The labels, relationships and properties of the frozen case."""
    for row in graph.query(
        "MATCH (n) WHERE n.kg_id STARTS WITH $collection + '/' "
        "RETURN DISTINCT labels(n)[0] AS label, keys(n) AS keys, "
        "[(n)-[r]->(m) | [type(r), labels(m)[0], keys(r)]] AS edges"
    ):
        yield from (f"{row['label']}: has {key}" for key in row["keys"])
        for kind, end, keys in row["edges"]:
            yield f"{row['label']}: {kind} to {end}"
            yield from (f"{kind}: has {key}" for key in keys)


def _keys(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path + key
            yield from _keys(item, f"{path}{key}.")


def _library():
    yield from (f"kg: has {name}" for name in kg.__all__)
    for name, error in inspect.getmembers(errors, inspect.isclass):
        yield from (f"kg.errors.{name}: is {base.__name__}" for base in error.__mro__[:-3])
    for name in model.__all__:
        yield f"kg.model: has {name}"
        if inspect.isclass(value := getattr(model, name)):
            yield from _call(value, f"kg.model.{name}")
            yield from _members(value, f"kg.model.{name}")
    yield from _call(kg.KnowledgeGraph, "KnowledgeGraph")
    yield from _call(Annotator, "Annotator")
    yield from _call(Annotator.annotate, "Annotator.annotate")
    for kind in (kg.KnowledgeGraph, *_HANDED_OUT):
        yield from _members(kind, kind.__name__)


def _members(kind, owner):
    for name, member in inspect.getmembers(kind):
        if name.startswith("_"):
            continue
        yield f"{owner}: has {name}"
        if inspect.isroutine(member) and not isinstance(member, cached_property):
            yield from _call(member, f"{owner}.{name}")


def _call(function, owner):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(parameters):
        if parameter.kind is parameter.VAR_POSITIONAL:
            yield f"{owner}: takes any number from place {place}"
            continue
        yield f"{owner}: takes {parameter.name}"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"{owner}: takes {parameter.name} in place {place}"
        if parameter.default is parameter.empty:
            yield f"{owner}: needs {parameter.name}"


def _command(command, owner):
    yield f"{owner}: is a command"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _command(command.get_command(context, name), f"{owner} {name}")
    for place, argument in enumerate(p for p in command.params if isinstance(p, click.Argument)):
        yield from _parameter(argument, owner, f"argument {place}")
    for option in (p for p in command.params if isinstance(p, click.Option)):
        for flag in (*option.opts, *option.secondary_opts):
            yield from _parameter(option, owner, flag if option.is_flag else f"{flag} VALUE")


def _parameter(parameter, owner, name):
    yield f"{owner}: takes {name}"
    yield from (f"{owner}: takes {name} = {c}" for c in getattr(parameter.type, "choices", ()))
    if parameter.multiple or parameter.nargs < 0:
        yield f"{owner}: takes {name} many times"
    if parameter.envvar:
        yield f"{owner}: takes {name} from {parameter.envvar}"
    if parameter.required:
        yield f"{owner}: needs {name}"


def _routes():
    api = create_app().openapi()

    def fields(schema, path, within=()):
        if name := schema.get("$ref", "").rpartition("/")[2]:
            if name not in within:
                yield from fields(api["components"]["schemas"][name], path, (*within, name))
            return
        for value in (*schema.get("enum", ()), *filter(None, [schema.get("const")])):
            yield f"{path.rstrip('.')} = {value}"
        for inner in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), schema.get("items")):
            yield from fields(inner, path, within) if inner else ()
        for key, inner in schema.get("properties", {}).items():
            yield path + key
            yield from fields(inner, f"{path}{key}.", within)

    def content(part, path):
        return fields(part.get("content", {}).get("application/json", {}).get("schema", {}), path)

    for path, methods in api["paths"].items():
        for method, route in methods.items():
            owner = f"{method.upper()} {path.replace('/api/v1/collections/{collection}/', '')}"
            for parameter in route.get("parameters", ()):
                yield f"{owner}: takes {parameter['name']}"
                yield from fields(parameter["schema"], f"{owner}: takes {parameter['name']}.")
                if parameter["required"]:
                    yield f"{owner}: needs {parameter['name']}"
            yield from content(route.get("requestBody", {}), f"{owner}: reads ")
            for status, response in route["responses"].items():
                if status.startswith("2"):
                    yield f"{owner}: answers {status}"
                    yield from content(response, f"{owner}: gives ")
