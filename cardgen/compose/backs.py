"""The reverse of a card or a note."""

from cardgen.compose.continuations import continuations, further_area
from cardgen.compose.formats import Format, type_sizes
from cardgen.compose.shared_faces import frame_face
from cardgen.compose.tile import DoesNotFit, Layer, Tile
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import OPEN, Piece, holder_of
from cardgen.typeset.face import LARGE_TYPE, SMALLEST_TYPE, Face, Pages, face
from cardgen.typeset.typesetter import Composing

# In points. A target reads this while someone else holds the card.
SHOWN_TYPE = 14.0
BACK_TYPE, BACK_EMBLEM_SHARE, LARGEST_BACK_EMBLEM = 11, 0.5, 45


def emblem_back(
    piece: Piece, format: Format, settings: PrintSettings
) -> Composing[Tile | DoesNotFit]:
    """A back with the kind's emblem, the game's name and the piece's code."""
    emblem_size = round(min(min(format.inner) * BACK_EMBLEM_SHARE, LARGEST_BACK_EMBLEM), 1)
    variables = {"kind": piece.symbol, "code": piece.code, "emblem_size": emblem_size}
    sizes = type_sizes(BACK_TYPE, SMALLEST_TYPE, settings._replace(large_print=False))
    frame, text = yield [
        frame_face("back", piece.symbol, format, settings.bleed),
        face("back", variables, format.inner, sizes, audience=OPEN),
    ]
    if not (frame and text):
        return DoesNotFit("back")
    top = (format.size.height - text[0].height) / 2
    layers = Layer(frame[0], -settings.bleed, -settings.bleed), Layer(text[0], format.pad, top)
    return Tile(format.size, layers)


def back_text(piece: Piece, format: Format) -> Face:
    """The words on the reverse for the card's holder, which continue as a front does."""
    assert piece.entry
    return face(
        "card-back",
        {"name": piece.name, "code": piece.code, "text": piece.back},
        format.inner,
        format.sizes,
        audience=holder_of(piece.entry),
        more=further_area(format),
    )


def written_backs(
    piece: Piece, text: Pages, count: int, format: Format, bleed: float
) -> Composing[tuple[Tile, ...] | DoesNotFit]:
    """The backs of `count` cards. Those that `text` does not reach have only their heading."""
    (frame,) = yield [frame_face("continued", piece.symbol, format, bleed)]
    if not frame:
        return DoesNotFit("frame")
    sides = [[Layer(frame[0], -bleed, -bleed), Layer(text[0], format.pad, format.pad)]]
    if count > 1:
        continued = yield from continuations(piece, text, count, format, bleed)
        if not continued:
            return DoesNotFit("continued")
        sides = [[*sides[0], continued.mark_on_first], *continued.sides]
    return tuple(Tile(format.size, tuple(side)) for side in sides)


def shown_back(piece: Piece, format: Format, bleed: float) -> Composing[Tile | None]:
    """What a power's target reads. It never continues, as a second card would need a name."""
    assert piece.entry
    sizes = tuple(sorted({SHOWN_TYPE, LARGE_TYPE, *format.sizes}, reverse=True))
    audience = holder_of(piece.entry)
    frame, text = yield [
        frame_face("continued", piece.symbol, format, bleed),
        face("card-shown", {"text": piece.shown}, format.inner, sizes, audience=audience),
    ]
    if not (frame and text):
        return None
    top = (format.size.height - text[0].height) / 2
    return Tile(format.size, (Layer(frame[0], -bleed, -bleed), Layer(text[0], format.pad, top)))
