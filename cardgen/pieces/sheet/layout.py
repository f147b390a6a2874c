"""One layout for all the sheets of a game, so that each block is in the same place on every one.

The numbers stand in bands, one below another, and each band is as high as the cast needs. Heights
are estimates. A poor one moves a block a little, and never loses a word.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from statistics import median

from cardgen.pieces.sheet.views import Numbers, ThingView, TrackView, TraitGroup
from cardgen.pieces.view import Room, View, view

# Millimetres of width, in the usual type. A narrower sheet runs its numbers on like a sentence.
THREE_COLUMNS_FROM, TWO_COLUMNS_FROM = 150, 125
GUTTER, LETTER, BOX, FIVE_DOTS = 6, 1.55, 4.8, 21
# Millimetres of height. They match sheet-layout.css.
HEADING, RULED_LINE, TEXT_LINE, TRACK_LINE, SUM_LINE, TABLE_LINE = 8, 5.35, 4.1, 6.3, 5.4, 5.4
ATTRIBUTE_LINE = 13
LARGE_PRINT_SCALE = 1.27
# No band keeps more room than this beyond what most sheets need, so one elder with forty traits
# does not leave a hole in every other sheet.
MOST_SPARE_ROOM = 24
# A group of more traits than this has a band to itself.
LONGEST_IN_ONE_COLUMN = 9


@view
class TraitBand(View):
    # For each column its group, if this character has that one. A group alone fills every column.
    groups: list[TraitGroup | None]
    height: float


@view
class Bands(View):
    columns: int
    # The least height of each band, by the name of its block.
    heights: dict[str, float]
    traits: list[TraitBand]
    # The share of the width that equipment takes beside powers, or 0 if each is full width.
    equipment_share: float

    def closed_up(self) -> "Bands":
        """Each band only as high as this sheet needs."""
        traits = [TraitBand(band.groups, 0) for band in self.traits]
        return Bands(self.columns, {}, traits, self.equipment_share)


NO_BANDS = Bands(1, {}, [], 0)


class Layout:
    def __init__(self, cast: Sequence[Numbers], room: Room) -> None:
        self.scale = LARGE_PRINT_SCALE if room.large_print else 1
        self.width = room.width / self.scale
        self.columns = 1 + (self.width > TWO_COLUMNS_FROM) + (self.width > THREE_COLUMNS_FROM)
        cast = [numbers for numbers in cast if _has_numbers(numbers)]
        self.equipment_share = _equipment_share(cast)
        self.headings = self._trait_headings(cast)
        needs = [self._heights(numbers) for numbers in cast]
        self.heights = {name: _enough([need[name] for need in needs]) for name in (*needs, {})[0]}
        self.trait_heights = [
            _enough([self._traits_height(_groups(numbers, headings)) for numbers in cast])
            for headings in self.headings
        ]

    def bands_of(self, numbers: Numbers) -> Bands:
        if self.columns == 1:
            return NO_BANDS
        scale = self.scale if _has_numbers(numbers) else 0
        placed = {heading for headings in self.headings for heading in headings}
        rare = [group for group in numbers.traits if group.heading not in placed]
        traits = [
            TraitBand(_with_gaps_filled(_groups(numbers, headings), rare), round(high * scale, 1))
            for headings, high in zip(self.headings, self.trait_heights, strict=True)
        ]
        while rare:
            gaps = [None] * (1 if _is_long(rare[0]) else self.columns)
            traits.append(TraitBand(_with_gaps_filled(gaps, rare), 0))
        heights = {name: round(height * scale, 1) for name, height in self.heights.items()}
        return Bands(self.columns, heights, traits, self.equipment_share)

    def _trait_headings(self, cast: Sequence[Numbers]) -> list[list[str]]:
        """The headings that have a place in each band: the commonest, and any that most share."""
        groups = [group for numbers in cast for group in numbers.traits]
        long = {group.heading for group in groups if _is_long(group)}
        counts = Counter(group.heading for group in groups).most_common()
        headings = [
            heading
            for place, (heading, count) in enumerate(counts)
            if place < self.columns or 2 * count >= len(cast)
        ]
        short = [heading for heading in headings if heading not in long]
        short += [""] * (-len(short) % self.columns)
        shared = [short[n : n + self.columns] for n in range(0, len(short), self.columns)]
        return shared + [[heading] for heading in headings if heading in long]

    def _heights(self, numbers: Numbers) -> dict[str, float]:
        def lines_for(count: int) -> int:
            return ceil(count / self.columns)

        names = [f"{ability.name} 0 {ability.bonus * 3}" for ability in numbers.abilities]
        skills = max(map(self._rated_height, _in_columns(names, self.columns)))
        if numbers.has_pool_table:
            skills = TABLE_LINE * (len(numbers.abilities) + 2)
        return {
            "attributes": ATTRIBUTE_LINE * lines_for(len(numbers.attributes)),
            "sums": self._sums_height(numbers),
            "tracks": _headed(TRACK_LINE * self._track_lines(numbers.tracks)),
            "pools": _headed(skills),
            "equipment": self._things_height(numbers),
        }

    def _sums_height(self, numbers: Numbers) -> float:
        width = self.width / self.columns
        lines = [
            _lines(f"{total.name} {total.total} {total.parts}", width) for total in numbers.sums
        ]
        lines += [1] if numbers.sums and numbers.sums_note else []
        tallest = (max(lines[n : n + self.columns]) for n in range(0, len(lines), self.columns))
        return sum(SUM_LINE + TEXT_LINE * (count - 1) for count in tallest)

    def _track_lines(self, tracks: Iterable[TrackView]) -> int:
        lines, free = 0, 0.0
        for track in tracks:
            width = LETTER * len(f"{track.name} 00 {track.note}") + BOX * track.boxes + GUTTER
            if width > free:
                lines, free = lines + ceil(width / self.width), self.width
            free -= width
        return lines

    def _rated_height(self, names: Iterable[str]) -> float:
        width = self.width / self.columns - GUTTER - FIVE_DOTS
        return sum(RULED_LINE + TEXT_LINE * (_lines(name, width) - 1) for name in names)

    def _traits_height(self, groups: Sequence[TraitGroup | None]) -> float:
        columns = self.columns // len(groups)

        def height(group: TraitGroup) -> float:
            names = [f"{trait.name} {trait.rating or ''}" for trait in group.list]
            if group.has_dots:
                return max(map(self._rated_height, _in_columns(names, columns)))
            return TEXT_LINE * _lines(" · ".join(names), self.width / len(groups) - GUTTER) + 1

        return _headed(max((height(group) for group in groups if group), default=0))

    def _things_height(self, numbers: Numbers) -> float:
        def height(things: Sequence[ThingView], share: float) -> float:
            width = self.width * share - GUTTER
            return _headed(TEXT_LINE * sum(_lines(_in_words(thing), width) for thing in things))

        if share := self.equipment_share:
            return max(height(numbers.equipment, share), height(numbers.powers, 1 - share))
        return height(numbers.equipment, 1) + height(numbers.powers, 1)


def _has_numbers(numbers: Numbers) -> bool:
    return any([numbers.attributes, numbers.abilities, numbers.traits, numbers.equipment])


def _enough(heights: Sequence[float]) -> float:
    most = median(heights) + MOST_SPARE_ROOM
    return max(height for height in heights if height <= most)


def _equipment_share(cast: Sequence[Numbers]) -> float:
    if not (any(numbers.equipment for numbers in cast) and any(numbers.powers for numbers in cast)):
        return 0
    equipment = sum(len(_in_words(thing)) for numbers in cast for thing in numbers.equipment)
    powers = sum(len(_in_words(thing)) for numbers in cast for thing in numbers.powers)
    return 1 / 3 if powers > 2 * equipment else 2 / 3 if equipment > 2 * powers else 1 / 2


def _groups(numbers: Numbers, headings: Sequence[str]) -> list[TraitGroup | None]:
    own = {group.heading: group for group in numbers.traits}
    return [own.get(heading) for heading in headings]


def _with_gaps_filled(
    groups: Sequence[TraitGroup | None], waiting: list[TraitGroup]
) -> list[TraitGroup | None]:
    """Takes groups from the start of `waiting`. A long one does not share a band."""

    def next_that_fits() -> TraitGroup | None:
        return (
            waiting.pop(0) if waiting and (len(groups) == 1 or not _is_long(waiting[0])) else None
        )

    return [group or next_that_fits() for group in groups]


def _is_long(group: TraitGroup) -> bool:
    return group.has_dots and len(group.list) > LONGEST_IN_ONE_COLUMN


def _in_columns(names: Sequence[str], count: int) -> list[Sequence[str]]:
    """As Jinja's `slice` shares them out."""
    each, left_over = divmod(len(names), count)
    starts = [column * each + min(column, left_over) for column in range(count + 1)]
    return [names[start:end] for start, end in pairwise(starts)]


def _in_words(thing: ThingView) -> str:
    rows = (f"{row.label} {row.value}" for row in thing.rows)
    return " · ".join([thing.name, *rows, *([f"Your pool {thing.total}"] if thing.total else [])])


def _headed(height: float) -> float:
    return height and HEADING + height


def _lines(text: str, width: float) -> int:
    return max(1, ceil(len(text) * LETTER / width))
