"""Reviewing and finishing a chronology in headless Chromium, on a story of its own."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from query.story import ILSE, KORVANE, PAVO, TESSALY, stored_story


@pytest.fixture(scope="module")
def case(servers):
    with stored_story() as graph:
        yield graph


@pytest.fixture
def visit(page, case):
    yield lambda view: page.goto(f"{view}{'&' if '?' in view else '?'}c={case.collection}")
    for correction in reversed(case.corrections.list()):
        case.corrections.undo(correction.number)


def test_typing_in_a_filter_outlasts_the_results_and_back_restores_it(page, visit):
    visit(f"/timeline?entity={KORVANE}")
    page.get_by_label("From").fill("2021")
    page.keyboard.press("Tab")
    page.keyboard.type("2021-12-")
    expect(page.locator(".row")).to_have_count(2)
    page.keyboard.type("31\n")
    expect(page).to_have_url(re.compile("from=2021&to=2021-12-31"))
    expect(page.locator(".row")).to_have_count(1)
    page.go_back()
    page.go_back()
    expect(page.locator(".row")).to_have_count(6)
    expect(page.get_by_label("From")).to_have_value("")


def test_a_reload_keeps_the_open_row_in_view(page, visit):
    page.set_viewport_size({"width": 1200, "height": 400})
    visit(f"/timeline?entity={KORVANE}")
    page.locator("a.event", has_text="sued").click()
    page.reload()
    expect(page.locator("a.event", has_text="sued")).to_be_in_viewport()


def test_a_double_click_splits_once_and_the_panel_keeps_to_what_was_reported(page, visit, case):
    visit(f"/timeline?entity={KORVANE}&reported_by=2020-03")
    page.locator("a.event", has_text="bought").click()
    expect(page.locator("#panel")).to_contain_text("2 reports")
    page.get_by_role("button", name="Split off").last.dblclick()
    expect(page.locator("a.event", has_text="bought")).to_have_count(2)
    assert len(case.corrections.list()) == 1


def test_rows_are_reviewed_by_keyboard_and_the_accepted_exported(page, visit):
    visit("/timeline")
    expect(page.get_by_text("7 left to review")).to_be_visible()
    for keys, left in (("ja", 6), ("d", 5), ("xjxa", 3)):
        page.keyboard.type(keys)
        expect(page.get_by_text(f"{left} left to review")).to_be_visible()
    page.get_by_role("button", name="accepted").click()
    expect(page.locator(".row")).to_have_count(3)
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.path().read_text().count("only accepted rows") == 3


def test_a_passage_becomes_a_fact_that_is_edited_and_tagged(page, visit):
    visit("/search?text=sued")
    expect(page.locator(".hits mark")).to_have_text(["sued"])
    page.locator(".hits blockquote").click()
    page.locator("article .target").select_text()
    page.get_by_role("button", name="Make it a fact").click()
    page.get_by_label("What happened").fill("<b>A writ</b> was served")
    page.get_by_label("A day, a month or a year").fill("June 2018")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    visit(f"/timeline?entity={KORVANE}")
    page.locator("a.event", has_text="<b>A writ</b>").click()
    panel = page.get_by_role("complementary")
    expect(panel.locator("blockquote").first).to_contain_text("sued")
    panel.get_by_text("Correct", exact=True).click()
    panel.get_by_role("button", name="Edit").click()
    page.get_by_label("Note").fill("Find the writ")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".row .note")).to_have_text("Find the writ")
    panel.get_by_role("button", name="Tag").click()
    page.keyboard.type("service\n")
    panel.get_by_role("link", name="service").click()
    expect(page.locator(".row time")).to_have_text(["Jun 2018"])


def test_renaming_to_anothers_name_offers_to_merge(page, visit, case):
    visit(f"/timeline?entity={ILSE}")
    page.get_by_text("Correct", exact=True).click()
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Name", exact=True).fill(PAVO)
    page.keyboard.press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Merge").click()
    expect(page.locator(".row")).to_have_count(2)
    assert [correction.kind for correction in case.corrections.list()] == ["merge-entities"]


def test_entities_side_by_side_are_one_export(page, visit):
    visit(f"/timeline?entity={ILSE}&entity={TESSALY}")
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Markdown").click()
    assert download.value.path().read_text().count("\n## ") == 3


def test_axe_finds_nothing_in_any_view(page, visit, case):
    event = case.timeline(KORVANE).events[1].id
    views = ["/", f"/timeline?entity={KORVANE}&event={event}", "/timeline", "/search?text=sued"]
    views += ["/graph", "/documents", "/document?id=wire", "/review", "/cypher"]
    faults = []
    for view in views:
        visit(view)
        expect(page.locator("main[aria-busy=false]")).to_be_attached()
        expect(page.locator(".loading")).to_have_count(0)
        page.wait_for_function("!document.getAnimations().length")
        faults += (
            (view, fault["id"], fault["nodes"][0]["html"][:120])
            for fault in Axe().run(page).response["violations"]
        )
    assert faults == []
