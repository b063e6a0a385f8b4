"""An example, pasted into the local Neo4j Browser that the page links to."""

from playwright.sync_api import expect
from query.story import PAVO

from kg.graph.statements import statement
from kg.runtime import neo4j_address

ENTITY_COLOUR = "#b4432b"


def test_an_example_is_drawn_with_our_captions_and_colours(tab, story):
    tab.goto("/cypher")
    tab.goto(tab.get_by_role("link", name="Open Neo4j Browser").get_attribute("href"))
    tab.get_by_test_id("password").fill(neo4j_address().password)
    tab.get_by_test_id("connect").click()
    expect(tab.get_by_text("You are connected as user")).to_be_visible()

    def run(text):
        tab.locator("#monaco-main-editor").click()
        tab.keyboard.insert_text(text)
        tab.keyboard.press("Control+Enter")

    run(f':param {{collection: "{story.collection}", entity: "{PAVO}"}}')
    expect(tab.get_by_text("Successfully set your parameters")).to_be_visible()
    run(statement("examples/entity_network"))

    entities = tab.locator(f'g.node:has(circle[fill="{ENTITY_COLOUR}"])')
    expect(entities).to_have_count(2)
    expect(entities.filter(has_text="Pavo")).to_have_count(1)
