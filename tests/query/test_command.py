"""`kg query`, and the values in its rows."""

import json

import pytest
from click.testing import CliRunner
from query.story import HEADLINE, KORVANE, TESSALY

from kg.cli.main import main


@pytest.fixture
def kg_query(story):
    def run(*arguments, **options):
        return CliRunner().invoke(main, ["query", *arguments, "-c", story.collection], **options)

    return run


def rows_of(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_an_example_runs_by_name_in_each_format(kg_query):
    arguments = "together", "--param", f"entity={KORVANE}", "--param", f"other={TESSALY}"
    (row,) = rows_of(kg_query(*arguments, "--format", "json"))
    assert row["name"] in kg_query(*arguments).stdout.splitlines()[1]
    lines = kg_query(*arguments, "--format", "csv").stdout.splitlines()
    assert lines == [",".join(row), ",".join(row.values())]


def test_parameters_are_json_where_they_can_be(kg_query):
    values = ["a=5", "b=2020-03", "c=12e45678", 'd=["x"]', 'e="7"', "f=a=b"]
    cypher = "RETURN [$a, $b, $c, $d, $e, $f] AS values"
    result = kg_query("-", *(f"-p{value}" for value in values), "--format=json", input=cypher)
    assert rows_of(result) == [{"values": [5, "2020-03", "12e45678", ["x"], "7", "a=b"]}]


def test_values_are_plain_json_without_the_packed_annotations(kg_query):
    cypher = """MATCH (d:Document {collection: $collection, id: 'wire'})
        RETURN d, date('2020-03-01') AS day, duration('P2D') AS span, 0.0 / 0 AS nan"""
    (row,) = rows_of(kg_query(cypher, "--format=json"))
    assert (row["day"], row["span"], row["nan"]) == ("2020-03-01", "P2D", "nan")
    assert (row["d"]["title"], row["d"]["_labels"]) == (HEADLINE, ["Document"])
    assert "annotations" not in row["d"]


def test_text_cannot_drive_a_terminal_or_a_spreadsheet(kg_query):
    arguments = "RETURN $text AS text", "-p", "text==1+1\x1b[2J"
    assert "\x1b[2J" not in kg_query(*arguments, color=True).stdout
    assert kg_query(*arguments, "--format=csv").stdout == "text\n'=1+1\n"


def test_the_examples_are_listed(kg_query):
    listed = rows_of(kg_query("--list", "--format=json"))
    assert len(listed) >= 12
    assert all(example["description"] for example in listed)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["RETURN 1,\n  nothing"], 1, "(line 2, column 3)"),
        (["RETURN $year"], 1, "needs a value for year"),
        (["RETURN 1 / 0"], 1, "by zero"),
        (["RETURN $n", "-p", f"n={10**30}"], 1, "no Cypher value"),
        (["RETURN 1", "-p", "year"], 2, "KEY=VALUE"),
        ([], 2, "--list"),
    ],
)
def test_a_mistake_gets_one_line(kg_query, arguments, code, message):
    result = kg_query(*arguments)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in line
