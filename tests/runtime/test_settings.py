import json

import pytest
from click.testing import CliRunner

from kg.cli.main import main
from kg.errors import UsageError
from kg.runtime import Neo4jAddress, local_services, neo4j_address, redis_url
from kg.runtime.browser_style import style_command
from kg.runtime.neo4j_settings import heap_megabytes


def test_outside_servers_start_nothing(home, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", "neo4j+s://graph.example")
    monkeypatch.setenv("NEO4J_USERNAME", "desk")
    monkeypatch.setenv("NEO4J_PASSWORD", "open sesame")
    monkeypatch.setenv("NEO4J_DATABASE", "cases")
    monkeypatch.setenv("REDIS_URL", "redis://queue.example/2")

    assert neo4j_address() == Neo4jAddress(
        "neo4j+s://graph.example", "desk", "open sesame", "cases"
    )
    assert "sesame" not in repr(neo4j_address())
    assert redis_url() == "redis://queue.example/2"
    assert "NEO4J_URI is set" in CliRunner().invoke(main, ["up"]).output
    assert not home.exists()


def test_status_and_down_start_nothing(home):
    assert [(s.name, s.running) for s in local_services()] == [
        ("neo4j", False),
        ("redis", False),
        ("worker", False),
    ]
    assert "Nothing was running" in CliRunner().invoke(main, ["down"]).output
    assert not home.exists()


def test_the_runtime_imports_nothing_heavy(python):
    modules, _ = python("-c", "import sys, kg.runtime; print(*sys.modules)").communicate()
    assert "kg.runtime" in modules.split()
    assert not {"rattler", "rich", "neo4j", "redis", "spacy", "asyncio"} & set(modules.split())


@pytest.mark.parametrize(("value", "megabytes"), [("4g", 4096), ("512MB", 512)])
def test_the_heap_can_be_chosen(value, megabytes, monkeypatch):
    monkeypatch.setenv("KG_NEO4J_HEAP", value)
    assert heap_megabytes() == megabytes


@pytest.mark.parametrize("value", ["lots", "4", "8m", "-1g"])
def test_a_senseless_heap_is_refused(value, monkeypatch):
    monkeypatch.setenv("KG_NEO4J_HEAP", value)
    with pytest.raises(UsageError, match="KG_NEO4J_HEAP"):
        heap_megabytes()


def test_a_style_sheet_becomes_one_browser_command(tmp_path):
    sheet = tmp_path / "style.grass"
    sheet.write_text("/* a: b */ node { diameter: 50px }\nnode.Event {\n caption: '{name}';\n}\n")
    verb, style = style_command(sheet).split(" ", 1)
    assert verb == "style"
    assert json.loads(style) == {"node": {"diameter": "50px"}, "node.Event": {"caption": "{name}"}}
