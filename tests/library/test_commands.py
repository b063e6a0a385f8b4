import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from graphs import write_articles

from kg.cli.main import main

ROOT = Path(__file__).parents[2]


@pytest.fixture
def kg(examples):
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, [*arguments, "--collection", examples.collection])
        assert result.exit_code == status, result.output
        assert not isinstance(result.exception, Exception)
        return result

    return run


def test_timeline_formats_agree(kg):
    timeline = json.loads(kg("timeline", "Halvern", "--format", "json").stdout)
    first = timeline["events"][0]
    assert timeline["entity"]["name"] == "Halvern Marine"
    assert {"id", "name", "date", "earliest", "latest", "factuality"} <= first.keys()
    assert {"document", "text", "quote", "start", "end", "page"} <= first["mentions"][0].keys()
    assert first["id"][:8] in kg("timeline", "Halvern").stdout
    rows = list(csv.reader(io.StringIO(kg("timeline", "Halvern", "--format", "csv").stdout)))
    assert first["name"] in rows[1]
    name, *lines = kg("timeline", "Halvern", "--format", "semeval").stdout.splitlines()
    assert name == "Halvern Marine"
    assert all(line.split("\t")[0].isdigit() for line in lines)


def test_lists_have_their_promised_keys(kg):
    assert {"name", "type", "aliases", "events"} <= json.loads(
        kg("entities", "halvern", "--format", "json").stdout
    )[0].keys()
    assert {"id", "title", "date", "source", "state", "error"} <= json.loads(
        kg("documents", "--format", "json").stdout
    )[0].keys()
    assert "Halvern Marine" in kg("entities").stdout


def test_why_and_order_quote_their_sources(kg, examples):
    events = [event for event in examples.timeline("Halvern").events if event.basis == "stated"]
    first, last = events[0], events[-1]
    assert " ".join(first.mentions[0].quote.split()) in kg("why", first.id[:8]).stdout
    assert "is before" in kg("order", first.id[:8], last.id[:8]).stdout


def test_conflicts_set_quote_beside_quote(graph, tmp_path):
    reports = {
        "2021-05-10": "Ardent Foods bought Bramble Mills on 3 May.",
        "2021-05-11": "Ardent Foods bought Bramble Mills on 5 May.",
    }
    graph.ingest(*write_articles(tmp_path, reports))
    shown = CliRunner().invoke(main, ["conflicts", "-c", graph.collection]).stdout
    assert all(part in shown for part in ("2021-05-03", "2021-05-05", *reports.values()))


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["timeline", "Halvurn"], 1), (["why", "zzz"], 1), (["timeline", "Halvern", "--to", "x"], 2)],
)
def test_a_mistake_gets_one_line(kg, arguments, status):
    result = kg(*arguments, status=status)
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)


def test_a_timeline_loads_no_model(examples):
    command = [sys.executable, "-X", "importtime", "-m", "kg", "timeline", "Halvern"]
    run = subprocess.run([*command, "-c", examples.collection], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert run.returncode == 0
    assert not imported & {"spacy", "onnxruntime", "torch", "celery", "networkx", "pandas.core"}


def commands(group, path=("kg",)):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name))


def test_every_command_is_documented():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [command for command in commands(main) if f"`{command}" not in manual] == []
