"""Whether a game owes the artists of game-icons.net the credit that their licence asks for."""

from collections.abc import Iterable

from cardgen.icons import GAME_ICON_URL
from cardgen.model.entries import Entry
from cardgen.model.icon_words import automatic_icon
from cardgen.text import strings_in


def uses_game_icons(entries: Iterable[Entry], language: str) -> bool:
    """True if any of these shows such an icon: by its `icon`, in its text, or by its name."""
    return any(automatic_icon(entry, language) or _names_an_icon(entry) for entry in entries)


def _names_an_icon(entry: Entry) -> bool:
    # By now the loader has replaced each icon's name with its address.
    return any(map(GAME_ICON_URL.search, strings_in(list(vars(entry).values()))))
