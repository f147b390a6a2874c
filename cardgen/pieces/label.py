"""The label on an envelope."""

from collections.abc import Iterator

from cardgen.model.entries import Character, Location
from cardgen.pieces.description import Description, Filler, Paper
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import View, view

LABEL = Description(
    name="label",
    file="labels",
    has_legend=False,
    goes_in_envelope=False,
    selector="label",
    papers=(Paper.LABEL, Paper.QUARTER),
    best_type=12,
    has_icon=False,
    filler=Filler.CENTRE_THE_TEXT,
)


@view
class LabelView(View):
    name: str
    code: str
    kind: str
    player: str


def labels(maker: Maker) -> Iterator[Piece]:
    for entry in maker.game.entries:
        if isinstance(entry, Character | Location):
            player = entry.player if isinstance(entry, Character) else ""
            shown = LabelView(entry.name, entry.code, entry.kind, player)
            yield maker.piece(LABEL, entry, shown, name=entry.name)
