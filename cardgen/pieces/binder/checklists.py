"""The lists to tick: who has come, and what goes into each envelope and room."""

from collections.abc import Iterable, Iterator

from cardgen.model.entries import Character, Location
from cardgen.model.game import Game
from cardgen.model.holding import Envelope, Holder
from cardgen.pieces.binder.blocks import (
    CAST_IN_A_BLOCK,
    Block,
    CastHeads,
    CastRows,
    Checklist,
    Line,
    Section,
    in_blocks,
    listed,
    plain_lines,
)
from cardgen.pieces.catalogue import packets
from cardgen.pieces.piece import Piece
from cardgen.pieces.sealed import outside_of
from cardgen.pieces.view import times, view

Packets = dict[Holder | None, list[Piece]]


@view
class SignInRows(CastRows):
    template = "binder-sign-in"


def checklist_sections(game: Game, pieces: list[Piece]) -> list[Section]:
    words, held = game.words, packets(game, pieces)
    lists = _Lists(game, held)
    spares = _spares(game, held)
    if inside_spares := list(lists.envelope_lines(None, depth=0)):
        spares.blocks.append(Block(Checklist(words("contains"), "", inside_spares)))
    sections = [
        Section(words("stuffing"), lists.blocks(Character, boxes=1), columns=2),
        Section(
            words("setting_up"),
            lists.blocks(Location, boxes=2),
            columns=2,
            note=words("set_up_boxes"),
        ),
        spares,
    ]
    return [section for section in sections if section.blocks]


class _Lists:
    def __init__(self, game: Game, held: Packets) -> None:
        self.game, self.held = game, held

    def blocks(self, kind: type[Character | Location], boxes: int) -> list[Block]:
        holders = (holder for holder in self.held if isinstance(holder, kind))
        lines = {holder: list(self._lines(holder, depth=0)) for holder in holders}
        return [
            Block(Checklist(holder.name, holder.code, its, boxes))
            for holder, its in lines.items()
            if its
        ]

    def envelope_lines(self, holder: Holder | None, depth: int) -> Iterator[Line]:
        words, each = self.game.words, holder.count if isinstance(holder, Envelope) else 1
        for envelope in self.game.holdings.envelopes.get(holder, ()):
            entry, count = envelope.entry, envelope.count // each
            _, when = outside_of(envelope.seal, entry, self.game.family[entry], words)
            inside = list(self._lines(envelope, depth + 1))
            remarks = ", ".join(
                filter(None, [when, words("in_each") if count > 1 and inside else ""])
            )
            title = f"{entry.name} ({remarks})" if remarks else entry.name
            title += "" if inside else f". {words('stays_empty')}"
            yield Line(words("envelope"), listed(title, entry.code, count), depth)
            yield from inside

    def _lines(self, holder: Holder, depth: int) -> Iterator[Line]:
        each = holder.count if isinstance(holder, Envelope) else 1
        pieces = [piece for piece in self.held.get(holder, ()) if piece.type.goes_in_envelope]
        for piece in _stacked(_to_list(pieces)):
            title = title_in_place(piece, self.game)
            yield Line("", listed(title, piece.code, piece.holders[holder] // each), depth)
        yield from self.envelope_lines(holder, depth)


def _to_list(pieces: Iterable[Piece]) -> list[Piece]:
    """A booklet's cover stands for its pages."""
    return [piece for piece in pieces if piece.type.is_main or not piece.type.is_stapled]


def title_in_place(piece: Piece, game: Game) -> str:
    """Its title, and what it lies on."""
    if not piece.covers:
        return _title(piece, game)
    return game.words("on_top_of", cover=_title(piece, game), covered=_title(piece.covers, game))


def _title(piece: Piece, game: Game) -> str:
    if not (piece.entry and piece.type.is_stapled):
        return piece.title
    pages = game.words("booklet_pages", count=game.family[piece.entry].folds_each)
    return f"{piece.entry.name} ({pages})"


def _stacked(pieces: list[Piece]) -> list[Piece]:
    """In the order in which they are put up: a cover comes straight after what it lies on."""
    order = {piece.key: number for number, piece in enumerate(pieces)}

    def from_the_bottom(piece: Piece) -> list[int]:
        under = piece.covers if piece.covers and piece.covers.key in order else None
        return [*(from_the_bottom(under) if under else ()), order[piece.key]]

    return sorted(pieces, key=from_the_bottom)


def sign_in_sections(game: Game) -> list[Section]:
    words = game.words
    players = [
        (
            "" if character.absent else "☐",
            character.name,
            character.player,
            words("absent") if character.absent else "",
        )
        for character in game.cast
        if character.player or not character.npc
    ]
    heads = ["", *(words(key) for key in ("character", "player", "signature"))]
    blocks = in_blocks(SignInRows, players, CAST_IN_A_BLOCK)
    head = CastHeads((), heads)
    section = Section(words("sign_in"), blocks, note=game.date, head=head, ends_its_leaf=True)
    return [section] if blocks else []


def _spares(game: Game, held: Packets) -> Section:
    pieces = _to_list(piece for piece in held.get(None, ()) if piece.entry)
    spares = (times(piece.holders[None], title_in_place(piece, game)) for piece in pieces)
    return Section(game.words("spare"), plain_lines(["; ".join(spares)]))
