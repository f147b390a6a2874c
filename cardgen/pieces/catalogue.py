"""Every piece of a game."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from cardgen.geometry import Size
from cardgen.model.game import Game
from cardgen.model.holding import Holder
from cardgen.pieces import badge, blank, card, handout, label, note, reference, sealed, sign
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import PieceType
from cardgen.pieces.sheet import sheets, stat_card

# Each type of piece and what makes them, in the order in which their files are listed.
TYPES: dict[PieceType, Callable[[PieceMaker], Iterable[Piece]]] = {
    sheets.SHEET: sheets.sheets,
    stat_card.STAT_CARD: stat_card.stat_cards,
    card.CARD: card.cards,
    note.NOTE: note.notes,
    sealed.FOLD: sealed.folds,
    handout.HANDOUT: handout.handouts,
    handout.COVER: handout.covers,
    sealed.PAGE: sealed.pages,
    sign.SIGN: sign.signs,
    badge.BADGE: badge.badges,
    label.LABEL: label.labels,
    reference.POCKET: reference.pocket_cards,
    reference.POSTER: reference.posters,
    blank.BLANK_SHEET: blank.blank_sheets,
    blank.BLANK_CARD: blank.blank_cards,
    blank.BLANK_NOTE: blank.blank_notes,
}


def pieces_of(game: Game, maker: PieceMaker | None = None) -> list[Piece]:
    """In the order of the game's entries, each followed by its folds."""
    maker = maker or PieceMaker(game)
    makers = (make for piece_type, make in TYPES.items() if not piece_type.is_on_request)
    made = [piece for make in makers for piece in _with_even_codes(list(make(maker)), game)]
    made = handout.on_what_they_cover(made)
    # An absent twin still has a say in the size of the others' folds.
    pieces = [piece for piece in made if piece.holders or piece.twins]
    order = {entry: number for number, entry in enumerate([*game.entries, None])}
    return sorted(pieces, key=lambda piece: (order[piece.entry], piece.type.is_folded))


def _with_even_codes(pieces: list[Piece], game: Game) -> list[Piece]:
    """The longest code in a deck sets the size of them all."""
    if not pieces or not pieces[0].type.has_even_qr:
        return pieces
    longest: dict[Size | None, int] = defaultdict(int)
    decks = [game.printing[piece.printed_as].trim for piece in pieces]
    for deck, piece in zip(decks, pieces, strict=True):
        longest[deck] = max(longest[deck], len(piece.qr.encode()))
    return [
        replace(piece, qr_bytes=longest[deck]) for deck, piece in zip(decks, pieces, strict=True)
    ]


def pieces_on_request(game: Game) -> list[Piece]:
    maker = PieceMaker(game)
    return [
        piece
        for piece_type, make in TYPES.items()
        if piece_type.is_on_request
        for piece in make(maker)
    ]


def packets(game: Game, pieces: Iterable[Piece]) -> dict[Holder | None, list[Piece]]:
    """What each envelope holds, in the order of `Game.all_holders`."""
    held: dict[Holder | None, list[Piece]] = {holder: [] for holder in game.all_holders()}
    for piece in pieces:
        for holder in piece.holders:
            held[holder].append(piece)
    return {holder: contents for holder, contents in held.items() if contents}
