"""Whether each piece can go on the paper that the game chooses."""

from collections.abc import Iterator, Sequence

from cardgen.compose.formats import settings_of
from cardgen.diagnostics import Diagnostic, Place, WithFormWording, error
from cardgen.geometry import Size
from cardgen.model.game import Game
from cardgen.model.settings import PrintSettings, Stock
from cardgen.pieces.piece import Piece
from cardgen.press.backs import unfolded_size
from cardgen.press.document import paper_for
from cardgen.press.grid import capacity

SMALLEST_PAPER = Size(100, 130)


def paper_mistakes(game: Game, pieces: Sequence[Piece]) -> Iterator[Diagnostic]:
    for settings in dict.fromkeys(settings_of(piece, game) for piece in pieces):
        place = settings.place if settings.place.file else Place("game.yaml")
        if settings.trim:
            yield from _card_mistakes(settings.trim, settings, place)
        elif not settings.printable.holds(SMALLEST_PAPER):
            message = (
                f"the paper's printable area, {settings.printable}, "
                "is too small for sheets and notes"
            )
            hint = (
                f"they need at least {SMALLEST_PAPER}. Choose a larger paper, and set the small "
                "one only for the cards that need it"
            )
            yield error(message, place, hint)


def _card_mistakes(card: Size, settings: PrintSettings, place: Place) -> Iterator[Diagnostic]:
    size = unfolded_size(card, settings) if settings.backs == "fold" else card
    if capacity(size, settings):
        return
    if isinstance(settings.card, Stock):
        message = (
            f"the pre-cut cards of {settings.card.name} do not touch each other, so a back cannot "
            "be folded behind its front"
        )
        yield error(
            message,
            place,
            WithFormWording(
                'set "backs: duplex" to print the backs on a two-sided printer',
                in_forms='choose "Two-sided printer" for the backs in the game\'s settings',
            ),
        )
        return
    what = f"a card of {card}" + ("" if size == card else f" with its folded back, {size},")
    what += f" and {settings.bleed:g} mm of bleed" if settings.bleed else ""
    paper, _ = paper_for(settings)
    message = f"{what} does not fit the printable area of {paper}, {settings.printable}"
    yield error(message, place, "choose a smaller card or a larger paper")
