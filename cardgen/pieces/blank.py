"""Sheets, cards and notes to fill in by hand, for whoever turns up at the door."""

from collections.abc import Iterable, Iterator

from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Back, Filler, Paper, PieceType
from cardgen.pieces.sheet.views import TrackView
from cardgen.pieces.view import Row, View, view


def _blank(file: str, paper: Paper, back: Back) -> PieceType:
    return PieceType(
        name="blank",
        file=file,
        has_legend=False,
        selector="blank",
        is_on_request=True,
        papers=(paper,),
        best_type=10,
        prefers_small_type=True,
        filler=Filler.ROWS_AND_LINES,
        back=back,
    )


BLANK_SHEET = _blank("blank-sheets", Paper.WHOLE_PAGE, Back.BLANK)
BLANK_CARD = _blank("blank-cards", Paper.QUARTER, Back.EMBLEM)
BLANK_NOTE = _blank("blank-notes", Paper.QUARTER, Back.EMBLEM)
# A page of each, at the usual sizes.
CARDS_OF_A_KIND, NOTES, SKILL_COLUMNS = 3, 4, 3


@view
class BlankView(View):
    kind: str
    # Rows of labels, each with a line to write on.
    lines: list[list[str]]
    tracks: tuple[TrackView, ...] = ()


def blank_sheets(maker: PieceMaker) -> Iterator[Piece]:
    words, rules = maker.words, maker.rules
    lines = [[words("name"), words("player")], [words("concept"), words("pronouns")]]
    for vocabulary in (rules.attributes, rules.abilities):
        names = list(map(words.term, vocabulary.names))
        names += [""] * (-len(names) % SKILL_COLUMNS)
        lines += [
            names[start : start + SKILL_COLUMNS] for start in range(0, len(names), SKILL_COLUMNS)
        ]
    boxes = {words("willpower"): rules.willpower} | {
        words.term(name): n for name, n in rules.health.items()
    }
    tracks = tuple(TrackView(name, count, "") for name, count in boxes.items() if count)
    rows = (Row(line.title, line.text) for line in rules.sheet_lines(words))
    yield _piece(BLANK_SHEET, BlankView("character", lines, tracks), 1, rows, maker)


def blank_cards(maker: PieceMaker) -> Iterator[Piece]:
    fields = {
        "weapon": ("name", "bonus", "damage", "range", "uses"),
        "item": ("name", "bonus", "uses"),
        "power": ("name", "cost", "power_pool"),
    }
    for kind, labels in fields.items():
        lines = [[maker.words(label)] for label in labels]
        yield _piece(BLANK_CARD, BlankView(kind, lines), CARDS_OF_A_KIND, (), maker)


def blank_notes(maker: PieceMaker) -> Iterator[Piece]:
    words = maker.words
    challenge = ("power_pool", "difficulty") if maker.rules.has_challenges else ()
    lines = [[words(label)] for label in ("name", "location", *challenge, "requires")]
    rows = [Row(words("requires"), words("gates"))]
    if maker.rules.has_challenges:
        rows.insert(0, Row("", maker.rules.summary(words)))
    yield _piece(BLANK_NOTE, BlankView("obstacle", lines), NOTES, rows, maker)


def _piece(
    piece_type: PieceType, shown: BlankView, copies: int, rows: Iterable[Row], maker: PieceMaker
) -> Piece:
    return Piece(
        type=piece_type,
        key=f"{piece_type.name}/{shown.kind}",
        title=maker.words(shown.kind),
        entry=None,
        holders={None: copies},
        view=shown,
        printed_as=shown.kind,
        rows=tuple(rows),
    )
