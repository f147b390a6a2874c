"""What the page is told about a game, as plain data."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.compose.formats import settings_of
from cardgen.diagnostics import Diagnostic, Place, in_forms
from cardgen.edit.forms.fields import Forms
from cardgen.edit.settings import SettingsFile
from cardgen.edit.snapshot import SETTINGS, GameSnapshot, key_of_problem
from cardgen.model.entries import Character, Location
from cardgen.model.game import Game
from cardgen.model.holding import Holder, outermost
from cardgen.pieces.catalogue import TYPES
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Back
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
        "entries": [(entry.kind, entry.id) for entry in game.entries],
        "characters": [
            {"id": character.id, "name": character.name, "player": character.player}
            for character in game.all(Character)
        ],
        "locations": [
            {"id": location.id, "name": location.name} for location in game.all(Location)
        ],
        "pieces": [
            _piece(game, piece, sides.get(piece.key, Sides()))
            for piece in sorted(pieces, key=lambda piece: types.index(piece.type))
            if piece.holders
        ],
    }


def _piece(game: Game, piece: Piece, sides: Sides) -> Json:
    piece_type = piece.type
    group = f"{piece.printed_as}s" if piece_type.file_per_kind else piece_type.file
    owners: Counter[str] = Counter()
    for holder, count in piece.holders.items():
        owners[owner_id(holder)] += count
    return {
        "key": piece.key,
        "entry": piece.entry.id if piece.entry else "",
        "title": piece.title,
        "code": piece.code,
        "kind": group.capitalize(),
        "copies": sum(piece.holders.values()),
        "holders": list(owners.items()),
        "sides": sides_as_json(game, piece, sides),
    }


def sides_as_json(game: Game, piece: Piece, sides: Sides) -> list[Json]:
    runs_on = piece.type.back is Back.RUNS_ON and settings_of(piece, game).backs != "none"
    pages = [(page, runs_on and number % 2 == 1) for number, page in enumerate(sides.fronts)]
    pages += [(back, True) for back in dict.fromkeys(sides.backs)]
    return [page.as_json() | {"isBack": is_back} for page, is_back in pages]


def owner_id(holder: Holder | None) -> str:
    """That of the character or location in whose envelope it ends up, or "" for a spare."""
    return owner.id if (owner := outermost(holder)) else ""


def where(place: Place) -> str:
    """Of a cell in a workbook."""
    return f'{place.file}, tab "{place.sheet}", cell {place.cell}'


def problems_as_json(
    problems: Sequence[Diagnostic], snapshot: GameSnapshot | None = None
) -> list[Json]:
    """With a `snapshot`, each has its entry and field, and buttons that mend it."""
    in_order = sorted(dict.fromkeys(problems), key=lambda problem: problem.severity)
    return [_problem(problem, snapshot) for problem in in_order]


def _problem(problem: Diagnostic, snapshot: GameSnapshot | None) -> Json:
    place = problem.place
    handle, field = _field_at(place, snapshot) if snapshot else ("", "")
    in_the_files = {
        "where": str(place),
        "excerpt": "\n".join(place.excerpt()),
        "hint": problem.hint if problem.hint != in_forms(problem.hint) else "",
    }
    # The page has a screen for choosing what each column of such a table becomes.
    proposals = snapshot.proposals if snapshot and key_of_problem(problem) in snapshot.fixes else []
    table = next((place.file for proposal in proposals if proposal.place.file == place.file), "")
    return {
        "table": table,
        "severity": problem.severity,
        "message": _as_sentence(in_forms(problem.message), place),
        "hint": "" if table else _as_sentence(in_forms(problem.hint), place),
        "field": (handle, field),
        "about": _about(snapshot, handle, field) if snapshot and handle else "",
        "buttons": _buttons(key_of_problem(problem), snapshot) if snapshot and not table else [],
        # For someone who works in a text editor. A problem that has no form is mended only there.
        "source": in_the_files if place.file else None,
    }


def _as_sentence(text: str, place: Place) -> str:
    """Only cardgen's own first word gains a capital, and never the name of a rating or a file."""
    first_word = text.partition(" ")[0]
    is_own = first_word.isalpha() and first_word != "cardgen"
    is_typed = re.search(rf"\b{re.escape(first_word)}[:=]? ?[+-]?\d", place.source_line)
    sentence = text[0].upper() + text[1:] if is_own and not is_typed else text
    return sentence + "." * bool(re.search(r"[\w\")]\Z", text))


def _about(snapshot: GameSnapshot, handle: str, field: str) -> str:
    """Such as "Axe: Damage"."""
    if handle == SETTINGS:
        return "Game settings"
    entry = snapshot.find(handle).entry
    is_known = field in snapshot.settings.field_readers[type(entry)].fields
    label = Forms(snapshot, in_table=False).label(field) if is_known else ""
    return f"{entry.name}: {label}" if label else entry.name


def _buttons(problem: str, snapshot: GameSnapshot) -> list[Json]:
    if problem not in snapshot.fixes:
        return []
    _, (fix, *_) = snapshot.fixes[problem]
    texts = {"hide": "Hide it from players", "fix": "It is for players"}
    return [
        {"text": text, "action": action, "problem": problem}
        for action, text in (texts if fix.or_hide else {"fix": "Do that for me"}).items()
    ]


def _field_at(place: Place, snapshot: GameSnapshot) -> tuple[str, str]:
    handle, field = snapshot.field_at(place)
    return handle, SettingsFile.of(snapshot).name_at(*place[1:3]) if handle == SETTINGS else field
