import shutil
from contextlib import contextmanager
from threading import Thread

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from query.story import stored_story

from kg.web.server import Server

PATIENCE_MS = 120_000
"""Generous, since a first upload starts a worker. A passing test never waits it out."""


@contextmanager
def _serving(collection, token=None):
    server = Server("127.0.0.1", 0, collection, token)
    thread = Thread(target=server.run)
    thread.start()
    try:
        with httpx.Client(
            base_url=server.url, timeout=PATIENCE_MS / 1000, trust_env=False
        ) as client:
            yield client
    finally:
        server.stop()
        thread.join()


@pytest.fixture(scope="session")
def story(servers):
    with stored_story() as graph:
        yield graph


@pytest.fixture(scope="session")
def site(story):
    """A client of a real server that opens on the story."""
    with _serving(story.collection) as client:
        yield client


@pytest.fixture
def locked_site(story):
    with _serving(story.collection, token="open sesame") as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        expect.set_options(timeout=PATIENCE_MS)
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def tab(browser, site):
    with browser.new_context(base_url=str(site.base_url)) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@pytest.fixture
def page(tab):
    """A tab that fails its test on any console error, which a request to another site is too."""
    errors = []
    tab.on("console", lambda message: message.type == "error" and errors.append(message.text))
    tab.on("pageerror", lambda error: errors.append(error.message))
    yield tab
    assert errors == []
