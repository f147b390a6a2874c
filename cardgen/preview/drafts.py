"""The pieces that are on screen, made without the rest of the game, so that they show sooner."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.load.report import Report
from cardgen.model.entries import Entry, Handout
from cardgen.model.game import Game
from cardgen.pieces.catalogue import pieces_of
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.typesetting import render_style_of


def draft_of(game: Game, keys: Collection[str], before: Inspected) -> Inspected | None:
    """None if there is nothing to gain, or if more has changed than some entries."""
    earlier = {piece.key: piece for piece in before.pieces if piece.key in keys}
    ids = {piece.entry.id for piece in earlier.values() if piece.entry}
    entries = _with_those_that_size_them(
        [game.by_id[key] for key in ids if key in game.by_id], game
    )
    if not entries or game.settings != before.game.settings:
        return None
    if Report().attempt(render_style_of, game, Report()) != before.render_style:
        return None
    pieces = pieces_of(game, PieceMaker(game, entries))
    twins = {piece.twins for piece in pieces if piece.key in earlier} - {""}
    wanted = [piece for piece in pieces if piece.key in earlier or piece.twins in twins]
    return Inspected(
        game, before.render_style, [_with_even_code(piece, before) for piece in wanted]
    )


def _with_those_that_size_them(entries: list[Entry], game: Game) -> set[Entry]:
    """Their twins, and whatever they lie on."""
    found = set(entries)
    for entry in entries:
        under = entry.covers if isinstance(entry, Handout) else None
        others = {*game.family[entry].members, *([game.by_id[under.target]] if under else [])}
        entries += others - found
        found |= others
    return found


def _with_even_code(piece: Piece, before: Inspected) -> Piece:
    """The rest of its deck sets the size of its QR code, and that has hardly ever changed."""
    sizes = (other.qr_bytes for other in before.pieces if other.key == piece.key)
    return replace(piece, qr_bytes=max(piece.qr_bytes, next(sizes, 0)))
