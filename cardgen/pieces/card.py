"""The card of a weapon, an item, a power or any other kind of `Card`."""

from collections.abc import Iterator

from cardgen.model.entries import Card, Equipment
from cardgen.model.fields import Audience, Type, fields_of
from cardgen.model.game import Game
from cardgen.pieces.description import RULES_AND_LINK, Back, Description, Filler
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Medallion, Piece
from cardgen.pieces.stats import gear_rows, signed
from cardgen.pieces.view import EntryView, Room, Row, rows, view
from cardgen.text import strings_in

CARD = Description(
    name="card",
    file="cards",
    file_per_kind=True,
    is_exported=True,
    is_in_decks=True,
    shows_settings=(*RULES_AND_LINK, "date", "glossary", "name_on_cards"),
    place_in_player_file=3,
    is_main=True,
    selector="card",
    best_type=10,
    roomy_from=7500,
    filler=Filler.EMBLEM,
    back=Back.EMBLEM,
    # One width for most QR codes, so that more cards share their rows.
    rows_share=0.6,
)

# Millimetres. Below NARROW the heading goes under the medallion, and not beside it.
NARROW, BESIDE_MEDALLION = 45, 11.6
# Cards come by the hundred, so these two are estimated and not measured. By `large_print`:
HEADING_LETTER = {False: 2.7, True: 3.4}
KIND_AND_CODE = {False: 39, True: 50}


@view
class CardView(EntryView):
    facts: tuple[Row, ...]
    effect: str
    bonus: str
    exceptional: bool

    def for_room(self, room: Room) -> dict[str, object]:
        is_narrow = room.width < NARROW
        is_beside = bool(self.bonus) and not is_narrow
        width = room.width - BESIDE_MEDALLION * is_beside
        longest_word = max(map(len, self.name.split()))
        return {
            "beside_bonus": is_beside,
            "below_bonus": bool(self.bonus) and is_narrow,
            "shows_kind": width > KIND_AND_CODE[room.large_print],
            "has_long_word": longest_word > width / HEADING_LETTER[room.large_print],
        }


def cards(maker: Maker) -> Iterator[Piece]:
    game = maker.game
    imprint = (Row(" · ".join(filter(None, [game.name, game.date])), ""),) * game.name_on_cards
    for entry in game.all(Card):
        medallion, qr = Medallion(), ""
        if isinstance(entry, Equipment):
            medallion = Medallion(signed(entry.gear.bonus), maker.rules.is_exceptional(entry.gear))
            qr = maker.qr(entry.gear)
        prose = entry.prose(Audience.OPEN, Audience.HOLDER)
        shown = CardView(
            **maker.common_fields(entry),
            facts=facts_of(entry, maker.game),
            effect="\n\n".join(text for name, text in prose if name not in ("description", "back")),
            bonus=medallion.text,
            exceptional=medallion.is_exceptional,
        )
        stats = stats_of(entry, maker.game) + imprint
        # A back on one twin alone would tell it from the others.
        back = entry.back or (maker.words("decoy") if game.family[entry].has_backs else "")
        yield maker.main_piece(
            CARD, entry, shown, medallion=medallion, rows=stats, qr=qr, back=back
        )


def stats_of(entry: Card, game: Game) -> tuple[Row, ...]:
    """The rows beside the QR code."""
    return gear_rows(entry.gear, game.words, to_tick=True) if isinstance(entry, Equipment) else ()


def facts_of(entry: Card, game: Game) -> tuple[Row, ...]:
    """Its fields of one line. A quality that the glossary explains has a row of its own."""
    lines = {
        one.label or name: list(strings_in(getattr(entry, name)))
        for name, one in fields_of(type(entry)).items()
        if one.type in (Type.LINE, Type.LINES) and one.listed and not one.is_hidden
    }
    meanings = {name: game.meaning_of(name) for name in lines.get("qualities", ())}
    lines["qualities"] = [name for name, meaning in meanings.items() if not meaning]
    plain = ((game.words(label), ", ".join(texts)) for label, texts in lines.items())
    return rows(*plain, *meanings.items())
