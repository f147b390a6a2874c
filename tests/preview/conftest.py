from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.preview.running import previewing
from tests.preview.screen import GAME, PATIENCE_MS, Screen

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def open_preview(browser):
    """Starts a preview of a folder and opens it. Any script error fails the test."""
    errors = []
    with ExitStack() as stack:

        def start(folder, *options):
            running = stack.enter_context(previewing(folder, *options))
            page = stack.enter_context(
                browser.new_context(viewport={"width": 1280, "height": 800})
            ).new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(running.url)
            return Screen(page, folder, running)

        yield start
    assert not errors


@pytest.fixture
def screen(open_preview, make_game):
    opened = open_preview(make_game(**GAME))
    opened.await_status("Up to date")
    return opened
