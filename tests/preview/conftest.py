import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardgen
from tests.preview.running import previewing, previewing_here
from tests.preview.screen import GAME, PATIENCE_MS, Screen
from tests.preview.web import pretend_web

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def tmp_path(same_tmp_path):
    return same_tmp_path


@pytest.fixture
def open_preview(browser, tmp_path, request):
    """Starts a preview of a folder and opens it. Any script error fails the test.

    The server runs on a thread, unless the test gives options or uses `own_processes`.
    """
    errors = []
    with ExitStack() as stack:

        def start(folder, *options):
            is_a_command = options or "own_processes" in request.fixturenames
            server = previewing(folder, *options) if is_a_command else previewing_here(folder)
            running = stack.enter_context(server)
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
def home(browser, own_processes, tmp_path, monkeypatch):
    """An account of the test's own, with the current folder in it."""
    (home := tmp_path / "home").mkdir()
    for name in [name for name in os.environ if name.startswith(("XDG_", "SUDO_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PYTHONPATH", str(Path(cardgen.__file__).parents[1]), os.pathsep)
    monkeypatch.chdir(home)
    return home


@pytest.fixture
def web(browser, own_processes, monkeypatch):
    """The browser is started first, so that it knows nothing of the proxy."""
    with pretend_web(monkeypatch) as web:
        yield web
