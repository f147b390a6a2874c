"""Whether a game owes the artists of game-icons.net the credit that their licence asks for."""

from collections.abc import Iterable

from cardgen.icons import GAME_ICON_URL
from cardgen.model.entries import Card, Entry, Handout, Obstacle
from cardgen.model.icon_words import icon_for_name
from cardgen.text import strings_in


def uses_game_icons(entries: Iterable[Entry], language: str) -> bool:
    """True if any of these shows such an icon: by its `icon`, in its text, or by its name."""
    return any(_has_automatic_icon(entry, language) or _names_an_icon(entry) for entry in entries)


def _has_automatic_icon(entry: Entry, language: str) -> bool:
    has_room = isinstance(entry, Card | Handout | Obstacle) and not entry.image
    is_english = language.partition("-")[0] == "en"
    may_have_one = has_room and is_english and entry.icon is None
    return may_have_one and bool(icon_for_name(entry.name, entry.kind))


def _names_an_icon(entry: Entry) -> bool:
    # By now the loader has replaced each icon's name with its address.
    return any(map(GAME_ICON_URL.search, strings_in(list(vars(entry).values()))))
