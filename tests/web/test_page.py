"""Each view in headless Chromium."""

import re

import pytest
from playwright.sync_api import expect
from query.story import ILSE, KORVANE, MARKUP, PAVO, TESSALY

TIMELINE = f"/timeline?entity={KORVANE}"
VIEWS = ["/", TIMELINE, "/graph", "/documents", "/document?id=wire", "/review", "/cypher"]


def settle(page):
    expect(page.locator("main[aria-busy=false]")).to_be_attached()
    expect(page.locator(".loading")).to_have_count(0)


def test_the_keyboard_alone_reaches_an_event_and_its_document(page):
    page.goto("/")
    expect(page.locator(".entities b").first).to_have_text(KORVANE)
    page.keyboard.press("/")
    page.keyboard.type("rail")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(TESSALY)
    for key in ("j", "j", "k", "Enter"):
        page.keyboard.press(key)
    panel = page.get_by_role("complementary")
    expect(panel).to_contain_text("3 reports from 2 independent sources")
    expect(panel).to_contain_text("Why these are one event")
    expect(panel.locator("mark").first).to_have_text("bought")
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    page.keyboard.press("Enter")
    panel.get_by_title("Read it in its document").first.press("Enter")
    expect(page.locator("article .target")).to_have_text("bought")
    expect(panel.get_by_role("button", name="Accept")).to_be_visible()


def test_a_sentence_with_two_mentions_is_one_report(page):
    def doubled(route):
        answer = route.fetch().json()
        first = answer["event"]["mentions"][0]
        start = first["quote_start"]
        answer["event"]["mentions"].append(first | {"id": "x", "start": start, "end": start + 3})
        route.fulfill(json=answer)

    page.route("**/events/*", doubled)
    page.goto(TIMELINE)
    page.locator("a.event", has_text="bought").click()
    expect(page.locator("#panel")).to_contain_text("3 reports")
    expect(page.locator("#panel blockquote").first.locator("mark")).to_have_count(2)


def test_rows_show_precision_marks_and_disagreement(page):
    page.goto(TIMELINE)
    dates = ["2019", "1 Mar 2020", "Apr 2020", "3 Feb 2021", "2022", "Undated"]
    expect(page.locator(".row time")).to_have_text(dates)
    expect(page.locator(".row .mark")).to_have_text(["denied", "disputed", "planned"])
    expect(page.locator(".range .vague")).to_have_count(4)
    page.locator("a.event", has_text="closed").click()
    page.reload()
    expect(page.locator("#panel .versions > li")).to_have_count(2)


def test_brushing_and_filters_narrow_the_timeline(page):
    page.goto(TIMELINE)
    box = page.locator(".chart svg").bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.26, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.49, box["y"] + 20)
    page.mouse.up()
    expect(page).to_have_url(re.compile("from=2020&to=2020$"))
    expect(page.locator(".row")).to_have_count(2)
    page.get_by_role("button", name="denied").click()
    expect(page.locator(".row")).to_have_count(1)
    page.get_by_label("Word in a quote").fill("zebra")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No event passes these filters")).to_be_visible()
    page.get_by_role("link", name="Clear the filters").click()
    expect(page.locator(".row")).to_have_count(6)


def test_entities_side_by_side_share_the_row_of_a_shared_event(page):
    page.goto(TIMELINE)
    page.get_by_label("Compare with").fill(TESSALY)
    page.keyboard.press("Enter")
    expect(page.locator(".row")).to_have_count(7)
    expect(page.locator(".row:has(.lane-0):has(.lane-1) time")).to_have_text(["1 Mar 2020"])


def test_five_thousand_events_come_a_page_at_a_time(page, site, story):
    url = f"/api/v1/collections/{story.collection}/timeline"
    real = site.get(url, params={"entity": ILSE}).json()

    def lengthened(route):
        if "review=" in route.request.url:
            return route.fallback()
        offset = int(re.search(r"offset=(\d+)", route.request.url)[1])
        items = [real["items"][0] | {"id": f"{offset + n}"} for n in range(500)]
        following = offset + 500 if offset < 4500 else None
        return route.fulfill(json=real | {"items": items, "total": 5000, "next_offset": following})

    page.route(f"**{url}?*", lengthened)
    page.goto(f"/timeline?entity={ILSE}")
    for rows in range(500, 5001, 500):
        page.wait_for_selector(f'[data-event="{rows - 1}"]', state="attached")
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
    laid_out = """[...document.querySelectorAll("a.event")]
        .filter((row) => row.checkVisibility({ contentVisibilityAuto: true })).length"""
    assert page.locator(".row").count() == 5000
    assert page.evaluate(laid_out) < 250


def test_markup_in_a_document_is_text(page):
    page.goto("/documents")
    page.get_by_role("link", name=MARKUP).click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("article")).to_contain_text(MARKUP)
    page.locator("article a", has_text="hired").click()
    expect(page.locator("#panel cite").first).to_have_text(MARKUP)
    expect(page.locator("main img, #panel img")).to_have_count(0)


def test_the_graph_expands_to_mentions_and_their_links(page):
    page.goto(f"/graph?entity={PAVO}")
    expect(page.locator(".node")).to_have_count(4)
    page.locator(".node[data-label=Entity]", has_text=TESSALY).click()
    page.locator(".node[data-label=Event]", has_text="bought").press("Enter")
    expect(page.locator(".edge[data-type=TLINK]")).to_have_count(3)
    expect(page.locator(".edge[data-type=COREFERS_WITH]").first).to_be_attached()


def test_two_events_are_compared_merged_and_parted_again(page):
    page.goto(TIMELINE)
    page.locator("a.event", has_text="joined").click()
    page.get_by_role("button", name="Pin to compare").click()
    page.locator("a.event", has_text="bought").click()
    expect(page.locator(".comparison")).to_contain_text("This event came after")
    page.get_by_role("button", name="Merge: they are one event").click()
    expect(page.locator(".row")).to_have_count(5)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".row")).to_have_count(6)


def test_the_console_shows_rows_as_a_table_or_a_graph(page):
    page.goto("/cypher?example=path_between")
    page.get_by_label("$entity").fill(ILSE)
    page.get_by_label("$other").fill(PAVO)
    page.get_by_role("button", name="Run").click()
    expect(page.locator(".node")).to_have_count(7)
    page.get_by_role("button", name="Table").click()
    expect(page.locator("tbody tr")).to_contain_text(f"{ILSE} joined")


def test_every_view_fits_a_narrow_window(page):
    page.set_viewport_size({"width": 340, "height": 700})
    for view in VIEWS:
        page.goto(view)
        settle(page)
        assert page.locator("h1").is_visible(), view
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, view


@pytest.mark.parametrize("view", ["/timeline", "/graph", "/documents", "/review"])
def test_an_empty_collection_says_so(page, view):
    page.goto(f"{view}?c=never-used")
    expect(page.locator(".state:not(.loading, .failed) h2")).to_be_visible()


def test_a_view_shows_that_it_loads_then_a_failure_and_recovers(tab):
    held = []
    tab.route("**/activity?*", lambda route: held.append(route))
    with tab.expect_request("**/activity?*"):
        tab.goto(TIMELINE)
    expect(tab.get_by_text("Loading…")).to_be_visible()
    held[0].abort()
    expect(tab.get_by_role("alert")).to_contain_text("does not answer")
    tab.unroute("**/activity?*")
    tab.get_by_role("button", name="Try again").click()
    expect(tab.locator(".row")).to_have_count(6)


def test_a_token_is_asked_for_once(tab, locked_site):
    tab.goto(str(locked_site.base_url))
    tab.get_by_label("Token").fill("open sesame")
    tab.keyboard.press("Enter")
    expect(tab.locator(".entities b").first).to_have_text(KORVANE)
    assert "token" not in tab.url


def test_entities_are_merged_and_renamed_from_their_timeline(page):
    def correct(choice):
        page.get_by_text("Correct", exact=True).click()
        page.get_by_role("button", name=choice).click()

    page.goto(f"/timeline?entity={ILSE}")
    correct("Merge with another name")
    page.get_by_label("The same person").fill("lind")
    page.get_by_role("option", name=PAVO).click()
    page.keyboard.press("Enter")
    expect(page.locator(".row")).to_have_count(2)
    correct("Rename")
    page.get_by_label("Name", exact=True).fill("The Founder")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("The Founder")

    page.goto("/review?show=corrections")
    for left in (1, 0):
        page.locator("tbody").get_by_role("button", name="Undo").last.click()
        expect(page.locator("tbody tr")).to_have_count(left)
