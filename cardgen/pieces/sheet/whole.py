"""The view of a whole sheet, and where its blocks go in the room that it has."""

from cardgen.pieces.sheet import columns
from cardgen.pieces.sheet.columns import BELOW, GUTTER, HEADING, LARGE_LINE, LEFT, RIGHT, Height
from cardgen.pieces.sheet.views import (
    AbilityView,
    AttributeView,
    SumView,
    ThingView,
    TrackView,
    TraitGroup,
)
from cardgen.pieces.view import EntryView, Room, Row, view

# In millimetres.
WIDE_FROM, NARROW_BELOW, BOX_WIDTH = 150, 75, 5
# An own field that is longer, or has several lines, is prose and stands at full width.
LONGEST_IN_HEADING = 60
TRAIT_COLUMNS = 3


@view
class SheetView(EntryView):
    date: str
    player: str
    pronouns: str
    concept: str
    npc: bool
    groups: tuple[str, ...]
    attributes: tuple[AttributeView, ...]
    abilities: tuple[AbilityView, ...]
    untrained: AbilityView
    sums: tuple[SumView, ...]
    sums_note: str
    tracks: tuple[TrackView, ...]
    traits: tuple[TraitGroup, ...]
    equipment: tuple[ThingView, ...]
    powers: tuple[ThingView, ...]
    background: str
    goals: tuple[str, ...]
    sections: tuple[Row, ...]
    contacts: tuple[Row, ...]
    # The blocks of prose, as they were written.
    story_order: tuple[str, ...]
    envelope: tuple[str, ...]

    def for_room(self, room: Room) -> dict[str, object]:
        is_wide = room.width > WIDE_FROM
        has_columns = is_wide and not room.large_print
        left_share = 0.64 if len(self.attributes) > 4 else 0.56
        left = room.width * left_share
        widths = {LEFT: left, RIGHT: room.width - left - GUTTER, BELOW: room.width}
        blocks = self._heights()
        has_pools = self.abilities or self.untrained.pools
        pools_height = 2 * HEADING + LARGE_LINE * (len(self.abilities) + 1) if has_pools else 0
        places: dict[str, list[str]] = {LEFT: [], RIGHT: [], BELOW: list(blocks)}
        if has_columns:
            places = columns.placed(blocks, pools_height, widths)
        width_of = {name: widths[place] for place, names in places.items() for name in names}
        count = TRAIT_COLUMNS if has_columns and "traits" in places[BELOW] else 1
        above, beside = self._things_heights(room.width)
        return {
            "things_side_by_side": has_columns and "equipment" in places[BELOW] and beside < above,
            "wide": is_wide,
            "in_columns": has_columns,
            "places": places,
            "left_share": left_share,
            "attributes_per_table": 6 if is_wide else 3 if room.width > NARROW_BELOW else 1,
            "boxes_beside_name": width_of["tracks"] / BOX_WIDTH / (2 if room.large_print else 1.2)
            - 1,
            "trait_columns": columns.trait_columns(self.traits, width_of["traits"], count),
            "short_extras": [row for row in self.extras if _is_short(row)],
            "long_extras": [row for row in self.extras if not _is_short(row)],
        }

    def _things_heights(self, width: float) -> tuple[float, float]:
        """Of equipment above powers, and of equipment beside them."""
        height, third = columns.things_height, width / TRAIT_COLUMNS
        beside = max(height(self.equipment, third), height(self.powers, 2 * third))
        return height(self.equipment, width) + height(self.powers, width), beside

    def _heights(self) -> dict[str, Height]:
        def sums(width: float, _: str) -> float:
            texts = (f"{one.name}  {one.parts}  00" for one in self.sums)
            return (HEADING + 1) * bool(self.sums) + sum(
                columns.lines(text, width) + 0.3 for text in texts
            )

        def tracks(width: float, _: str) -> float:
            rows = (1 + int((one.boxes + 3) * BOX_WIDTH / width) for one in self.tracks)
            return HEADING * bool(self.tracks) + LARGE_LINE * sum(rows)

        def equipment(width: float, place: str) -> float:
            return min(self._things_heights(width)[: 2 if place == BELOW else 1])

        def traits(width: float, place: str) -> float:
            count = TRAIT_COLUMNS if place == BELOW else 1
            return max(
                sum(columns.group_height(group, width / count - GUTTER) for group in column)
                for column in columns.trait_columns(self.traits, width, count)
            )

        return {"sums": sums, "tracks": tracks, "traits": traits, "equipment": equipment}


def _is_short(row: Row) -> bool:
    return len(row.value) <= LONGEST_IN_HEADING and "\n" not in row.value
