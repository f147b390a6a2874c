"""The list of games, the menu's entry and Quit."""

import os
import shlex
import subprocess
from configparser import ConfigParser
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.commands import run
from tests.preview.running import previewing
from tests.preview.screen import PATIENCE_MS, Screen


def add_item(screen, name):
    added = screen.page.evaluate(
        "async (name) => (await import('./server.js')).post('add', {kind: 'item', name})", name
    )
    assert "answer" in added


def test_games_are_started_found_and_kept_apart(home, open_preview, make_game):
    old = make_game("name: <b>Old\nruleset: met", folder="home/Stuff/old", items="- name: Lamp")
    screen = open_preview(None)
    page, new = screen.page, home / "Documents/cardgen games/Night Ferry"
    expect(page.locator("#start-in-documents")).to_contain_text(str(new.parent))
    expect(page.get_by_text("Games that you open will be listed")).to_be_visible()
    screen.expect_accessible()
    page.get_by_label("Name of the game").fill("../Night: Ferry")
    page.get_by_role("button", name="Start writing").dblclick()
    expect(page.get_by_role("heading", level=1)).to_have_text("../Night: Ferry")
    assert list(new.parent.iterdir()) == [new]
    first_tab = screen._replace(page=page.context.new_page())
    first_tab.page.goto(page.url)

    page.get_by_role("link", name="My games").click()
    screen.press("Open a game that is not listed…")
    screen.box("Folder").fill("nowhere")
    screen.press("Go there")
    expect(page.get_by_role("dialog")).to_contain_text("no such folder")
    screen.press("Stuff")
    screen.expect_accessible()
    screen.press("old Open this game")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Old")
    add_item(first_tab, "Rope")
    page.get_by_role("link", name="My games").click()
    expect(page.locator("#recent-games strong")).to_have_text(["<b>Old", "../Night: Ferry"])

    process = screen.running.process
    workers = subprocess.check_output(["pgrep", "-P", str(process.pid)]).split()
    first_tab.press("Quit")
    expect(first_tab.page.get_by_text("You can close this tab")).to_be_visible()
    first_tab.expect_accessible()
    assert process.wait() == 0
    assert "Traceback" not in process.stdout.read()
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker), 0)

    # In a game's folder, that game opens. The tab of the other game still writes into its own.
    os.chdir(old)
    with previewing(None, "--port", str(urlsplit(screen.running.url).port)) as running:
        first_tab.await_status("Up to date")
        add_item(first_tab, "Oar")
        page.goto(running.url)
        expect(page.get_by_role("heading", level=1)).to_have_text("<b>Old")
    assert (old / "items.yaml").read_text() == "- name: Lamp"
    assert all(name in (new / "items.yaml").read_text() for name in ("Rope", "Oar"))


def test_leaving_warns_of_typing_that_is_not_saved(own_processes, screen):
    screen.open("Axe")
    screen.edit("weapons.yaml", "- name: Bow", "- name: [Bow")
    screen.box("Description").fill("Sharp.")
    screen.await_status("Not saved")
    screen.page.get_by_role("link", name="My games").click()
    screen.press("Stay here")
    expect(screen.box("Description")).to_have_value("Sharp.")
    screen.press("Quit")
    expect(screen.page.get_by_role("dialog")).to_contain_text("not saved yet")
    screen.expect_accessible()
    screen.press("Quit anyway")
    expect(screen.page.get_by_text("Some of your typing was not saved")).to_be_visible()
    assert screen.running.process.wait() == 0


@pytest.mark.skipif(os.uname().sysname != "Linux", reason="it reads a Linux menu entry")
def test_the_menu_entry_starts_one_server_however_often_it_is_chosen(home, browser, monkeypatch):
    os.mkfifo(opened := home / "opened")
    (home / "browser").write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    (home / "browser").chmod(0o755)
    monkeypatch.setenv("BROWSER", str(home / "browser"))
    file = home / ".local/share/applications/cardgen.desktop"
    assert str(file) in run("shortcut").output
    (entries := ConfigParser()).read(file)
    entry = entries["Desktop Entry"]
    assert entry["Terminal"] == "false" and Path(entry["Icon"]).exists()

    def choose():
        command = [*shlex.split(entry["Exec"]), "--port", "0"]
        return subprocess.Popen(command, cwd=entry["Path"], stdout=subprocess.DEVNULL)

    with choose() as first, browser.new_page() as page:
        try:
            page.set_default_timeout(PATIENCE_MS)
            page.goto(opened.read_text().strip())
            list_of_games = page.url
            with choose() as second:
                page.goto(ticket := opened.read_text().strip())
            assert second.returncode == 0
            assert page.url == list_of_games != ticket
            expect(page.get_by_role("heading", name="My games")).to_be_visible()
            Screen(page, home, None).press("Quit")
            assert first.wait(PATIENCE_MS / 1000) == 0
        finally:
            first.terminate()
