import json

from graphs import sketch
from processes import run_kg, write_news

from kg.evaluation.benchmark.variation import vary
from kg.evaluation.benchmark.workers import worker_seconds
from kg.model import Annotations, Document, EntityMention, Interval
from kg.runtime.services import WORKER


def test_the_benchmark_reports_and_leaves_nothing_behind(graph, tmp_path):
    before = {collection.name for collection in graph.collections()}
    result = run_kg(
        "benchmark", write_news(tmp_path, 5), "--limit", 4, "--copies", 2, "--format", "json"
    )
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert (report["collection"]["documents"], report["ingestion"]["failed"]) == (4, 0)
    assert report["collection"]["queries"]["label_scans"] == 0
    assert report["copies"]["collection"]["documents"] == 8
    left = {collection.name for collection in graph.collections()} - before
    assert not any(name.startswith("benchmark") for name in left)


def test_the_timed_workers_ingest_everything(graph, tmp_path):
    WORKER.stop()  # An earlier test may have left it.
    assert worker_seconds(graph, sorted(write_news(tmp_path, 4).iterdir()), 2) > 0
    assert graph.jobs.status().counts["done"] == 4


def test_a_copy_has_other_names_at_the_same_offsets():
    text = "Halvern left Oslo."
    entities = (
        EntityMention("a", 0, 7, "Halvern", "name", "ORGANIZATION", "halvern", 0),
        EntityMention("b", 13, 17, "Oslo", "name", "PLACE", "oslo", 1),
    )
    document, annotations = vary(Document("one", text), Annotations(entities=entities), 1)
    assert document.text == "Ibmwfso left Oslo."
    assert all(document.text[e.start : e.end] == e.text for e in annotations.entities)


def test_a_copy_has_other_years():
    original = sketch("one", "docked 2020-02-29", date="2020-03-01")
    document, annotations = vary(original, original.given, 2)
    (time,) = annotations.times
    assert (document.date, time.value) == ("2028-03-01", "2028-02-29")
    assert time.bounds == Interval.of(time.value)
