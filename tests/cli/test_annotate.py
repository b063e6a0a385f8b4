import json

from click.testing import CliRunner

from kg.cli.main import main

STORY = "Harlow & Vane <Ltd> bought the quarry on 03/04/2020.\r\nIt closed the pit yesterday.\r\n"


def annotate(*arguments, **settings):
    return CliRunner().invoke(main, ["annotate", *map(str, arguments)], **settings)


def test_a_bad_file_gets_one_line_and_the_others_go_on(tmp_path):
    (tmp_path / "a.txt").write_text("")
    (tmp_path / "b.txt").write_text(STORY)
    result = annotate(tmp_path, tmp_path / "missing.txt", "--date", "2020-06-02", "--day-first")
    assert result.exit_code == 1
    assert len(result.stderr.splitlines()) == 2
    assert "a.txt" in result.stderr and "missing.txt" in result.stderr
    document = json.loads(result.stdout)
    assert [time["value"] for time in document["times"]] == ["2020-04-03", "2020-06-01"]
    assert {"bought", "closed"} <= {event["text"] for event in document["events"]}
    for mention in document["times"] + document["events"] + document["entities"]:
        assert document["text"][mention["start"] : mention["end"]] == mention["text"]


def test_an_undated_document_gets_a_warning():
    result = annotate("-", input=STORY)
    assert result.exit_code == 0
    assert "yesterday" in result.stderr and "--date" in result.stderr
    assert [time["doubt"] for time in json.loads(result.stdout)["times"]] == [
        "ambiguous",
        "unresolved",
    ]


def test_timeml_gives_the_same_annotations_again_and_overwrites_no_input(tmp_path):
    (tmp_path / "story.txt").write_bytes(STORY.encode())
    dated = (tmp_path / "story.txt", "--date", "2020-06-02")
    assert annotate(*dated, "--format", "timeml", "--output", tmp_path).stdout == ""
    annotate(tmp_path / "story.tml", "--output", tmp_path, "--format", "timeml")
    assert (tmp_path / "story-2.tml").read_bytes() == (tmp_path / "story.tml").read_bytes()
    first, again = (
        json.loads(annotate(*each).stdout) for each in (dated, [tmp_path / "story.tml"])
    )
    for key in ("id", "date", "text", "times", "events", "entities"):
        assert again[key] == first[key]


def test_a_date_that_is_none_is_wrong_usage():
    result = annotate("-", "--date", "2020-02-31", input=STORY)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
