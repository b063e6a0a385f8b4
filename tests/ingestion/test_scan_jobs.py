"""OCR is part of a scan's job."""

import pytest
from PIL import Image
from printed import LETTER, block, drawn, image_bytes, picture, scanned

from kg.ingestion import scans


@pytest.fixture(scope="module")
def page():
    return scanned(block(*LETTER))


def test_scans_are_read_once_with_progress(graph, tmp_path, page, monkeypatch):
    (tmp_path / "a.png").write_bytes(small := image_bytes(page, "PNG"))
    (tmp_path / "b.pdf").write_bytes(large := drawn([picture(page)]) + b"\n" * len(small))
    Image.new("L", (99, 99), "white").save(tmp_path / "c.png")
    monkeypatch.setattr(scans, "CARRIED_BYTES", len(large) - 1)

    def ingest(*paths):
        steps = []
        records = graph.ingest(*paths, progress=lambda *step: steps.append(step))
        return records, [step[1:] for step in steps if step[0] == "recognising pages"]

    records, steps = ingest(tmp_path)
    assert sorted(record.state for record in records) == ["done", "duplicate", "failed"]
    assert (records[0].date, max(steps)) == ("2019-07-24", (3, 3))
    assert "no text that OCR can read" in records[2].error
    events = graph.timeline("Brindlemoor Ferries").events
    assert any(event.date == "2019-07-23" and event.mentions[0].scanned for event in events)
    assert ingest(tmp_path / "a.png", tmp_path / "b.pdf") == (records[:2], [])
