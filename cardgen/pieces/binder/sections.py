"""The binder's sections, in order."""

from collections.abc import Sequence

from cardgen.audit.report import audit
from cardgen.model.entries import Character, Equipment, Handout, Location
from cardgen.model.game import Game, Holder
from cardgen.pieces.binder.blocks import (
    Block,
    BlockView,
    Checklist,
    Line,
    Lines,
    Section,
    in_blocks,
    listed,
    plain_lines,
)
from cardgen.pieces.binder.charts import chance_chart, ratings_chart
from cardgen.pieces.binder.entries import entry_sections, holders_in_words
from cardgen.pieces.catalogue import packets
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import times, view

Packets = dict[Holder | None, list[Piece]]
CAST_IN_A_BLOCK, CODES_IN_A_BLOCK = 5, 12


@view
class CastRows(BlockView):
    template = "binder-cast"

    rows: Sequence[Sequence[str]]


@view
class CastHeads(CastRows):
    heads: Sequence[str]


@view
class SignInRows(CastRows):
    template = "binder-sign-in"


@view
class Index(BlockView):
    template = "binder-index"

    rows: Sequence[str]


def binder_sections(game: Game, pieces: list[Piece]) -> list[Section]:
    words, held, audited = game.words, packets(game, pieces), audit(game)
    stuffing = _checklists(held, Character, boxes=1)
    setting_up = _checklists(held, Location, boxes=2)
    sections = [
        _cast(game),
        *ratings_chart(game),
        _sign_in(game),
        Section(words("stuffing"), stuffing, columns=2),
        Section(words("setting_up"), setting_up, columns=2, note=words("set_up_boxes")),
        _holdings(game),
        _spares(game, held),
        *chance_chart(game, audited),
        Section("", plain_lines(finding.text for finding in audited.findings)),
        *entry_sections(game, pieces, audited),
        _index(game),
    ]
    return [section for section in sections if section.blocks]


def _cast(game: Game) -> Section:
    words = game.words
    cast = [
        (one.code, one.name, one.player or (words("npc") if one.npc else ""), one.concept)
        for one in game.all(Character)
    ]
    heads = [words(key) for key in ("code", "character", "player", "concept")]
    blocks = in_blocks(CastRows, cast, CAST_IN_A_BLOCK)
    return Section(words("cast"), blocks, head=CastHeads((), heads))


def _sign_in(game: Game) -> Section:
    words = game.words
    players = [
        ("" if one.absent else "☐", one.name, one.player, words("absent") if one.absent else "")
        for one in game.all(Character)
        if one.player or not one.npc
    ]
    heads = ["", *(words(key) for key in ("character", "player", "signature"))]
    blocks = in_blocks(SignInRows, players, CAST_IN_A_BLOCK)
    return Section(words("sign_in"), blocks, note=game.date, head=CastHeads((), heads))


def _checklists(held: Packets, kind: type[Holder], boxes: int) -> list[Block]:
    blocks = []
    for holder, pieces in held.items():
        lines = [
            Line("", listed(piece.title, piece.code, piece.holders[holder]))
            for piece in pieces
            if isinstance(holder, kind) and piece.description.goes_in_envelope
        ]
        if holder and lines:
            blocks.append(Block(Checklist(holder.name, holder.code, lines, boxes)))
    return blocks


def _holdings(game: Game) -> Section:
    lines = [
        Line(entry.name, f"{entry.code} · {holders_in_words(game, entry)}")
        for entry in sorted(game.entries, key=lambda entry: entry.name.casefold())
        if isinstance(entry, Equipment | Handout) and any(game.owners(entry))
    ]
    return Section(game.words("who_holds_what"), in_blocks(Lines, lines), columns=2)


def _spares(game: Game, held: Packets) -> Section:
    spares = (times(one.holders[None], one.title) for one in held.get(None, ()) if one.entry)
    return Section(game.words("spare"), plain_lines([", ".join(spares)]))


def _index(game: Game) -> Section:
    by_code = sorted(game.entries, key=lambda entry: entry.code)
    lines = [f"{entry.code}\t{entry.name}" for entry in by_code]
    return Section(game.words("index"), in_blocks(Index, lines, CODES_IN_A_BLOCK), columns=3)
