"""The first side of a piece that reads like a page: a note, a sheet, a handout or a sign."""

from functools import partial
from typing import NamedTuple

from cardgen.compose.continuations import further_area
from cardgen.compose.formats import READABLE_TYPE, WALL_TYPE, Format, reading_type, sizes_for
from cardgen.compose.front import SMALLEST_PICTURE, Front, text_variables
from cardgen.compose.shared_faces import divider_face, frame_face, row_face
from cardgen.compose.tile import DoesNotFit, Layer, height_of, stacked
from cardgen.compose.zones import (
    DIVIDER,
    NARROWEST_BODY,
    Corner,
    has_foot,
    highest_rows,
    kept_clear,
)
from cardgen.geometry import MM_PER_POINT, Box, Size
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Back, Filler
from cardgen.pieces.view import Room, Row
from cardgen.typeset.face import Pages, face
from cardgen.typeset.typesetter import Composing

# No text takes fewer square millimetres than this for each letter and square point of its size.
LEAST_LETTER_AREA = 0.07
# The least of the text area's height that a picture keeps, and its margins in em.
LEAST_PICTURE_SHARE, PICTURE_MARGINS = 0.2, 1.2


class SideWithoutText(NamedTuple):
    """All of the side but its text."""

    layers: list[Layer]
    area: Size
    # The rows that found no room at the foot.
    rows_for_text: tuple[Row, ...]


def page_front(
    piece: Piece, corner: Corner, format: Format, settings: PrintSettings
) -> Composing[Front | DoesNotFit]:
    surround = yield from _surround(piece, corner, format, settings)
    if isinstance(surround, DoesNotFit):
        return surround
    text = yield from _text(piece, surround, corner, format, settings)
    if not text:
        return DoesNotFit.TEXT
    pad, area = format.pad, surround.area
    is_centred = piece.type.filler is Filler.CENTRE_THE_TEXT
    top = pad + (area.height - text[0].height) / 2 if is_centred else pad
    frame, *foot = surround.layers
    return Front([frame, Layer(text[0], pad, top), *foot], text, Box(pad, pad, *area))


def _surround(
    piece: Piece, corner: Corner, format: Format, settings: PrintSettings
) -> Composing[SideWithoutText | DoesNotFit]:
    """The frame and the foot, where the last rows stand beside the code if they fit."""
    piece_type, inner, pad, bleed = piece.type, format.inner, format.pad, settings.bleed
    rows = () if piece_type.filler is Filler.ROWS_AND_LINES else piece.rows
    is_below = not piece_type.has_qr_on_top and has_foot(inner, corner)
    beside = Size(inner.width - corner.taken, inner.height)
    frame, divider = yield [
        frame_face(piece_type.name, piece.symbol, format, bleed, corner.box),
        divider_face(inner.width),
    ]
    if not (frame and divider):
        return DoesNotFit("divider" if frame else "frame")
    layers = [Layer(frame[0], -bleed, -bleed)]
    if not is_below:
        return SideWithoutText(layers, inner if piece_type.has_qr_on_top else beside, rows)

    shown: Pages = ()
    if beside.width >= NARROWEST_BODY and not piece.has_rows_in_text:
        shown = yield from _rows_that_fit(piece, rows, corner, format, settings)
    foot = max(corner.taken, height_of(shown))
    area = Size(inner.width, inner.height - foot - DIVIDER)
    layers.append(Layer(divider[0], pad, pad + area.height))
    layers += stacked(shown, pad, pad + inner.height - (foot + height_of(shown)) / 2)
    return SideWithoutText(layers, area, rows[: len(rows) - len(shown)])


def _rows_that_fit(
    piece: Piece, rows: tuple[Row, ...], corner: Corner, format: Format, settings: PrintSettings
) -> Composing[Pages]:
    """All of them as large as the text if they fit beside the code so. Or else the last few."""
    name, inner = piece.type.name, format.inner
    area = Size(inner.width - corner.taken, inner.height)
    for size in (format.sizes[0], reading_type(settings)):
        answers = yield [row_face(name, row, area, size, piece.audience) for row in rows]
        shown = tuple(pages[0] for pages in answers) if all(answers) else ()
        if height_of(shown) <= corner.taken:
            break
    while height_of(shown) > highest_rows(inner, corner):
        shown = shown[1:]
    return shown


def _text(
    piece: Piece, surround: SideWithoutText, corner: Corner, format: Format, settings: PrintSettings
) -> Composing[Pages]:
    """The piece's text, or nothing if it does not fit. Smaller paper never runs over."""
    area, piece_type = surround.area, piece.type
    sizes = sizes_for(piece, format, area)
    least_area = piece.letters * LEAST_LETTER_AREA * sizes[-1] ** 2
    if not format.is_last and least_area > area.width * area.height * (piece.page_breaks + 1):
        return ()
    clear = kept_clear(area, corner, 0) if piece_type.has_qr_on_top else None
    room = Room(round(area.width, 1), settings.large_print, round(clear.width, 1) if clear else 0)
    variables = text_variables(piece, room)
    variables |= {"rows": surround.rows_for_text, "runs_on_to_back": False}
    text = partial(face, piece_type.name, area=area, audience=piece.audience, keep_clear=clear)
    if piece.has_picture:
        size = min(sizes[0], WALL_TYPE if piece.is_read_from_afar else format.sizes[0])
        (without,) = yield [text(variables | {"image": ""}, sizes=(size,))]
        free = area.height - without[0].height if without else 0
        variables["picture_height"] = _picture_height(piece, area, free, size)

    # What the view can do without goes before the type gets small, or the paper larger.
    readable = tuple(size for size in sizes if size >= READABLE_TYPE)
    if leaner := [variables | less for less in piece.view.ways_to_save_room()]:
        for attempt in (variables, *leaner):
            (pages,) = yield [text(attempt, sizes=sizes if attempt is leaner[-1] else readable)]
            if pages:
                return pages
        if not format.is_last:
            return ()
    more = further_area(format) if format.is_last or piece.page_breaks else None
    whole = partial(text, sizes=sizes, more=more)
    further = {"runs_on_to_back": settings.backs == "duplex" and piece_type.back is Back.RUNS_ON}
    (pages,) = yield [whole(variables | further)]
    if not format.is_last and len(pages) > piece.page_breaks + 1:
        return ()
    if len(pages) > piece.page_breaks + 1 and (leaner or piece.has_picture):
        least = (leaner or [variables])[-1] | further | {"picture_height": SMALLEST_PICTURE}
        (tighter,) = yield [whole(least)]
        return tighter if 0 < len(tighter) < len(pages) else pages
    return pages


def _picture_height(piece: Piece, area: Size, free: float, type_size: float) -> int:
    """The height that the text leaves `free`, within the picture's least and greatest share."""
    height = free - PICTURE_MARGINS * type_size * MM_PER_POINT
    least, most = area.height * LEAST_PICTURE_SHARE, area.height * piece.type.picture_share
    return int(min(max(height, least), most))
