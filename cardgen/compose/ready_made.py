"""The pages of a ready-made PDF, each on a page of its own with the piece's code at its foot."""

from cardgen.compose.continuations import foot_of
from cardgen.compose.formats import Format
from cardgen.compose.tile import Composed, DoesNotFit, Layer, Tile
from cardgen.geometry import Size
from cardgen.pieces.piece import Piece
from cardgen.typeset.face import face
from cardgen.typeset.typesetter import Composing

CAPTION = 3.5


def with_ready_made_pages(
    piece: Piece, before: Composed | None, format: Format
) -> Composing[Composed | DoesNotFit]:
    """`before` has the pages of the piece's own text, if it has any."""
    (left, top), pages = foot_of(format), piece.ready_made
    room, caption_area = Size(format.size.width, top), Size(format.inner.width, CAPTION)
    places = [_placed(page.size, room) for page in pages]
    faces, earlier = [], len(before.tiles) if before else 0
    for number, (page, (size, _)) in enumerate(zip(pages, places, strict=True), 1):
        picture = {"image": page.url, **size._asdict()}
        caption = {"code": piece.code, "page": earlier + number, "pages": earlier + len(pages)}
        faces += [
            face("ready-made", picture, size, audience=piece.audience, is_drawing=True),
            face("ready-made-caption", caption, caption_area, audience=piece.audience),
        ]
    answers = yield faces
    if not all(answers):
        return DoesNotFit("ready-made")
    pictures, captions = (tuple(answer[0] for answer in answers[start::2]) for start in (0, 1))
    tiles = []
    for (size, is_turned), drawn, line in zip(places, pictures, captions, strict=True):
        width, height = size.turned() if is_turned else size
        x, y = (room.width - width) / 2, (room.height - height) / 2
        page_itself = Layer(Tile(size, (Layer(drawn),)), x, y, turns=3 * is_turned)
        tiles.append(Tile(format.size, (page_itself, Layer(line, left, top))))
    before = before or Composed(piece, (), foot=(left, top))
    return before._replace(tiles=(*before.tiles, *tiles), body=(*before.body, *pictures))


def _placed(page: Size, room: Size) -> tuple[Size, bool]:
    """Its size on the paper, which is never larger than its own, and whether it is turned."""

    def scale_for(size: Size) -> float:
        return min(1, room.width / size.width, room.height / size.height)

    is_turned = scale_for(page.turned()) > scale_for(page)
    scale = scale_for(page.turned() if is_turned else page)
    return Size(round(page.width * scale, 2), round(page.height * scale, 2)), is_turned
