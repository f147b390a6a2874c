"""The card of a weapon, an item, a power or any other kind of `Card`."""

from collections.abc import Iterator

from cardgen.model.entries import Card, Equipment
from cardgen.model.field_values import colour_of
from cardgen.model.fields import Audience, fields_of
from cardgen.model.game import Game
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Medallion, Piece
from cardgen.pieces.piece_type import RULES_AND_LINK, Back, PieceType
from cardgen.pieces.stats import gear_cells, signed
from cardgen.pieces.view import EntryView, Row, rows, view
from cardgen.rules.words import Words

CARD = PieceType(
    name="card",
    file="cards",
    file_per_kind=True,
    is_exported=True,
    is_in_decks=True,
    shows_settings=(*RULES_AND_LINK, "date", "glossary", "name_on_cards", "colours"),
    place_in_player_file=3,
    is_main=True,
    selector="card",
    best_type=10,
    roomy_from=7500,
    has_zones=True,
    has_icon=True,
    back=Back.EMBLEM,
    has_even_qr=True,
)

# A line of more letters than this is prose, and goes with the text.
LONGEST_IN_A_CELL, MOST_CELLS = 20, 6
# Spent or rolled in play, so they are cells even when they are long.
STAT_LABELS, LONGEST_STAT = ("cost", "power_pool"), 50
NOT_THE_EFFECT = ("description", "back", "shown")


@view
class CardView(EntryView):
    facts: tuple[Row, ...]
    effect: str
    bonus: str
    exceptional: bool
    # Those of `facts` and `extras` that are not stat cells.
    other_facts: tuple[Row, ...]


def cards(maker: PieceMaker) -> Iterator[Piece]:
    game, words = maker.game, maker.words
    imprint = " · ".join(filter(None, [game.name, game.date])) if game.name_on_cards else ""
    for entry in maker.entries(Card):
        medallion, qr, stats, remark = Medallion(), "", tuple[Row, ...](), ""
        if isinstance(entry, Equipment):
            gear = entry.gear
            medallion = Medallion(signed(gear.bonus or None), maker.rules.is_exceptional(gear))
            qr, stats = maker.qr(gear), gear_cells(gear, words)
            remark = maker.rules.note_on_durability(gear, words)
        common, facts = maker.common_fields(entry), facts_of(entry, game)
        cells = _fit_for_cells(facts, common["extras"], words)[: max(0, MOST_CELLS - len(stats))]
        prose = entry.prose(Audience.OPEN, Audience.HOLDER)
        shown = CardView(
            **common,
            facts=facts,
            effect="\n\n".join(text for name, text in prose if name not in NOT_THE_EFFECT),
            bonus=medallion.text,
            exceptional=medallion.is_exceptional,
            other_facts=tuple(row for row in facts + common["extras"] if row not in cells),
        )
        family = game.family[entry]
        any_is_shown = any(getattr(twin, "shown", "") for twin in family.members)
        yield maker.main_piece(
            CARD,
            entry,
            shown,
            medallion=medallion,
            rows=stats + rows(("", remark)),
            more_cells=cells,
            qr=qr,
            accent=colour_of(entry, game),
            imprint=imprint,
            # A back on one twin alone would tell it from the others.
            back=entry.back or (words("decoy") if family.has_backs else ""),
            shown=getattr(entry, "shown", "") or (words("decoy") if any_is_shown else ""),
        )


def _fit_for_cells(
    facts: tuple[Row, ...], extras: tuple[Row, ...], words: Words
) -> tuple[Row, ...]:
    stat_labels = {words(key) for key in STAT_LABELS}
    stats = (row for row in facts if row.label in stat_labels and len(row.value) <= LONGEST_STAT)
    short = (row for row in extras if len(row.label + row.value) <= 2 * LONGEST_IN_A_CELL)
    return (
        *stats,
        *(row for row in short if len(row.value) <= LONGEST_IN_A_CELL and "\n" not in row.value),
    )


def facts_of(entry: Card, game: Game) -> tuple[Row, ...]:
    """Its fields of one line. A quality that the glossary explains has a row of its own."""
    lines = {
        declaration.label or name: declaration.in_words(getattr(entry, name))
        for name, declaration in fields_of(type(entry)).items()
        if declaration.is_line and declaration.listed and not declaration.is_hidden
    }
    meanings = {name: game.meaning_of(name) for name in lines.get("qualities", ())}
    lines["qualities"] = [name for name, meaning in meanings.items() if not meaning]
    plain = ((game.words(label), ", ".join(texts)) for label, texts in lines.items())
    return rows(*plain, *meanings.items())
