"""Paper from a cardgen that gave a handout of only sealed notes a blank face, to bear its name.

That paper still serves, so it is left alone until the author changes the handout.
"""

from dataclasses import replace

from cardgen.pieces.handout import HandoutStyles, handout_face, handouts_without_a_face
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.sealed import FOLD
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.reprints.record import NO_COPIES, PieceInEnvelope, PrintRecord, envelope_id
from cardgen.pipeline.reprints.wanted import AuthorsDigests

# A fold was made from its name, code, outside and text. The blank face bore the handout's type.
FORMER_PARTS = 4


def with_blank_handouts(
    inspected: Inspected, on_paper: PrintRecord, wanted: PrintRecord
) -> tuple[PrintRecord, PrintRecord]:
    """The two records, made to agree on each blank face that is unchanged, and on its folds."""
    game, render_style, pieces = inspected
    if not (faceless := handouts_without_a_face(game)):
        return on_paper, wanted
    maker, styles = PieceMaker(game), HandoutStyles(game)
    blanks = [handout_face(entry, maker, styles) for entry in game.entries if entry in faceless]
    folds = [
        replace(piece, made_from=piece.made_from[:FORMER_PARTS])
        for piece in pieces
        if piece.type is FOLD and piece.entry in faceless
    ]
    formerly = AuthorsDigests(game, render_style, [*blanks, *folds])
    old_paper, new_paper, with_a_face = dict(on_paper.paper), dict(wanted.paper), set()
    for piece in (*blanks, *folds):
        for holder, count in piece.holders.items():
            spot = PieceInEnvelope(envelope_id(holder), piece.key)
            if (old := old_paper.get(spot, NO_COPIES)).authored != formerly.of(piece):
                continue
            if piece.type is not FOLD:
                new_paper[spot] = old._replace(number=min(old.number, count))
                with_a_face.add((holder, piece.entry))
            elif (holder, piece.entry) in with_a_face and spot in new_paper:
                old_paper[spot] = old._replace(authored=new_paper[spot].authored)
    return on_paper._replace(paper=old_paper), wanted._replace(paper=new_paper)
