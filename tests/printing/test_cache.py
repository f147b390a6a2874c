"""A cached build looks exactly like a cold one."""

import shutil

import pytest
from PIL import Image

import cardgen
from cardgen.paths import DATA
from cardgen.typeset.resources.fonts import installed_file
from tests.pdfs import (
    EXAMPLE_URL,
    IS_THOROUGH,
    built,
    files_in,
    images_of,
    some_of,
    use_new_workers,
)
from tests.printing.samples import encoded

SETTINGS = "name: T\nruleset: met\n"
START = {
    "game.yaml": SETTINGS,
    "characters.yaml": "- {name: Ann, attributes: {Mental: 3}, skills: {Lore: 2}, carries: [Cup]}",
    "items.yaml": "[{name: Cup, image: cup.png, description: Tin}, {name: Key, description: Iron}]",
    "images/cup.png": encoded(Image.new("RGB", (40, 40), "red"), "PNG"),
    "images/paper.png": encoded(Image.new("RGB", (4, 4), "ivory"), "PNG"),
    "templates/style.css": ".card h1 { background: url(../images/paper.png) }",
}
CHANGES = {
    "data": {"items.yaml": START["items.yaml"].replace("Iron", "Brass")},
    "rules": {"game.yaml": SETTINGS + "rules: {difficulties: {Easy: 4}}"},
    "labels": {"game.yaml": SETTINGS + "labels: {item: Ding}"},
    "theme": {"game.yaml": SETTINGS + "theme: {accent: '#00aa00'}"},
    "name": {"game.yaml": SETTINGS.replace("T", "Other")},
    "url": {"game.yaml": SETTINGS + "reference_url: https://example.org/g"},
    "paper": {"game.yaml": SETTINGS + "print: {backs: duplex}"},
    "template": {"templates/row.html": "<p>{{ value | upper }}</p>"},
    "style": {"templates/style.css": ".card { font-style: italic }"},
    "picture": {"images/cup.png": encoded(Image.new("RGB", (40, 40), "blue"), "PNG")},
    "a style's picture": {"images/paper.png": encoded(Image.new("RGB", (4, 4), "pink"), "PNG")},
    "font": {"fonts/own.ttf": installed_file("Spectral", "Bold").read_bytes()},
}


def looks(out):
    files = files_in(out)
    del files[".cardgen.json"]
    return {
        name: images_of(out / name, 50) if name.endswith(".pdf") else content
        for name, content in files.items()
    }


@pytest.fixture(scope="module")
def warm(tmp_path_factory):
    game = tmp_path_factory.mktemp("warm") / "game"
    for name, content in START.items():
        (game / name).parent.mkdir(parents=True, exist_ok=True)
        (game / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return built(game)


@pytest.mark.parametrize("change", some_of(CHANGES, 6, "changes"))
def test_a_cached_build_looks_like_a_cold_one(make_game, tmp_path, warm, change):
    game = make_game(files=START | CHANGES[change])
    cached = looks(built(game, shutil.copytree(warm, tmp_path / "cached")))
    assert cached == looks(built(game, tmp_path / "cold"))
    assert cached != looks(warm)


def test_only_the_files_that_changed_are_written(make_game, tmp_path, warm):
    out = shutil.copytree(warm, tmp_path / "out")
    before = {name: (out / name).stat().st_mtime_ns for name in files_in(out)}

    def rewritten(changes):
        layouts = []
        assert cardgen.build(
            make_game(files=START | changes), out, progress=lambda done, _: layouts.append(done)
        ).ok
        return max(layouts, default=0), {
            name for name in before if (out / name).stat().st_mtime_ns != before[name]
        }

    assert rewritten({}) == (0, set())
    # The card's name and its text, and its entry in the binder.
    assert rewritten(CHANGES["data"]) == (
        3,
        {".cardgen.json", "print/cards.pdf", "storyteller/binder.pdf"},
    )


@pytest.mark.parametrize("pattern", ["*.pdf", "index*"])
def test_a_damaged_cache_is_rebuilt(make_game, tmp_path, warm, pattern):
    out = shutil.copytree(warm, tmp_path / "out")
    damaged = list((out / ".cache").rglob(pattern))
    for path in damaged:
        path.write_bytes(path.read_bytes()[:-40] + bytes(40))
    (out / "print/cards.pdf").unlink()
    assert damaged and looks(built(make_game(files=START), out)) == looks(warm)


def test_two_cold_builds_give_the_same_bytes_wherever_the_game_is(
    tmp_path, built_once, monkeypatch
):
    """One is made by a worker that has built other games, and the other by several new ones."""
    game = DATA / ("chantry" if IS_THOROUGH else "apiary")
    first = built_once(game, url=EXAMPLE_URL)
    use_new_workers(monkeypatch)
    moved = shutil.copytree(game, tmp_path / "a place #2, ü")
    assert cardgen.build(moved, tmp_path / "second", url=EXAMPLE_URL).ok
    assert files_in(tmp_path / "second") == files_in(first)
