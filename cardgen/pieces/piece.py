"""One thing to print, with only what its audience may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.geometry import Size
from cardgen.model.entries import Entry
from cardgen.model.game import CardColour
from cardgen.model.holding import Holder
from cardgen.pieces.piece_type import PieceType
from cardgen.pieces.view import Row, View

# Faces for different audiences never share a PDF. PRINTER is whoever sorts the paper.
OPEN, PRINTER, SEALED, STORYTELLER = "open", "printer", "sealed", "storyteller"


def holder_of(entry: Entry) -> str:
    """The audience of a piece that only its holder reads."""
    return f"own/{entry.id}"


class Medallion(NamedTuple):
    """The number in a card's corner."""

    text: str = ""
    is_exceptional: bool = False


class Colour(NamedTuple):
    """Of paper that needs a PDF of its own."""

    name: str
    # The end of that file's name.
    file_ending: str


class ReadyMadePage(NamedTuple):
    url: str
    size: Size


NO_MEDALLION = Medallion()


@dataclass(frozen=True, kw_only=True, eq=False)
class Piece:
    type: PieceType
    # Stays the same from one build to the next.
    key: str
    # For lists and bookmarks.
    title: str
    entry: Entry | None
    holders: Mapping[Holder | None, int]
    view: View
    # All that the author wrote which can show on it, apart from the game's settings. None of
    # cardgen's own wording belongs here: see model/authored.py.
    made_from: Sequence[object] = ()
    # The kind whose print settings apply, or "" for the game's own.
    printed_as: str = ""
    audience: str = OPEN
    # The name that its continuations may bear.
    name: str = ""
    # How much text it surely has.
    letters: int = 0
    # How many lines of its text are `\page`.
    page_breaks: int = 0
    has_picture: bool = False
    # The address of its icon; "" for its kind's ornament, and None for neither.
    icon: str | None = ""
    medallion: Medallion = NO_MEDALLION
    # Short labelled lines: the stat cells of a card, or what sits at the foot of another piece.
    rows: tuple[Row, ...] = ()
    # Whether the rows are its main instructions, and so stay out of the foot.
    has_rows_in_text: bool = False
    # Further cells, which repeat what the view holds. A game's own whole template goes without.
    more_cells: tuple[Row, ...] = ()
    # For a card: the game's name and date, if it bears them.
    imprint: str = ""
    qr: str = ""
    # Its QR code is as large as one that holds this many bytes.
    qr_bytes: int = 0
    # Whether it is put on a wall, and so takes more paper rather than small type.
    is_read_from_afar: bool = False
    # For a folded piece: what its flap hides.
    inside: View | None = None
    # The same for all twins which must look alike, and "" for any other piece.
    twins: str = ""
    # For a card: what its holder reads on the reverse.
    back: str = ""
    # For a power: what its target reads, alone on a reverse.
    shown: str = ""
    # The pages of a PDF, which follow its own. With no text, it has none of its own.
    ready_made: tuple[ReadyMadePage, ...] = ()
    has_own_page: bool = True
    # The first of its type's papers that it may take.
    least_paper: int = 0
    # It is never smaller than this one.
    covers: "Piece | None" = None
    colour: Colour | None = None
    # For a card: the colour of its ink, in place of the theme's accent.
    accent: CardColour | None = None

    @property
    def code(self) -> str:
        return self.entry.code if self.entry else ""

    @property
    def has_words_behind(self) -> bool:
        return bool(self.back or self.shown)

    @property
    def symbol(self) -> str:
        """Which ornament and frame it has."""
        return self.entry.kind if self.entry else self.printed_as or "rules"
