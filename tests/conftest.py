import shutil
from textwrap import dedent

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """Builds leave a note there for `cardgen printed`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def make_game(tmp_path):
    """Writes a game: `make_game(weapons="- name: Axe")` gives its folder.

    `files` names any other path.
    """

    def make(game="name: Trial\nruleset: met", files=None, folder="game", **kinds):
        contents = {
            "game.yaml": game,
            **{f"{kind}.yaml": text for kind, text in kinds.items()},
            **(files or {}),
        }
        for name, content in contents.items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return tmp_path / folder

    return make


def chromium_path():
    found = filter(
        None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome", MAC_CHROME])
    )
    return next(found, None) or pytest.fail("no Chromium found: ./run test installs it")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
