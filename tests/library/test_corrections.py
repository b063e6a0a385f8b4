import pytest
from graphs import snapshot, write_articles

from kg.errors import NotFoundError, UsageError

ARTICLES = {
    "2021-11-11-a": "Ardent Foods bought Bramble Mills on Wednesday.",
    "2021-11-12-b": "Ardent Foods bought Bramble Mills on 10 November. Ardent hired Ines Marlow.",
    "2022-02-02-c": "Calder Bakeries sued Ardent Foods on 1 February.",
}


@pytest.fixture
def case(graph, tmp_path):
    graph.ingest(*write_articles(tmp_path, ARTICLES))
    return graph


def rows(graph, word, entity="Ardent Foods"):
    return [e for e in graph.timeline(entity).events if any(m.text == word for m in e.mentions)]


def test_each_correction_shows_outlasts_relinking_and_can_be_undone(case, tmp_path):
    untouched = snapshot(case)
    (bought,), (sued,) = rows(case, "bought"), rows(case, "sued")
    fix = case.corrections
    checks = [
        (
            lambda: fix.set_event_date(sued.id, "January 2022"),
            lambda: (
                [(e.date, e.basis, e.corrected) for e in rows(case, "sued")]
                == [("2022-01", "user", True)]
            ),
        ),
        (lambda: fix.hide_event(sued.id[:8]), lambda: rows(case, "sued") == []),
        (lambda: fix.split_event(bought.id), lambda: len(rows(case, "bought")) == 2),
        (
            lambda: fix.merge_events(bought.id, sued.id),
            lambda: rows(case, "bought") == rows(case, "sued"),
        ),
        (
            lambda: fix.merge_entities("Bramble Mills", "Calder Bakeries"),
            lambda: rows(case, "sued", "Bramble Mills") and case.entities("Calder")[0].corrected,
        ),
        (
            lambda: fix.split_entity("Ardent Foods", "Ardent"),
            lambda: rows(case, "hired", "Ardent") and not rows(case, "hired"),
        ),
        (
            lambda: fix.rename_entity("Ardent Foods", "The Defendant"),
            lambda: case.timeline("the defendant").entity.name == "The Defendant",
        ),
        (
            lambda: fix.set_document_date(str(tmp_path / "2022-02-02-c.txt"), "2023-02-02"),
            lambda: rows(case, "sued")[0].date == "2023-02-01",
        ),
    ]
    for make, holds in checks:
        correction = make()
        assert holds(), correction
        case.ingest(tmp_path)
        case.link()
        assert holds(), correction
        assert fix.list() == [correction]
        fix.undo(correction.number)
        assert snapshot(case) == untouched, correction


def test_a_correction_follows_its_quote_and_is_reported_when_that_is_gone(case, tmp_path):
    case.corrections.set_event_date(rows(case, "sued")[0].id, "2022-01-31")
    name = "2022-02-02-c"
    case.ingest(*write_articles(tmp_path, {name: f"The court was full. {ARTICLES[name]}"}))
    assert rows(case, "sued")[0].date == "2022-01-31"
    case.ingest(*write_articles(tmp_path, {name: "Calder Bakeries thanked Ardent Foods."}))
    assert [correction.attached for correction in case.corrections.list()] == [False]


def test_a_correction_that_makes_no_sense_stores_nothing(case):
    (sued,) = rows(case, "sued")
    with pytest.raises(UsageError, match="two or more"):
        case.corrections.merge_events(sued.id, sued.id)
    with pytest.raises(UsageError, match="nothing to split"):
        case.corrections.split_event(sued.id)
    with pytest.raises(UsageError):
        case.corrections.set_event_date(sued.id, "soon")
    with pytest.raises(NotFoundError, match="no correction 9"):
        case.corrections.undo(9)
    assert case.corrections.list() == []


def test_splitting_off_a_merged_name_keeps_both_entities(case):
    names = {entity.name for entity in case.entities()}
    case.corrections.merge_entities("Bramble Mills", "Calder Bakeries")
    case.corrections.split_entity("Bramble Mills", "Calder Bakeries")
    assert {entity.name for entity in case.entities()} == names
