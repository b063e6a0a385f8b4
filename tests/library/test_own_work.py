"""The user's own facts and words, and her review of the rows."""

import json

import pytest
from click.testing import CliRunner
from graphs import snapshot, write_articles

from kg.cli.main import main
from kg.errors import InputError, NotFoundError, UsageError

SALE = "Oriel Foods sold the dairy on 4 May 2015. The price, it’s thought, was low. Nobody knew."


@pytest.fixture
def sale(graph, tmp_path):
    (path,) = write_articles(tmp_path, {"2015-06-01-sale": SALE})
    graph.ingest(path)
    return path


def kg(graph, *arguments):
    result = CliRunner().invoke(main, [*map(str, arguments), "-c", graph.collection])
    assert result.exit_code == 0, result.output
    return result.stdout


def sold(graph, **filters):
    (row,) = graph.timeline(word="sold", **filters).events
    return row


def test_an_added_fact_has_its_date_and_parties_and_is_undone_without_a_trace(graph, sale):
    before = snapshot(graph)
    parties = ["--entity", "oriel foods", "--entity", "Edda Thorne"]
    kg(graph, "correct", "add-event", "=Thorne objected", "--date", "3 May 2015", *parties)
    (row,) = graph.timeline("Edda Thorne").events
    assert (row.name, row.date, row.basis) == ("=Thorne objected", "2015-05-03", "user")
    assert (row.entities, row.marks) == (("Edda Thorne", "Oriel Foods"), ("added by user",))
    assert graph.timeline("Oriel Foods").events[0].id == row.id
    assert (len(graph.documents()), graph.jobs.status().counts["done"]) == (1, 1)
    assert not graph.search("objected")
    with pytest.raises(UsageError, match="correction 1 has added the very same"):
        graph.corrections.add_event("=Thorne objected", "2015-05-03", parties[1::2])
    graph.corrections.undo(1)
    assert snapshot(graph) == before


def test_a_passage_bears_out_a_fact_or_is_a_further_quote(graph, sale):
    before = snapshot(graph)
    graph.corrections.add_event("The price was low", document=sale, quote="price, it's THOUGHT")
    graph.corrections.add_quote(sold(graph).id, sale, "Nobody knew.")
    added = next(row for row in graph.timeline(document=sale).events if row.added)
    (quote,) = added.mentions
    assert (added.name, quote.quote) == ("The price was low", "price, it’s thought")
    assert (quote.source, added.sources) == (str(sale), 1)
    assert [mention.quote for mention in sold(graph).mentions][1:] == ["Nobody knew."]
    with pytest.raises(NotFoundError, match="does not have the words"):
        graph.corrections.add_quote(added.id, sale, "Everybody knew")
    for number in (2, 1):
        graph.corrections.undo(number)
    assert snapshot(graph) == before


def test_a_fact_outlasts_the_document_of_its_quote(graph, sale):
    graph.corrections.add_event("It went cheaply", document=sale, quote="was low")
    graph.remove(sale)
    assert [row.name for row in graph.timeline().events] == ["It went cheaply"]
    assert "was low" not in str(snapshot(graph))


def test_an_edit_shows_and_keeps_the_original(graph, sale):
    before, row = snapshot(graph), sold(graph)
    changes = ["--name", "The dairy went", "--factuality", "possible", "--note", "Ask Edda"]
    changes += ["--add-entity", "Edda Thorne", "--remove-entity", "Oriel Foods"]
    kg(graph, "correct", "edit-event", row.id[:8], *changes)
    (edited,) = graph.timeline("Edda Thorne", factuality="possible", reported_by="2016").events
    assert (edited.name, edited.note, edited.entities) == (
        "The dairy went",
        "Ask Edda",
        ("Edda Thorne",),
    )
    assert (edited.original, edited.marks) == (
        f"{row.name} (happened)",
        ("possible", "edited by user"),
    )
    assert row.name in kg(graph, "why", row.id)
    with pytest.raises(UsageError, match="say what to change"):
        graph.corrections.edit_event(row.id)
    graph.corrections.undo(1)
    assert snapshot(graph) == before


def test_her_work_survives_new_documents_a_new_reading_and_a_backup(graph, new_graph, sale):
    edit, row = graph.corrections, sold(graph)
    edit.edit_event(row.id, name="The dairy went", note="Ask Edda")
    edit.tag_event(row.id, "Key")
    edit.accept_events(row.id)
    edit.label_document(sale, "Exhibit 4")
    edit.add_event("The price was low", "2015", ["Oriel Foods"], document=sale, quote="was low")
    graph.ingest(
        *write_articles(sale.parent, {"2016-02-01": "Oriel Foods hired a chemist in 2016."})
    )
    graph.jobs.reannotate(sale)
    graph.backup(sale.parent / "case.kg")
    restored = new_graph()
    restored.restore(sale.parent / "case.kg")

    for each in (graph, restored):
        assert [row.added for row in each.timeline(review="accepted").events] == [True, False]
        assert "hired" in each.timeline("Oriel Foods", review="unreviewed").events[0].name
        assert all(correction.attached for correction in each.corrections.list())
        assert each.jobs.status().outdated == 0
        page = each.timeline(tag="key", review="accepted").export("markdown").decode()
        for words in ("The dairy went", "Note: Ask Edda", "Tags: Key", "Exhibit 4", "tagged key"):
            assert words in page
    assert sold(graph).marks == ("edited by user",)


def test_a_chronology_is_imported_as_it_was_typed(graph, sale):
    file = sale.with_name("mine.csv")
    file.write_text(
        "Dairy chronology;;;\n\nDATE;What happened;People;Source\n"
        '27/04/2015;Talks began;"Oriel Foods, Marrick Haulage, Inc.";Diary\n;;;\n'
        "03/05/2015;Terms were agreed;Edda Thorne and Oriel Foods;\n"
        "3-9 June 2015;Stock was counted;;\n;Somebody called;;\n"
    )
    kg(graph, "import-events", file)
    rows = [row for row in graph.timeline().events if row.added]
    assert [(row.when, row.entities) for row in rows] == [
        ("2015-04-27", ("Marrick Haulage, Inc.", "Oriel Foods")),
        ("2015-05-03", ("Edda Thorne", "Oriel Foods")),
        ("2015-06-03 to 2015-06-09", ()),
        ("undated", ()),
    ]
    assert (rows[0].note, rows[0].mentions[0].label) == ("Source: Diary", "row 4")


def test_what_is_unclear_in_an_import_is_named_by_its_row(graph, tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text("Date,Fact\n2015,Fine\n03/04/2015,Unclear\nbefore May 2015,Vague\n2016,\n")
    with pytest.raises(
        InputError, match=r"row 3: .*day first.*row 4: .*row 5: has no fact.*Nothing"
    ):
        graph.corrections.import_events(file)
    assert not graph.corrections.list()


def test_our_own_workbook_comes_back_in(graph, new_graph, sale):
    row, other = sold(graph), new_graph()
    graph.timeline(word="sold").save(sale.with_suffix(".xlsx"))
    other.corrections.import_events(sale.with_suffix(".xlsx"))
    (back,) = other.timeline("Oriel Foods").events
    assert (back.name, back.date) == (row.name, row.date)


def test_search_finds_words_and_phrases_and_takes_no_syntax(graph, sale):
    (hit,) = json.loads(kg(graph, "search", "sell dairies", "--format", "json"))
    assert (hit["source"], hit["page"], hit["quote"]) == (str(sale), None, SALE[:41])
    assert [hit.quote for hit in graph.search('"was low"')] == [SALE[42:75]]
    assert not graph.search('"low was"')
    assert len(graph.search('dairy)* /[ \\"')) == 1
    assert not graph.search("dairy OR price")
