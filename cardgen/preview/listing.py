"""What the page is told about a game, as plain data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.compose.formats import settings_of
from cardgen.diagnostics import Diagnostic, Place
from cardgen.edit.reading import SETTINGS, Reading, key_of_problem
from cardgen.edit.settings import SettingsFile
from cardgen.model.entries import Character, Location
from cardgen.model.game import Game
from cardgen.model.holding import Holder, outermost
from cardgen.pieces.catalogue import TYPES
from cardgen.pieces.description import Back
from cardgen.pieces.piece import Piece
from cardgen.pipeline.inspection import Inspected
from cardgen.preview.images import TileImage

Json = dict[str, object]


class Sides(NamedTuple):
    fronts: tuple[TileImage, ...] = ()
    backs: tuple[TileImage, ...] = ()


def catalogue(inspected: Inspected, sides: Mapping[str, Sides]) -> Json:
    """A piece that has not been laid out yet has no fronts."""
    game, _, pieces = inspected
    types = list(TYPES)
    return {
        "name": game.name,
        "entries": [(one.kind, one.id) for one in game.entries],
        "characters": [
            {"id": one.id, "name": one.name, "player": one.player} for one in game.all(Character)
        ],
        "locations": [{"id": one.id, "name": one.name} for one in game.all(Location)],
        "pieces": [
            _piece(game, piece, sides.get(piece.key, Sides()))
            for piece in sorted(pieces, key=lambda piece: types.index(piece.description))
            if piece.holders
        ],
    }


def _piece(game: Game, piece: Piece, sides: Sides) -> Json:
    description = piece.description
    group = f"{piece.printed_as}s" if description.file_per_kind else description.file
    owners: Counter[str] = Counter()
    for holder, count in piece.holders.items():
        owners[owner_id(holder)] += count
    runs_on = description.back is Back.RUNS_ON and settings_of(piece, game).backs != "none"
    pages = [(page, runs_on and number % 2 == 1) for number, page in enumerate(sides.fronts)]
    pages += [(back, True) for back in dict.fromkeys(sides.backs)]
    return {
        "key": piece.key,
        "entry": piece.entry.id if piece.entry else "",
        "title": piece.title,
        "code": piece.code,
        "kind": group.capitalize(),
        "source": where(piece.entry.place) if piece.entry else "",
        "copies": sum(piece.holders.values()),
        "holders": list(owners.items()),
        "sides": [page.as_json() | {"isBack": is_back} for page, is_back in pages],
    }


def owner_id(holder: Holder | None) -> str:
    """That of the character or location in whose envelope it ends up, or "" for a spare."""
    return owner.id if (owner := outermost(holder)) else ""


def where(place: Place) -> str:
    if place.sheet:
        return f'{place.file}, tab "{place.sheet}", cell {place.cell}'
    return f"{place.file}:{place.line}"


def problems_as_json(problems: Sequence[Diagnostic], reading: Reading | None = None) -> list[Json]:
    """With a `reading`, each has its entry and field, and buttons that mend it."""
    return [
        {
            "severity": one.severity,
            "where": str(one.place) if one.place.file else "",
            "message": one.message,
            "excerpt": "\n".join(one.place.excerpt()),
            "hint": one.hint,
            "field": _field_at(one.place, reading) if reading else ("", ""),
            "buttons": _buttons(key_of_problem(one), reading) if reading else [],
        }
        for one in sorted(dict.fromkeys(problems), key=lambda one: one.severity)
    ]


def _buttons(problem: str, reading: Reading) -> list[Json]:
    if problem not in reading.fixes:
        return []
    _, (fix, *_) = reading.fixes[problem]
    texts = {"hide": "Hide it from players", "fix": "It is for players"}
    return [
        {"text": text, "action": action, "problem": problem}
        for action, text in (texts if fix.or_hide else {"fix": "Do that for me"}).items()
    ]


def _field_at(place: Place, reading: Reading) -> tuple[str, str]:
    handle, field = reading.field_at(place)
    return handle, SettingsFile.of(reading).name_at(place.line) if handle == SETTINGS else field
