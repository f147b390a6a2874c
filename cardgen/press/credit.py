"""The line that credits the artists of the icons."""

from collections.abc import Iterable

from cardgen.compose.tile import Layer, Tile
from cardgen.geometry import Size
from cardgen.model.entries import Entry
from cardgen.model.game import Game
from cardgen.model.icon_credit import uses_game_icons
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import OPEN
from cardgen.typeset.face import face
from cardgen.typeset.typesetter import Composing

# Every piece leaves this much room between its text and its lower edge.
HEIGHT = 3.2
# On narrow paper the line is smaller.
SIZES = (8.0, 7.0, 6.0, 5.0, 4.0)


def with_credit(
    page: Tile, entries: Iterable[Entry], game: Game, settings: PrintSettings
) -> Composing[Tile]:
    """The same page, with the credit at its foot if any of these entries shows an icon."""
    if not uses_game_icons(entries, game.language):
        return page
    area = Size(settings.printable.width, HEIGHT)
    (lines,) = yield [face("credit", {}, area, SIZES, audience=OPEN)]
    top = page.size.height - settings.margin - HEIGHT
    return Tile(page.size, (*page.layers, *(Layer(line, settings.margin, top) for line in lines)))
