"""A character's own sheet."""

from collections.abc import Iterator

from cardgen.model.entries import Character, Power
from cardgen.model.game import Game
from cardgen.pieces.card import facts_of
from cardgen.pieces.description import Back, Description, Filler, Paper
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece, holder_of
from cardgen.pieces.stats import gear_rows, signed
from cardgen.pieces.view import EntryView, Row, View, times, view
from cardgen.rules.mechanics import best_bonus

SHEET = Description(
    name="sheet",
    file="sheets",
    place_in_player_file=1,
    has_legend=False,
    is_main=True,
    selector="sheet",
    papers=(Paper.WHOLE_PAGE,),
    best_type=10.5,
    filler=Filler.NOTE_LINES,
    back=Back.RUNS_ON,
)


@view
class AttributeView(View):
    name: str
    rating: int
    cap: int


@view
class AbilityView(AttributeView):
    # With each attribute in turn.
    pools: tuple[int, ...]
    bonus: str


@view
class TrackView(View):
    name: str
    boxes: int


@view
class TraitView(View):
    name: str
    rating: int | str | None


@view
class TraitGroup(View):
    heading: str
    list: tuple[TraitView, ...]


@view
class ThingView(View):
    name: str
    rows: tuple[Row, ...]


@view
class SheetView(EntryView):
    player: str
    pronouns: str
    concept: str
    npc: bool
    groups: tuple[str, ...]
    attributes: tuple[AttributeView, ...]
    abilities: tuple[AbilityView, ...]
    untrained: AbilityView
    tracks: tuple[TrackView, ...]
    traits: tuple[TraitGroup, ...]
    equipment: tuple[ThingView, ...]
    powers: tuple[ThingView, ...]
    background: str
    goals: tuple[str, ...]


def sheets(maker: Maker) -> Iterator[Piece]:
    summary = Row(maker.words("how_it_works"), maker.rules.summary(maker.words))
    for entry in maker.game.all(Character):
        yield maker.main_piece(
            SHEET,
            entry,
            _view(entry, maker),
            title=maker.title(SHEET, entry),
            audience=holder_of(entry),
            rows=(summary,),
            qr=maker.qr(None),
        )


def _view(character: Character, maker: Maker) -> SheetView:
    game, words, rules = maker.game, maker.words, maker.rules
    attributes = tuple(
        AttributeView(words.term(name), character.attributes[name], rules.attributes.cap)
        for name in rules.attributes.names
        if name in character.attributes
    )
    carried = game.carried_by(character)
    gear = [entry.gear for entry, _ in carried]

    def ability(name: str, rating: int, bonus: int) -> AbilityView:
        pools = tuple(rules.pool(attribute.rating, rating) for attribute in attributes)
        return AbilityView(name, rating, rules.abilities.cap, pools, signed(bonus or None))

    powers = (game.by_id[power.target] for power in character.powers)
    return SheetView(
        **maker.common_fields(character),
        player=character.player,
        pronouns=character.pronouns,
        concept=character.concept,
        npc=character.npc,
        groups=character.groups,
        attributes=attributes,
        abilities=tuple(
            ability(words.term(name), character.abilities[name], best_bonus(name, gear))
            for name in sorted(character.abilities, key=words.term)
        ),
        untrained=ability(words("no_ability"), 0, 0),
        tracks=tracks_of(character, game),
        traits=traits_of(character, game),
        equipment=tuple(
            ThingView(times(count, entry.name), gear_rows(entry.gear, words))
            for entry, count in carried
        ),
        powers=tuple(
            ThingView(power.name, facts_of(power, words))
            for power in powers
            if isinstance(power, Power)
        ),
        background=character.background,
        goals=character.goals,
    )


def tracks_of(character: Character, game: Game) -> tuple[TrackView, ...]:
    named = {**game.rules.health, **character.tracks}
    tracks = {game.words("willpower"): character.willpower}
    tracks |= {game.words.term(name): boxes for name, boxes in named.items()}
    return tuple(TrackView(name, boxes) for name, boxes in tracks.items() if boxes)


def traits_of(character: Character, game: Game) -> tuple[TraitGroup, ...]:
    return tuple(
        TraitGroup(heading or game.words("traits"), tuple(TraitView(*trait) for trait in traits))
        for heading, traits in character.traits.items()
    )
