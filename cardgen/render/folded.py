"""Sealed notes: a strip that says when to open it, the text, and a flap that folds up over the text."""

import math
from collections.abc import Sequence

from cardgen.model.settings import PrintSettings, Size
from cardgen.render.face import Face, face
from cardgen.render.formats import READABLE_TYPE, USUAL_TYPE, page_area, type_sizes
from cardgen.render.framed import Unfit
from cardgen.render.tile import Layer, Prop, Tile
from cardgen.render.typesetter import Composing
from cardgen.views.piece import Piece

PAD, NARROWEST, LEAST_PANEL = 6.0, 80.0, 28.0
# Heights go up in steps, so that a fold's size says little about what is in it.
STEP = 7.0


def folded(twins: Sequence[Piece], settings: PrintSettings) -> Composing[list[Prop | Unfit]]:
    """Folds that must look alike from outside, all at one size."""
    page = page_area(settings)
    width = page.width / 2 if page.width >= 2 * NARROWEST else page.width
    sizes, audience = type_sizes(USUAL_TYPE, READABLE_TYPE, settings), twins[0].audience
    outside = [{key: piece.view[key] for key in ("name", "code", "lead", "when")} for piece in twins]
    strip_area = Size(width - 2 * PAD, page.height / 2)
    strips = yield [face("fold-outside", view, strip_area, sizes, audience=audience) for view in outside]
    if not all(strips):
        return [Unfit("text") for _ in twins]
    strip = math.ceil(max(pages[0].height for pages in strips) + 1.5 * PAD)
    area = Size(width - 2 * PAD, (page.height - strip) // 2 - 2 * PAD)

    def inside(text: str) -> Face:
        return face("fold", {"text": text}, area, sizes, audience=audience, more=area)

    texts = list(dict.fromkeys(piece.view["text"] for piece in twins))
    bodies = dict(zip(texts, (yield list(map(inside, texts))), strict=True))
    if not all(bodies.values()):
        return [Unfit("text") for _ in twins]
    count = max(map(len, bodies.values()))
    tallest = max(art.height for body in bodies.values() for art in body)
    panel = min(max(math.ceil((tallest + 2 * PAD) / STEP) * STEP, LEAST_PANEL), area.height + 2 * PAD)
    size = Size(width, strip + 2 * panel)
    shape = {"width": width, "strip": strip, "panel": panel, "pages": count}
    frames = yield [face("fold-frame", shape | {"page": page + 1}, size, is_drawing=True) for page in range(count)]
    if not all(frames):
        return [Unfit("fold-frame") for _ in twins]

    props: list[Prop | Unfit] = []
    for piece, (label,) in zip(twins, strips, strict=True):
        body = bodies[piece.view["text"]]
        tiles = []
        for number, (frame,) in enumerate(frames):
            text = [Layer(art, PAD, strip + (panel - art.height) / 2) for art in body[number : number + 1]]
            tiles.append(Tile(size, (Layer(frame), Layer(label, PAD, 0.85 * PAD), *text)))
        props.append(Prop(piece, tuple(tiles)))
    return props
