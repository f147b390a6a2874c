"""Every piece of a game."""

from collections.abc import Callable, Iterable

from cardgen.model.game import Game
from cardgen.model.holding import Holder
from cardgen.pieces import badge, blank, card, handout, label, note, reference, sealed, sign
from cardgen.pieces.description import Description
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece
from cardgen.pieces.sheet import making as sheet

# Each type of piece and what makes them, in the order in which their files are listed.
TYPES: dict[Description, Callable[[Maker], Iterable[Piece]]] = {
    sheet.SHEET: sheet.sheets,
    card.CARD: card.cards,
    note.NOTE: note.notes,
    sealed.FOLD: sealed.folds,
    handout.HANDOUT: handout.handouts,
    sign.SIGN: sign.signs,
    badge.BADGE: badge.badges,
    label.LABEL: label.labels,
    reference.POCKET: reference.pocket_cards,
    reference.POSTER: reference.posters,
    blank.BLANK_SHEET: blank.blank_sheets,
    blank.BLANK_CARD: blank.blank_cards,
    blank.BLANK_NOTE: blank.blank_notes,
}


def pieces_of(game: Game, maker: Maker | None = None) -> list[Piece]:
    """In the order of the game's entries, each followed by its folds."""
    maker = maker or Maker(game)
    makers = (make for description, make in TYPES.items() if not description.is_on_request)
    made = handout.on_what_they_cover([piece for make in makers for piece in make(maker)])
    # An absent twin still has a say in the size of the others' folds.
    pieces = [piece for piece in made if piece.holders or piece.twins]
    order = {entry: number for number, entry in enumerate([*game.entries, None])}
    return sorted(pieces, key=lambda piece: (order[piece.entry], piece.description.is_folded))


def pieces_on_request(game: Game) -> list[Piece]:
    maker = Maker(game)
    return [
        piece
        for description, make in TYPES.items()
        if description.is_on_request
        for piece in make(maker)
    ]


def packets(game: Game, pieces: Iterable[Piece]) -> dict[Holder | None, list[Piece]]:
    """What each envelope holds, in the order of `Game.all_holders`."""
    held: dict[Holder | None, list[Piece]] = {holder: [] for holder in game.all_holders()}
    for piece in pieces:
        for holder in piece.holders:
            held[holder].append(piece)
    return {holder: contents for holder, contents in held.items() if contents}
