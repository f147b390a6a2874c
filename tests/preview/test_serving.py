import socket
import time
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from cardgen.paths import state_file
from tests.commands import run
from tests.preview.running import previewing
from tests.site.hosting import StaticHost

REACH = """async ([url, picture]) => {
  const image = Object.assign(new Image(), {src: url + picture});
  const events = new EventSource(url + "events");
  const outcomes = await Promise.allSettled([
    image.decode(),
    fetch(url + "search", {method: "POST", body: '{"typed": ""}'}).then(response => response.json()),
    new Promise((resolve, reject) => { events.onmessage = resolve; events.onerror = reject; }),
  ]);
  events.close();
  return outcomes.map(outcome => outcome.status);
}"""


def test_only_its_own_page_gets_answers(own_processes, screen, tmp_path):
    page, url = screen.page, screen.running.url
    port, picture = urlsplit(url).port, screen.image("Axe").get_attribute("src")
    secret = urlsplit(url).path[:-1]

    def status(path, body=None, under=secret, **headers):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET" if body is None else "POST", under + path, body, headers)
        with connection.getresponse() as response:
            connection.close()
            return response.status

    assert url.startswith("http://127.0.0.1:")
    assert status(f"/{picture}") == status("/", Host=f"localhost:{port}") == 200
    assert (
        status(f"/{picture}", Host=f"localhost.example:{port}")
        == status("/", Host="game.example")
        == 403
    )
    assert status("/search", '{"typed": ""}', Origin="null") == 403
    assert status("/", under="") == status(f"/{picture}", under="/" + "x" * 32) == 403
    add = '{"kind": "item", "name": "Rope"}'
    assert status("/add", add, under="") == status("/add", add, Origin="http://localhost:1") == 403
    assert "Rope" not in (screen.folder / "items.yaml").read_text()
    assert status("/weapons.yaml") == status("/pictures/0/64.png") == 404
    assert {
        status("/audit", body) for body in ("", "[]", "{}", '{"absent": 1}', '{"absent": [[]]}')
    } == {400}

    assert page.evaluate(REACH, [url, picture]) == ["fulfilled"] * 3
    (tmp_path / "index.html").write_text(
        f'<iframe src="{url}"></iframe><a href="{url}">Preview</a>'
    )
    other_site = StaticHost(tmp_path)
    page.goto(other_site.url)
    other_site.stop()
    assert page.evaluate(REACH, [url, picture]) == ["rejected"] * 3
    assert not page.frames[1].locator("nav").count()
    page.get_by_role("link").click()
    screen.await_status("Up to date")


def test_a_wrong_start_is_explained(make_game, tmp_path):
    assert "nowhere" in run("preview", tmp_path / "nowhere/game", "--no-browser", code=1).output
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(
            "preview", make_game(), "--no-browser", "--port", taken.getsockname()[1], code=1
        )
    assert "already in use" in result.output


def test_the_browser_is_started_with_an_address_that_serves_once(make_game, tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    with previewing(make_game(), opens_browser=True) as running:
        while not (opened.exists() and opened.read_text()):
            assert running.process.poll() is None
            time.sleep(0.01)
        ticket = opened.read_text().strip()
        assert urlsplit(running.url).path.strip("/") not in ticket
        with build_opener(ProxyHandler({})).open(ticket) as response:
            assert response.url == running.url
        with pytest.raises(HTTPError, match="403"):
            build_opener(ProxyHandler({})).open(ticket)
    assert state_file(tmp_path / "game", ".secret").stat().st_mode & 0o077 == 0
