"""How a type of piece is printed. Other code asks this, and never tests a piece's name."""

from dataclasses import dataclass
from enum import Enum, auto
from math import inf


class Paper(Enum):
    """How much of a page a piece takes."""

    LABEL = auto()
    QUARTER = auto()
    HALF = auto()
    WIDE_HALF = auto()
    # All but the strip for the legend.
    PAGE = auto()
    WHOLE_PAGE = auto()


class Back(Enum):
    BLANK = auto()
    EMBLEM = auto()
    # The front again.
    REPEATED = auto()
    # Read like a letter: long text goes on there, and two holders never share a leaf.
    RUNS_ON = auto()


class Filler(Enum):
    """What is done with the room that a short text leaves."""

    NOTHING = auto()
    CENTRE_THE_TEXT = auto()
    EMBLEM = auto()
    # The piece's rows at the foot, if there is room, and lines to write on above them.
    ROWS_AND_LINES = auto()


# The keys of game.yaml that show wherever there are mechanics and a QR code.
RULES_AND_LINK = ("rules", "reference_url")


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceType:
    # Of its template, and the start of each piece's key.
    name: str

    # Where it goes

    # Its PDF, without ".pdf".
    file: str
    # Whether a kind with other paper or another size gets a file of its own.
    file_per_kind: bool = False
    # The type with which it shares its pages, if it does.
    printed_with: "PieceType | None" = None
    # Its place in the file that is sent to its holder. None: it is never sent.
    place_in_player_file: int | None = None
    # Whether the page's margin says whose it is. Some say so themselves, or are nobody's.
    has_legend: bool = True
    goes_in_envelope: bool = True
    # Whether it is the piece of its entry, as a sheet is and a badge is not.
    is_main: bool = False
    # The word by which --only asks for all of its type, if its kind's name does not.
    selector: str = ""
    # Whether it is printed only when --only asks for it, and is no part of the set.
    is_on_request: bool = False
    # Whether `cardgen export` draws it. Nothing that is for its holder alone is exported.
    is_exported: bool = False
    # Whether its file credits the artists of the icons.
    has_credit: bool = False
    # Whether it is exported for a print shop or a simulator.
    is_in_decks: bool = False

    # Those keys of game.yaml that show on it and not on every type of piece.
    shows_settings: tuple[str, ...] = ()

    # Its size

    # Smallest first. The game's card size for its kind, if there is one, replaces these.
    papers: tuple[Paper, ...] = (Paper.QUARTER, Paper.HALF, Paper.PAGE)
    # Whether it takes more paper than that card size, rather than a second card.
    outgrows_card: bool = False
    # Whether it is part of a booklet. It is then stapled, and keeps to the first paper that it may
    # take, so that no edit changes the size of the other parts.
    is_stapled: bool = False
    # In points.
    best_type: float = 11
    # A short text grows, up to this size.
    largest_type: float = 0
    # With more square millimetres than this, it starts with larger type.
    roomy_from: float = inf
    # Whether small type is better than a second page. On a card it always is.
    prefers_small_type: bool = False

    # Its face

    # Its text lies under a flap, and it has no frame.
    is_folded: bool = False
    # It is divided as a playing card is: name, picture, stat cells and text.
    has_zones: bool = False
    # Whether it shows an icon where it has no picture.
    has_icon: bool = False
    filler: Filler = Filler.NOTHING
    back: Back = Back.BLANK
    # The most of the text area's height that a picture takes.
    picture_share: float = 0.65
    # The least of the shorter inner side that the QR code takes.
    qr_share: float = 0
    # Otherwise the code is at the bottom. It is always on the right.
    has_qr_on_top: bool = False
    # Whether all of this type that are the same size have QR codes of one size.
    has_even_qr: bool = False

    @property
    def has_printed_back(self) -> bool:
        return self.back in (Back.EMBLEM, Back.REPEATED)
