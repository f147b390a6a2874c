"""The view of a whole sheet."""

from collections.abc import Iterator

from cardgen.pieces.sheet.layout import NO_BANDS, Bands
from cardgen.pieces.sheet.views import Numbers
from cardgen.pieces.view import EntryView, Room, Row, View, heading_size, view
from cardgen.text import strings_in

# In millimetres.
WIDE_FROM, NARROW_BELOW, BOX_WIDTH, NARROWEST_ATTRIBUTES = 150, 75, 6, 60
HEAD_LETTER, HEAD_LETTER_IN_LARGE_PRINT = 1.68, 2.3
# An own field that is longer, or has several lines, is prose and goes with the story.
LONGEST_IN_HEADING = 60
# The smallest and the largest, in points.
NAME_SIZES, NAME_SIZES_ON_A_CARD = (16, 27), (9, 16)
LONGEST_STORY_ON_ONE_PAGE = 3500
NUMBER_BLOCKS = ("sums", "tracks", "traits", "equipment")


@view
class PoolTable(View):
    # The slice of the attributes that it has columns for.
    first: int
    last: int
    # Of the table's width, for the names of the abilities.
    name_percent: float
    letters_in_a_head: float


@view
class SheetView(Numbers, EntryView):
    date: str
    player: str
    pronouns: str
    concept: str
    npc: bool
    groups: tuple[str, ...]
    background: str
    goals: tuple[str, ...]
    sections: tuple[Row, ...]
    contacts: tuple[Row, ...]
    # For each contact the address of their picture, or "".
    faces: tuple[str, ...]
    # The blocks of prose: the goals, and then the rest as they were written.
    story_order: tuple[str, ...]
    envelope: tuple[str, ...]
    bands: Bands = NO_BANDS

    def for_room(self, room: Room) -> dict[str, object]:
        is_wide = room.width > WIDE_FROM
        per_table = 6 if is_wide else 3 if room.width > NARROW_BELOW else 1
        name_width = (room.width - room.corner) * (0.75 if self.image else 1)
        lines, sizes = (1, NAME_SIZES) if self.bands.columns > 1 else (2, NAME_SIZES_ON_A_CARD)
        return {
            "name_points": heading_size(self.name, name_width, lines, *sizes),
            "short_extras": [row for row in self.extras if _is_short(row)],
            "long_extras": [row for row in self.extras if not _is_short(row)],
            "beside_the_code": room.beside_the_code(at_least=NARROWEST_ATTRIBUTES),
            "attributes_per_table": per_table,
            "pool_tables": list(self._pool_tables(room, per_table)),
            "wide": is_wide,
            # For a game's own blocks. Every block stands at full width, one below another.
            "places": {"left": (), "right": (), "below": NUMBER_BLOCKS},
            "in_columns": False,
            "left_share": 1,
            "things_side_by_side": False,
            "trait_columns": [self.traits],
            "boxes_beside_name": room.width / BOX_WIDTH / 2,
        }

    def _pool_tables(self, room: Room, per_table: int) -> Iterator[PoolTable]:
        has_gear = any(ability.bonus for ability in self.abilities)
        letter = HEAD_LETTER_IN_LARGE_PRINT if room.large_print else HEAD_LETTER
        for first in range(0, len(self.attributes) if self.has_pool_table else 0, per_table):
            heads = len(self.attributes[first : first + per_table]) + has_gear
            percent = 9.5 if heads > 5 else 13.5 if room.width > WIDE_FROM else 16
            letters = room.width * percent / 100 / letter
            yield PoolTable(first, first + per_table, 100 - heads * percent, letters)

    def ways_to_save_room(self) -> list[dict[str, object]]:
        """One page matters more than the usual places, unless the story needs two anyway."""
        story = strings_in([self.background, self.goals, self.description])
        letters = sum(map(len, [*story, *(row.value for row in self.sections + self.contacts)]))
        return [{"bands": self.bands.closed_up()}] if letters < LONGEST_STORY_ON_ONE_PAGE else []


def _is_short(row: Row) -> bool:
    return len(row.value) <= LONGEST_IN_HEADING and "\n" not in row.value
