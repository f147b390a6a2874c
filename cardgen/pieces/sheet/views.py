"""What the parts of a sheet show."""

from cardgen.pieces.view import Row, View, view


@view
class RatingView(View):
    name: str
    rating: int
    # How many dots to draw.
    cap: int


@view
class AttributeView(RatingView):
    focus: str


@view
class AbilityView(RatingView):
    # With each attribute in turn.
    pools: tuple[int, ...]
    bonus: str


@view
class SumView(View):
    name: str
    parts: str
    total: str


@view
class TrackView(View):
    name: str
    boxes: int
    note: str


@view
class TraitView(View):
    name: str
    rating: int | str | None


@view
class TraitGroup(View):
    heading: str
    list: tuple[TraitView, ...]

    @property
    def has_dots(self) -> bool:
        """Otherwise its traits run on, as a sentence."""
        return any(isinstance(trait.rating, int) for trait in self.list)


@view
class ThingView(View):
    name: str
    rows: tuple[Row, ...]
    # A power's pool, summed.
    total: str = ""


@view
class Numbers(View):
    attributes: tuple[AttributeView, ...]
    abilities: tuple[AbilityView, ...]
    untrained: AbilityView
    sums: tuple[SumView, ...]
    sums_note: str
    tracks: tuple[TrackView, ...]
    traits: tuple[TraitGroup, ...]
    equipment: tuple[ThingView, ...]
    powers: tuple[ThingView, ...]
    has_pool_table: bool
    how_to_add: str
