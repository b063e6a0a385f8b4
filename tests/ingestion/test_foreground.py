import os
import signal
import subprocess
import sys
from dataclasses import replace

from click.testing import CliRunner
from graphs import sketch, snapshot
from processes import KG, crash_thrice, jobs_of, start, until, write_long_report, write_news

from kg.cli.main import main

UNGUARDED_SCRIPT = """
import sys
from kg import KnowledgeGraph

with KnowledgeGraph(sys.argv[1]) as graph:
    graph.ingest(*sys.argv[2:])
"""


def kg(graph, *arguments):
    return CliRunner().invoke(main, [*map(str, arguments), "-c", graph.collection])


def test_bad_files_get_a_line_each_and_the_others_are_ingested(graph, tmp_path):
    write_news(tmp_path, 1)
    (tmp_path / "empty.txt").write_text("")
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)) * 4)
    (tmp_path / "broken.tml").write_text("<TimeML><TEXT>Halvern")

    result = kg(graph, "ingest", tmp_path, tmp_path / "missing.txt")
    assert result.exit_code == 1
    for name in ("empty.txt", "binary.txt", "broken.tml", "missing.txt"):
        assert sum(name in line for line in result.stderr.splitlines()) == 1
    assert "1 done" in result.stderr
    assert graph.jobs.status().counts["failed"] == 3  # A wrong path leaves no record.

    (tmp_path / "empty.txt").write_text("Tessel Air grounded two jets on 3 May 2020.")
    assert kg(graph, "retry", tmp_path / "empty.txt").exit_code == 0
    assert [record.state for record in graph.jobs.retry()] == ["failed", "failed"]


def test_an_empty_folder_says_so(graph, tmp_path):
    result = kg(graph, "ingest", tmp_path)
    assert (result.exit_code, "no files" in result.stderr) == (1, True)
    assert graph.documents() == []


def test_columns_can_be_named(graph, tmp_path):
    table = tmp_path / "log.csv"
    table.write_text("ref,seen,remark\nA7,03/04/2020,Halvern Marine sold a ferry.\n")
    columns = ["--id-column", "ref", "--date-column", "seen", "--text-column", "remark"]
    assert kg(graph, "ingest", table, "--day-first", *columns).exit_code == 0
    (record,) = graph.documents()
    assert (record.id.endswith("A7"), record.date) == (True, "2020-04-03")


def test_an_exception_fails_only_its_document_and_a_retry_spares_its_neighbours(graph, tmp_path):
    table = tmp_path / "rows.csv"
    table.touch()
    good = replace(sketch("good", "Halvern sailed"), source=f"{table}#1")
    bad = replace(sketch("bad", "Halvern docked"), source=f"{table}#2")
    # No file can say this, but a program that builds its own documents can.
    bad = replace(bad, date="2020-13-45")
    stages = set()
    records = graph.jobs.submit([bad, good], progress=lambda stage, *_: stages.add(stage))
    assert {record.id: record.state for record in records} == {"bad": "failed", "good": "done"}
    assert "ValueError" in records[0].error
    assert stages == {"reading", "annotating", "linking"}

    assert [(record.id, record.state) for record in graph.jobs.retry()] == [("bad", "failed")]
    assert [record.id for record in graph.documents(state="done")] == ["good"]


def test_interrupted_then_crashing_it_ends_as_an_undisturbed_run(new_graph, tmp_path):
    graph, undisturbed = new_graph(), new_graph()
    news, report = write_news(tmp_path / "news", 4), write_long_report(tmp_path)
    undisturbed.ingest(news)

    command = [*KG, "ingest", report, news, "-c", graph.collection]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job would inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as interrupted:
        until(lambda: str(report) in [job["id"] for job in jobs_of(graph, "running")])
        assert not graph.jobs.status().stalled
        os.kill(interrupted.pid, signal.SIGINT)
        said = interrupted.stderr.read()
    assert (interrupted.returncode, "Traceback" in said) == (130, False)
    assert not any(job["attempts"] for job in jobs_of(graph))

    script = tmp_path / "script.py"
    script.write_text(UNGUARDED_SCRIPT)
    with start([sys.executable, script, graph.collection, report, news]) as resumed:
        until(lambda: any(worker.foreground for worker in graph.jobs.status().workers))
        crash_thrice(graph, report)
    assert resumed.returncode == 0
    (failed,) = graph.documents(state="failed")
    assert (failed.id, "quarantined" in failed.error) == (str(report), True)
    graph.remove(report)
    assert snapshot(graph) == snapshot(undisturbed)
