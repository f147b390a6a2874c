"""One or two of the game's own pieces, laid out in any theme."""

from dataclasses import replace

from cardgen.compose.composing import composed
from cardgen.compose.tile import Composed
from cardgen.load.report import Report
from cardgen.model.entries import Card
from cardgen.pieces.piece import Piece
from cardgen.pipeline.typesetting import render_style_of
from cardgen.preview.images import TileImage
from cardgen.preview.listing import Json
from cardgen.preview.live_game import LiveGame

# A piece with this much text shows a theme's fonts, and is still quick to lay out.
BEST_LETTERS = 150


class ThemeSamples:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        # A picture is served only for as long as something holds it.
        self._held: dict[str, list[TileImage]] = {}

    def pictures(self, theme: str) -> list[Json]:
        """On the layout thread. While the game has errors, it shows its last good pieces."""
        if not (listed := self.live.listed):
            return []
        game = replace(listed.game, theme=listed.game.theme._replace(name=theme))
        themed = listed._replace(game=game, render_style=render_style_of(game, Report()))
        job = composed(game, _samples(listed.pieces), self.live.cache)
        ready: list[Composed] = self.live.typeset(themed, job)[0]
        self._held[theme] = [self.live.picture(sample.tiles[0]) for sample in ready]
        return [picture.as_json() for picture in self._held[theme]]


def _samples(pieces: list[Piece]) -> list[Piece]:
    """Cards of two kinds if the game has them, or else one of anything."""

    def rank(piece: Piece) -> tuple[bool, bool, bool, int]:
        is_card = isinstance(piece.entry, Card) and not piece.type.is_folded
        return not is_card, not piece.entry, bool(piece.accent), abs(piece.letters - BEST_LETTERS)

    ranked = sorted((piece for piece in pieces if piece.holders), key=rank)
    cards = [piece for piece in ranked if not rank(piece)[0]]
    others = [card for card in cards if card.symbol != cards[0].symbol] or cards[1:]
    return ranked[:1] + others[:1]
