import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.commands import run
from tests.site.hosting import StaticHost

REACH = """async ([url, picture]) => {
  const image = Object.assign(new Image(), {src: url + picture});
  const events = new EventSource(url + "events");
  const outcomes = await Promise.allSettled([
    image.decode(),
    fetch(url + "search", {method: "POST", body: '{"typed": ""}'}).then(response => response.json()),
    new Promise((resolve, reject) => { events.addEventListener("catalogue", resolve); events.onerror = reject; }),
  ]);
  events.close();
  return outcomes.map(outcome => outcome.status);
}"""


def test_only_its_own_page_gets_answers(screen, tmp_path):
    page, url = screen.page, screen.running.url
    port, picture = urlsplit(url).port, screen.image("Axe").get_attribute("src")

    def status(path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET" if body is None else "POST", path, body, headers)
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
    assert "nowhere" in run("preview", tmp_path / "nowhere", "--no-browser", code=1).output
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(
            "preview", make_game(), "--no-browser", "--port", taken.getsockname()[1], code=1
        )
    assert "already in use" in result.output
