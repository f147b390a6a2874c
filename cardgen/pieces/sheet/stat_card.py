"""A pocket card with a character's numbers and QR code, and none of their story."""

from collections.abc import Iterator

from cardgen.model.entries import Character
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece, holder_of
from cardgen.pieces.piece_type import RULES_AND_LINK, Back, PieceType
from cardgen.pieces.sheet.numbers import mechanics_of, numbers_of
from cardgen.pieces.sheet.views import (
    AbilityView,
    AttributeView,
    SumView,
    TrackView,
    TraitGroup,
    TraitView,
)
from cardgen.pieces.view import Room, View, heading_size, view

STAT_CARD = PieceType(
    name="stat-card",
    file="stat-cards",
    place_in_player_file=2,
    selector="stat-card",
    shows_settings=(*RULES_AND_LINK, "stat_cards"),
    best_type=11,
    back=Back.EMBLEM,
    has_qr_on_top=True,
    has_even_qr=True,
)
# In points.
SMALLEST_NAME, LARGEST_NAME = 8, 15
# In millimetres.
NARROWEST_ATTRIBUTES = 45


@view
class StatCardView(View):
    name: str
    code: str
    attributes: tuple[AttributeView, ...]
    abilities: tuple[AbilityView, ...]
    sums: tuple[SumView, ...]
    tracks: tuple[TrackView, ...]
    traits: tuple[TraitGroup, ...]
    # Willpower and the character's own tracks, for when there is no room for boxes.
    spent_in_play: tuple[TraitView, ...]

    def for_room(self, room: Room) -> dict[str, object]:
        points = heading_size(self.name, room.width - room.corner, 3, SMALLEST_NAME, LARGEST_NAME)
        return {
            "name_points": points,
            "has_boxes": True,
            "beside_the_code": room.beside_the_code(at_least=NARROWEST_ATTRIBUTES),
        }

    def ways_to_save_room(self) -> list[dict[str, object]]:
        """The sheet has the boxes and the sums too."""
        return [{"has_boxes": False}, {"has_boxes": False, "sums": ()}]


def stat_cards(maker: PieceMaker) -> Iterator[Piece]:
    game = maker.game
    health = set(map(maker.words.term, game.rules.health))
    for entry in maker.entries(Character) if game.stat_cards else ():
        numbers, mechanics = numbers_of(entry, maker), mechanics_of(entry, game)
        # A trait with no number, such as a flaw, is story.
        rated = (
            TraitGroup(
                group.heading, tuple(trait for trait in group.list if trait.rating is not None)
            )
            for group in numbers.traits
        )
        if not (numbers.attributes or numbers.abilities or numbers.tracks or numbers.traits):
            continue
        shown = StatCardView(
            entry.name,
            entry.code,
            numbers.attributes,
            numbers.abilities,
            numbers.sums,
            numbers.tracks,
            tuple(group for group in rated if group.list),
            tuple(
                TraitView(track.name, track.boxes)
                for track in numbers.tracks
                if track.name not in health
            ),
        )
        yield maker.piece(
            STAT_CARD,
            entry,
            shown,
            title=f"{maker.words('stat_card')}: {entry.name}",
            made_from=(entry.name, mechanics, entry.focuses, entry.track_notes, entry.traits),
            audience=holder_of(entry),
            printed_as="item",
            name=entry.name,
            qr=maker.qr(mechanics),
        )
