"""A character's badge: what others see at a glance."""

from collections.abc import Iterator

from cardgen.model.entries import Character
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Back, Filler, PieceType
from cardgen.pieces.view import Room, View, heading_size, view

BADGE = PieceType(
    name="badge",
    file="badges",
    selector="badge",
    is_exported=True,
    shows_settings=("names_on_badges", "players_on_badges", "large_codes_on_badges"),
    best_type=14,
    filler=Filler.CENTRE_THE_TEXT,
    # It turns round on its lanyard.
    back=Back.REPEATED,
)


@view
class BadgeView(View):
    name: str
    code: str
    badge: str
    pronouns: str
    player: str
    has_large_code: bool

    def for_room(self, room: Room) -> dict[str, object]:
        return {"name_points": heading_size(self.name, room.width, 1.8, 10, 26), "is_tight": False}

    def ways_to_save_room(self) -> list[dict[str, object]]:
        return [{"name_points": 14}, {"name_points": 14, "is_tight": True}]


def badges(maker: PieceMaker) -> Iterator[Piece]:
    for entry in maker.entries(Character):
        name = entry.name if maker.game.names_on_badges else ""
        player = entry.player if maker.game.players_on_badges else ""
        has_large_code = maker.game.large_codes_on_badges
        if name or entry.badge or entry.pronouns or player or has_large_code:
            shown = BadgeView(name, entry.code, entry.badge, entry.pronouns, player, has_large_code)
            made_from = (name, entry.code, entry.badge, entry.pronouns, player)
            yield maker.piece(
                BADGE,
                entry,
                shown,
                made_from=made_from,
                printed_as="badge",
                name=name,
            )
