"""What a partial build prints."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, did_you_mean, error
from cardgen.load.report import suggestion
from cardgen.model.entries import Character, Location
from cardgen.model.field_values import has_value, key_for, values_in
from cardgen.model.game import Game
from cardgen.model.holding import Holder, outermost
from cardgen.pieces.catalogue import pieces_on_request
from cardgen.pieces.piece import Piece
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.reprints.record import PieceInEnvelope, envelope_id
from cardgen.text import comparable

PACKET = "packet:"

Wanted = dict[Piece, Counter[Holder | None]]


class Selection(NamedTuple):
    copies: Wanted
    # The envelopes that are wanted whole.
    packets: set[Holder]

    @property
    def spots(self) -> dict[PieceInEnvelope, int]:
        return {
            PieceInEnvelope(envelope_id(holder), piece.key): count
            for piece, holders in self.copies.items()
            for holder, count in holders.items()
        }


def select(
    inspected: Inspected, only: Sequence[str], copies: int | None = None
) -> tuple[Selection, list[Diagnostic]]:
    selection, problems = Selection(defaultdict(Counter), set()), []
    pieces = [*inspected.pieces, *pieces_on_request(inspected.game)] if only else []
    for typed in only:
        found = _matching(typed, inspected.game, pieces)
        if isinstance(found, Diagnostic):
            problems.append(found)
            continue
        selection.packets.update(_packets(comparable(typed), inspected.game))
        for piece, holders in found.items():
            selection.copies[piece] |= holders
    for piece, holders in selection.copies.items() if copies else ():
        # Nothing says whose they are, unless only one has any.
        selection.copies[piece] = Counter(
            {next(iter(holders)) if len(holders) == 1 else None: copies or 0}
        )
    return selection, problems


def _packets(key: str, game: Game) -> set[Holder]:
    holders = {
        entry
        for entry in game.called(key.removeprefix(PACKET))
        if isinstance(entry, Character | Location)
    }
    wanted = {
        holder for holder in holders if key.startswith(PACKET) or isinstance(holder, Location)
    }
    return {holder for holder in game.all_holders() if holder and outermost(holder) in wanted}


def _matching(typed: str, game: Game, pieces: list[Piece]) -> Wanted | Diagnostic:
    key = comparable(typed)
    entries = set(game.called(key.removeprefix(PACKET)))
    field, is_by_field, value = typed.partition("=")
    if is_by_field and not entries:
        values = {entry: values_in(entry, game) for entry in game.entries}
        if not (entries := {entry for entry in values if has_value(values[entry], field, value)}):
            return _no_such_value(field, value, list(values.values()))
    packets = _packets(key, game)
    found: Wanted = {}
    for piece in pieces:
        if not piece.holders:
            continue
        if piece.entry in entries or (not entries and key.removesuffix("s") in _kinds_of(piece)):
            found[piece] = Counter(piece.holders)
        elif held := {
            holder: count for holder, count in piece.holders.items() if holder in packets
        }:
            found[piece] = Counter(held)
    if found:
        return found
    kinds = sorted({kind for piece in pieces for kind in _kinds_of(piece)})
    hint = did_you_mean(typed, [*(entry.name for entry in game.entries), *kinds])
    usage = f"give a name, id, code or location, {PACKET}NAME, FIELD=VALUE, or one of "
    usage += ", ".join(kinds)
    if any(entry.copies == 0 for entry in entries):
        message = f'"{typed}" has copies: 0, and is not printed'
        return error(message, Place("--only"), "to print it, change its copies to 1")
    if any(not game.holders(entry) for entry in entries):
        return error(
            (f'"{typed}" is not printed while its character is absent'),
            Place("--only"),
            'to print it, remove "absent" from that character',
        )
    if key == "binder":
        hint = "the binder cannot be printed by itself. Build without --only to bring it up to date"
    return error(f'nothing to print is called "{typed}"', Place("--only"), hint or usage)


def _no_such_value(field: str, value: str, values: list[dict[str, list[str]]]) -> Diagnostic:
    there = dict.fromkeys(text.strip() for its in values for text in its.get(key_for(field), ()))
    fields = dict.fromkeys(name for its in values for name in its)
    hint = suggestion(value, filter(None, there)) if there else suggestion(field, fields)
    message = f'nothing has "{value.strip()}" as its "{field.strip()}"'
    return error(
        message,
        Place("--only"),
        hint or "name a field with a short value, and then the value, as in Rarity=Rare",
    )


def _kinds_of(piece: Piece) -> list[str]:
    """The words that ask for it, and for all others like it."""
    piece_type = piece.type
    goes_with_kind = piece_type.is_main or piece_type.is_folded
    kind = piece.entry.kind if piece.entry and goes_with_kind else ""
    return [name for name in (kind, piece_type.selector) if name]
