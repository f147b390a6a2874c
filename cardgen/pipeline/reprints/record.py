"""What is on paper, and in whose envelope. printed.json is stored data: see docs/reprints.md."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from cardgen.compose.formats import settings_of
from cardgen.compose.qr import Qr
from cardgen.compose.tile import Composed, Tile
from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.load.limits import PIECES
from cardgen.model.game import Game
from cardgen.model.holding import Holder, outermost
from cardgen.saving import when_free
from cardgen.text import digest
from cardgen.typeset.face import FacePage, to_json

FILE, VERSION = "printed.json", 2
NOBODY = ""


class Printed(NamedTuple):
    title: str
    code: str
    # Equal for two printings that look the same.
    fingerprint: str
    # Copies, by the id of who or where has them.
    holders: dict[str, int]


class Override(NamedTuple):
    """A setting from the command line."""

    value: str
    # What game.yaml said of that setting then. Once that is edited, it counts again.
    instead_of: str


class PrintRecord(NamedTuple):
    pieces: dict[str, Printed]
    # The name and code on each envelope, by id.
    envelopes: dict[str, tuple[str, str]]
    settings: dict[str, Override]
    version: int = VERSION
    # The ids of the characters who are away. It is not stored.
    absent: frozenset[str] = frozenset()

    @property
    def overrides(self) -> dict[str, str]:
        return {name: override.value for name, override in self.settings.items()}


def holder_id(holder: Holder | None) -> str:
    return holder.id if holder else NOBODY


def record_of(game: Game, ready: Iterable[Composed], overrides: Mapping[str, str]) -> PrintRecord:
    settings = {name: Override(value, game.as_written[name]) for name, value in overrides.items()}
    away = (one.id for one in game.all_holders() if one and outermost(one) in game.absent)
    record = PrintRecord({}, {}, settings, absent=frozenset(away))
    for one in (
        one for one in ready if one.piece.holders and not one.piece.description.is_on_request
    ):
        piece = one.piece
        holders = {holder_id(holder): count for holder, count in piece.holders.items()}
        record.pieces[piece.key] = Printed(
            piece.title, piece.code, _fingerprint(one, game), holders
        )
        record.envelopes.update(
            {holder.id: (holder.name, holder.code) for holder in piece.holders if holder}
        )
    return record


def _fingerprint(one: Composed, game: Game) -> str:
    sides = [*one.tiles, *one.backs[: 1 if not one.piece.back else None]]
    seen = [(str(tile.size), *_drawn_on(tile)) for tile in sides]
    return digest(to_json([seen, settings_of(one.piece, game).large_print]).encode())


def _drawn_on(tile: Tile) -> Iterator[str]:
    for layer in tile.layers:
        if isinstance(layer.content, FacePage):
            yield layer.content.appearance
        elif isinstance(layer.content, Qr):
            yield layer.content.payload
        elif isinstance(layer.content, Tile):
            yield from _drawn_on(layer.content)


def write_record(record: PrintRecord, file: Path) -> None:
    """Whole or not at all. With a line for each piece, version control shows the reprints."""
    used = {who for printed in record.pieces.values() for who in printed.holders} - {NOBODY}
    parts: dict[str, Mapping[str, object]] = {
        "settings": {name: override._asdict() for name, override in record.settings.items()},
        "envelopes": {who: envelope for who, envelope in record.envelopes.items() if who in used},
        "pieces": {key: printed._asdict() for key, printed in record.pieces.items()},
    }
    text = f'{{"version": {VERSION}'
    for name, members in parts.items():
        lines = ",".join(f"\n  {to_json(key)}: {to_json(value)}" for key, value in members.items())
        text += f',\n "{name}": {{{lines}}}'
    draft = file.with_name(f".{file.name}.{uuid4().hex}")
    try:
        draft.write_text(text + "}\n", "utf-8")
        when_free(draft.replace, file)
    finally:
        when_free(draft.unlink, missing_ok=True)


def read_record(file: Path) -> PrintRecord | Diagnostic | None:
    """None if there is no such file."""
    try:
        stored = json.loads(file.read_bytes())
        if stored["version"] > VERSION:
            return error("a newer cardgen wrote this file", Place(file.name), "upgrade cardgen")
        pieces = {
            key: Printed(
                str(one["title"]),
                str(one["code"]),
                str(one["fingerprint"]),
                {who: min(int(count), PIECES) for who, count in one["holders"].items()},
            )
            for key, one in stored["pieces"].items()
        }
        used = {
            who: stored["envelopes"][who]
            for one in pieces.values()
            for who in one.holders
            if who != NOBODY
        }
        envelopes = {who: (str(name), str(code)) for who, (name, code) in used.items()}
        settings = {
            name: Override(str(one["value"]), str(one["instead_of"]))
            for name, one in stored.get("settings", {}).items()
        }
        return PrintRecord(pieces, envelopes, settings, stored["version"])
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (
        OSError,
        ValueError,
        KeyError,
        TypeError,
        AttributeError,
        RecursionError,
        OverflowError,
    ):
        hint = "restore it from a backup; or delete it, print everything and run cardgen printed"
        return error("this record of what was printed cannot be read", Place(file.name), hint)
