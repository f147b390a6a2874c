"""The binder's sections, in order."""

from collections.abc import Collection, Sequence

from cardgen.audit.report import audit
from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.pieces.binder.blocks import (
    CAST_IN_A_BLOCK,
    BlockView,
    CastHeads,
    CastRows,
    Line,
    Lines,
    Section,
    in_blocks,
    plain_lines,
)
from cardgen.pieces.binder.charts import chance_chart, ratings_chart
from cardgen.pieces.binder.entries import entry_sections, holders_in_words
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import View, view

CODES_IN_A_BLOCK = 12


@view
class StepView(View):
    needs: str
    name: str
    who: str
    gives: str
    is_reached: bool


@view
class Chain(BlockView):
    template = "binder-chain"

    rows: Sequence[StepView]


@view
class Index(BlockView):
    template = "binder-index"

    rows: Sequence[str]


def binder_sections(
    game: Game, pieces: list[Piece], narrow: Collection[Piece], checklists: list[Section]
) -> list[Section]:
    words, audited = game.words, audit(game)
    sections = [
        _cast(game),
        *ratings_chart(game),
        *checklists,
        _holdings(game),
        *chance_chart(game, audited),
        Section(
            words("chain"),
            in_blocks(Chain, [StepView(*step) for step in audited.chain], 3),
            note=words("chain_key"),
        ),
        Section("", plain_lines(finding.text for finding in audited.findings)),
        *entry_sections(game, pieces, narrow, audited),
        _index(game),
    ]
    return [section for section in sections if section.blocks]


def _cast(game: Game) -> Section:
    words = game.words
    cast = [
        (
            character.code,
            character.name,
            character.player or (words("npc") if character.npc else ""),
            character.concept,
        )
        for character in game.all(Character)
    ]
    heads = [words(key) for key in ("code", "character", "player", "concept")]
    blocks = in_blocks(CastRows, cast, CAST_IN_A_BLOCK)
    return Section(words("cast"), blocks, head=CastHeads((), heads))


def _holdings(game: Game) -> Section:
    lines = [
        Line(entry.name, f"{entry.code} · {holders_in_words(game, entry)}")
        for entry in sorted(game.entries, key=lambda entry: entry.name.casefold())
        if entry.is_prop and any(game.owners(entry))
    ]
    return Section(game.words("who_holds_what"), in_blocks(Lines, lines), columns=2)


def _index(game: Game) -> Section:
    by_code = sorted(game.entries, key=lambda entry: entry.code)
    lines = [f"{entry.code}\t{entry.name}" for entry in by_code]
    return Section(game.words("index"), in_blocks(Index, lines, CODES_IN_A_BLOCK), columns=3)
