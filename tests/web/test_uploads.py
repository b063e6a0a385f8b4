"""Uploads under a name that is in use, and documents that are out of date."""

from playwright.sync_api import expect
from upgrade.meaning import FROZEN

from kg.runtime.services import WORKER

FIRST, SECOND = "Ardent Foods closed a mill.", "Calder Bakeries hired a baker."


def choose(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def texts(graph):
    graph.jobs.wait()
    return sorted(graph.texts())


def test_the_api_replaces_unless_it_is_told_otherwise(site, graph):
    def upload(*rows, **choice):
        table = "".join(f"{row}\n" for row in ("id,text", *rows))
        url = f"/api/v1/collections/{graph.collection}/uploads"
        answer = site.post(url, params={"name": "notes.csv", **choice}, content=table)
        assert answer.status_code == 202
        return [record["id"] for record in answer.json()]

    upload("a,An early draft.", "b,A line to drop.")
    assert upload(f"a,{FIRST}") == ["a"]
    assert upload(f"a,{SECOND}", if_taken="skip") == []
    assert texts(graph) == ["A line to drop.", FIRST]
    assert upload(f"a,{FIRST}", if_taken="replace") == ["a"]
    assert upload(f"a,{FIRST}", if_taken="skip") == ["a"]
    for _ in range(2):
        assert upload(f"a,{SECOND}", if_taken="keep-both") == ["a (2)"]
    assert texts(graph) == [FIRST, SECOND]


def test_the_page_asks_whether_to_keep_both_and_a_failure_hides_nothing(page, graph):
    page.goto(f"/documents?c={graph.collection}")
    dialog, listed = page.get_by_role("dialog"), page.locator("tbody small")
    choose(page, "note.txt", FIRST)
    expect(listed).to_have_text(["note.txt"])
    choose(page, "note.txt", SECOND)
    dialog.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("alert")).to_contain_text("Not added")
    assert texts(graph) == [FIRST]

    choose(page, "note.txt", SECOND)
    dialog.get_by_role("button", name="Add").click()
    expect(listed).to_have_text(["note (2).txt", "note.txt"])
    assert texts(graph) == [FIRST, SECOND]

    choose(page, "note.txt", "")
    expect(listed).to_have_count(3)
    page.locator("tr:has(.state-failed)").get_by_role("link").click()
    expect(page.locator("article")).to_have_text(FIRST)
    page.go_back()
    page.get_by_role("button", name="Dismiss").click()
    expect(listed).to_have_count(2)

    choose(page, "note.txt", "Dunmore Bread sold a van.")
    dialog.get_by_label("Keep both?").select_option("replace")
    with page.expect_response("**/uploads?*"):
        dialog.get_by_role("button", name="Add").click()
    assert texts(graph) == [SECOND, "Dunmore Bread sold a van."]


def test_leaving_the_page_asks_first_only_while_a_file_is_being_sent(page, graph):
    held, asked = [], []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.route("**/uploads?*", lambda route: held.append(route))
    page.goto(f"/documents?c={graph.collection}")
    page.locator("h1").click()  # A browser asks only a user who has touched the page.
    with page.expect_request("**/uploads?*"):
        choose(page, "note.txt", FIRST)
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    held[0].continue_()
    expect(page.locator("tbody tr")).to_have_count(1)
    page.reload()
    assert (asked, texts(graph)) == (["beforeunload"], [FIRST])


def test_the_page_counts_what_is_out_of_date_and_reads_it_again(page, graph):
    WORKER.stop()  # It would take the queued job.
    graph.restore(FROZEN / "case.kg")
    graph.jobs.cancel()
    page.goto(f"/documents?c={graph.collection}")
    expect(page.locator(".notice")).to_contain_text("8 documents are out of date")
    expect(page.locator("tbody .mark", has_text="out of date")).to_have_count(8)
    with page.expect_response("**/jobs/reannotate?*"):
        page.get_by_role("button", name="Read again").click()
    assert graph.jobs.wait().outdated == 0
    expect(page.get_by_text("out of date")).to_have_count(0)
