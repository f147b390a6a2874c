"""Finds icons for the page: by what is typed, or else by the entry that is to show one."""

from collections.abc import Iterable
from functools import cache
from itertools import chain, zip_longest

from cardgen.diagnostics import Place
from cardgen.edit.snapshot import GameSnapshot
from cardgen.icons import (
    MATERIAL,
    game_icons,
    icon_called,
    library_url,
    material_icons,
    name_to_type,
)
from cardgen.load.checks.icons import NO_ICON, Icons
from cardgen.load.report import Report
from cardgen.model.entries import Card, Entry, Handout, Obstacle
from cardgen.model.icon_words import TABLES, automatic_icon, icon_for_name, icon_for_word
from cardgen.preview.listing import Json
from cardgen.preview.search import plain_words
from cardgen.text import comparable

MOST_FOUND, MOST_SUGGESTED, LONGEST_SEARCH, SHORTEST_WORD = 120, 30, 100, 3
EMPTY_WORDS = ("the", "and", "for", "with", "from")
# Something to look at when an entry's name suggests little.
USUAL_SEARCHES = {
    "weapon": ("sword", "knife", "pistol", "axe", "bow", "rifle"),
    "power": ("eye", "fire", "hand", "heal", "brain", "shield"),
    "obstacle": ("door", "lock", "chest", "trap", "gate", "guard"),
    "handout": ("scroll", "letter", "map", "book", "newspaper", "envelope"),
}
USUAL_THINGS = ("key", "book", "potion", "ring", "coins", "bag")


def icon_of(snapshot: GameSnapshot, handle: str, typed: str) -> Json:
    """What the entry prints if its field holds `typed`. The page words each `state`."""
    entry = snapshot.find(handle).entry
    if comparable(typed) in NO_ICON:
        return {"state": "none"}
    if typed:
        icon = _named(snapshot, typed)
        return {
            "state": "chosen" if icon else "unknown",
            "icon": icon,
            "isCovered": bool(entry.image),
        }
    if entry.image:
        return {"state": "picture"}
    if not isinstance(entry, Card | Handout | Obstacle):
        return {"state": "none"}
    name = automatic_icon(entry, snapshot.settings.game.get("language", "en"))
    return {"state": "automatic", "icon": _from_library(name)} if name else {"state": "ornament"}


def icons_for(snapshot: GameSnapshot, handle: str, typed: str) -> Json:
    typed = typed.strip()[:LONGEST_SEARCH]
    names = _matching(typed) if typed else _suggested(snapshot.find(handle).entry)
    exact = _named(snapshot, typed) if typed else None
    found = [_from_library(name) for name in names[:MOST_FOUND]]
    icons = found if exact in found else [exact, *found]
    distinct = {icon["name"]: icon for icon in icons if icon}
    return {"icons": list(distinct.values()), "hasMore": len(names) > MOST_FOUND}


def _named(snapshot: GameSnapshot, typed: str) -> Json | None:
    if not (url := Icons(snapshot.folder, Report()).url_of(typed, Place())):
        return None
    name = icon_called(comparable(typed).replace(" ", "-").replace("_", "-")) or icon_for_word(
        typed
    )
    if url == library_url(name):
        return _from_library(name)
    # No address of the preview reaches a file of the game, so this has no picture.
    return {"name": typed, "title": f"{typed} (your own picture)", "picture": ""}


def _from_library(name: str) -> Json:
    title = name.removeprefix(MATERIAL).replace("-", " ").capitalize()
    return {
        "name": name_to_type(name),
        "title": title + " (plain)" * name.startswith(MATERIAL),
        "picture": f"icons/{name_to_type(name)}.svg",
    }


def _matching(typed: str) -> list[str]:
    """Those of game-icons.net come first, as they match the icons that cardgen chooses itself."""
    if not (words := plain_words(typed).split()):
        return []
    # "Swords" finds a sword, and "ring" finds no string.
    starts = [f"-{word.removesuffix('s') if len(word) > SHORTEST_WORD else word}" for word in words]

    def rank(name: str) -> tuple[bool, bool, bool, int]:
        is_whole = all(
            f"{start}-" in f"-{name}-" or f"{start}s-" in f"-{name}-" for start in starts
        )
        # A "bow-tie" is a tie.
        is_that_thing = f"-{name}".removesuffix("s").endswith(starts[-1])
        return name.startswith(MATERIAL), not is_whole, not is_that_thing, len(name)

    by_name = (name for name in _library() if all(start in f"-{name}" for start in starts))
    by_meaning = [icon_for_word(typed), *(icon_for_name(typed, kind) for kind in TABLES)]
    return _distinct([*by_meaning, *sorted(by_name, key=rank)])


def _suggested(entry: Entry) -> list[str]:
    words = plain_words(entry.name[:LONGEST_SEARCH]).split()
    telling = [word for word in words if len(word) >= SHORTEST_WORD and word not in EMPTY_WORDS]
    automatic = icon_for_name(entry.name, entry.kind)
    by_name = _by_turns([*reversed(telling), *automatic.split("-")[-1:]])
    usual = _by_turns(USUAL_SEARCHES.get(entry.kind, USUAL_THINGS))
    return _distinct([automatic, *by_name, *usual])[:MOST_SUGGESTED]


def _by_turns(words: Iterable[str]) -> Iterable[str]:
    """Each word's best icon, then each word's second best, and so on."""
    found = ([name for name in _matching(word) if name in game_icons()] for word in words)
    return chain.from_iterable(zip_longest(*found, fillvalue=""))


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, names)))


@cache
def _library() -> list[str]:
    return sorted(game_icons() | material_icons())
