"""The rules site: one page that holds everything, and a service worker that keeps a copy."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from cardgen.colours import readable_on
from cardgen.load.settings.theme import completed
from cardgen.model.game import Game
from cardgen.site.data import site_data
from cardgen.site.modules import joined
from cardgen.text import digest

if TYPE_CHECKING:
    from jinja2 import Template

SOURCES = Path(__file__).resolve().parent / "static"
RESOLVER = SOURCES / "challenge" / "resolver.js"
# The backgrounds on which the accent is hardest to read.
DARK_PANEL, LIGHT_PANEL = "#232127", "#ebe6dd"


def site_files(game: Game) -> dict[str, bytes]:
    """By path inside `site/`."""
    rules, words = game.rules, game.words
    data = site_data(rules, words)
    accent = completed(game.theme).accent
    on_dark, on_light = readable_on(DARK_PANEL, accent), readable_on(LIGHT_PANEL, accent)
    style = (
        f":root {{ --panel: {DARK_PANEL}; --accent: {on_dark}; }}\n"
        f":root.light {{ --panel: {LIGHT_PANEL}; --accent: {on_light}; }}\n{_source('style.css')}"
    )
    script = _script(rules.script)
    # An open tab compares this with the host's.
    data["edition"] = digest(repr([data, rules.guide(words), script, style]).encode())
    page = _page_template().render(
        t=words,
        language=game.language,
        rules=rules,
        data=data,
        style=style,
        script=script,
        icon="data:image/svg+xml," + quote(_source("icon.svg").replace("currentColor", on_dark)),
        policy=f"default-src 'none'; script-src {_allow(script)}; style-src {_allow(style)}; "
        "img-src data:; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'",
    )
    return {"index.html": page.encode(), "offline.js": _source("offline.js").encode()}


def edition_of(page: bytes) -> str:
    """Which rules a site's page holds, or "" if it is some other page."""
    found = re.search(rb'"edition": "(\w+)"', page)
    return found[1].decode() if found else ""


@cache
def _script(resolver: str) -> str:
    return joined(SOURCES / "main.js", {RESOLVER: RESOLVER.with_name(resolver)})


@cache
def _page_template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # The tables list things in the order shown.
    environment.policies["json.dumps_kwargs"] = {"sort_keys": False}
    return environment.from_string(_source("index.html"))


def _source(name: str) -> str:
    return (SOURCES / name).read_text("utf-8")


def _allow(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
