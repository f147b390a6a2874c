import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardgen
from tests.preview.running import previewing
from tests.preview.screen import GAME, PATIENCE_MS, Screen
from tests.preview.web import pretend_web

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


@pytest.fixture
def home(browser, tmp_path, monkeypatch):
    """An account of the test's own, with the current folder in it."""
    (home := tmp_path / "home").mkdir()
    for name in [name for name in os.environ if name.startswith(("XDG_", "SUDO_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PYTHONPATH", str(Path(cardgen.__file__).parents[1]), os.pathsep)
    monkeypatch.chdir(home)
    return home


@pytest.fixture
def web(browser, monkeypatch):
    """The browser is started first, so that it knows nothing of the proxy."""
    with pretend_web(monkeypatch) as web:
        yield web
