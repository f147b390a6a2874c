"""The label on an envelope."""

from collections.abc import Iterator

from cardgen.model.entries import Character, Entry, Location
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Filler, Paper, PieceType
from cardgen.pieces.sealed import outside_of
from cardgen.pieces.view import View, view

LABEL = PieceType(
    name="label",
    file="labels",
    has_legend=False,
    goes_in_envelope=False,
    selector="label",
    papers=(Paper.LABEL, Paper.QUARTER),
    best_type=12,
    filler=Filler.CENTRE_THE_TEXT,
)


@view
class LabelView(View):
    name: str
    code: str
    kind: str
    player: str
    # For an envelope that goes with a fold: when to open it.
    lead: str = ""
    when: str = ""


def labels(maker: PieceMaker) -> Iterator[Piece]:
    game = maker.game
    for entry in maker.entries(Entry):
        if isinstance(entry, Character | Location) and game.gets_paper(entry):
            player = entry.player if isinstance(entry, Character) else ""
            shown = LabelView(entry.name, entry.code, entry.kind, player)
            made_from = (entry.name, entry.code, player)
            yield maker.piece(
                LABEL, entry, shown, made_from=made_from, name=entry.name, holders={entry: 1}
            )
        for seal in game.family[entry].envelopes:
            yield _envelope_label(entry, seal, maker)


def _envelope_label(entry: Entry, seal: str, maker: PieceMaker) -> Piece:
    """It says nothing of what is inside."""
    game, words = maker.game, maker.words
    outside = outside_of(seal, entry, game.family[entry], words)
    envelopes = (
        envelope for envelope in game.holdings.envelopes_of[entry] if envelope.seal == seal
    )
    return maker.piece(
        LABEL,
        entry,
        LabelView(entry.name, entry.code, "envelope", "", *outside),
        name=entry.name,
        made_from=(entry.name, entry.code, *game.family[entry].written_on(seal)),
        key=f"{LABEL.name}/{entry.id}/{seal}",
        holders={envelope: envelope.count for envelope in envelopes if game.gets_paper(envelope)},
    )
