"""The whole job in headless Chromium, on the real annotator and a real worker."""

import re
from pathlib import Path

from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "examples"

DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_from_an_upload_to_an_export(page, graph):
    page.goto(f"/?c={graph.collection}")
    expect(page.get_by_text("This collection is empty")).to_be_visible()
    articles = [EXAMPLES / "10-takeover.txt", EXAMPLES / "11-results.txt"]
    page.locator("input[type=file]").set_input_files(articles)
    expect(page.get_by_role("link", name="Ferry maker returns to profit")).to_be_visible()
    page.evaluate(
        DROP, [["note.txt", "Halvern Marine hired a lawyer yesterday."], ["x.pdf", "%PDF-"]]
    )
    expect(page.locator("tbody tr")).to_have_count(4)
    expect(page.locator(".state-queued, .state-running")).to_have_count(0)

    # What failed and what has no date are listed with their remedies.
    page.get_by_role("link", name="Failed").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.locator("tbody .problem")).to_contain_text(";")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_text("None here")).to_be_visible()
    page.get_by_role("link", name="Undated").click()
    page.get_by_role("button", name="Set date").click()
    page.get_by_label("A day, a month or a year").fill("2023-03-02")
    page.keyboard.press("Enter")
    expect(page.get_by_text("None here")).to_be_visible()

    # The timeline, a quote, and its document.
    page.get_by_label("Find a name").fill("halvern")
    page.get_by_role("option", name=re.compile("^Halvern Marine")).first.click()
    expect(page.locator(".row", has_text="hired").first).to_contain_text("1 Mar 2023")
    page.locator("a.event", has_text="Castermoor Shipyards").first.click()
    panel = page.get_by_role("complementary")
    panel.locator("blockquote", has_text="Castermoor Shipyards").first.click()
    expect(page.locator("article .target")).to_be_visible()
    expect(page.locator("article .span-time").first).to_be_visible()

    # The graph around the event.
    panel.get_by_role("link", name="Show in graph").click()
    expect(page.locator(".node[data-label=Entity]", has_text="Halvern Marine")).to_be_visible()
    page.go_back()

    # A correction, which the export then holds.
    panel.get_by_text("Correct", exact=True).click()
    panel.get_by_role("button", name="Set the date").click()
    page.get_by_label("A day, a month or a year").fill("2022-09-30")
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("The user set the date to 2022-09-30")
    panel.get_by_role("link", name="Halvern Marine", exact=True).click()
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.suggested_filename == "halvern-marine-timeline.csv"
    assert "2022-09-30" in download.value.path().read_text(encoding="utf-8")
