"""From a character to a sheet."""

import re
from collections.abc import Iterator

from cardgen.model.authored import shown_fields
from cardgen.model.entries import Character, Equipment, Power
from cardgen.model.game import Game
from cardgen.pieces.card import facts_of
from cardgen.pieces.description import RULES_AND_LINK, Back, Description, Filler, Paper
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece, holder_of
from cardgen.pieces.sheet.envelope import envelope_facts, envelope_lists, open_things
from cardgen.pieces.sheet.sums import summed_pools, with_gear
from cardgen.pieces.sheet.views import (
    AbilityView,
    AttributeView,
    ThingView,
    TrackView,
    TraitGroup,
    TraitView,
)
from cardgen.pieces.sheet.whole import SheetView
from cardgen.pieces.stats import gear_rows, signed
from cardgen.pieces.view import Row, rows, times
from cardgen.rules import RULESETS
from cardgen.rules.mechanics import Sheet
from cardgen.rules.ratings import Ratings

SHEET = Description(
    name="sheet",
    file="sheets",
    place_in_player_file=1,
    has_legend=False,
    is_main=True,
    selector="sheet",
    shows_settings=(*RULES_AND_LINK, "date", "glossary"),
    papers=(Paper.WHOLE_PAGE,),
    best_type=10.5,
    filler=Filler.NOTE_LINES,
    back=Back.RUNS_ON,
)

# On the sheet, a quality's text is cut to its first sentence, or left to the card.
LONGEST_MEANING = 70
SENTENCE_END = re.compile(r"(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)\.(?= [A-Z]|\n|$)|\n\n")
# In a group with a larger number, such as XP, the small ones are sums too and get no dots.
MOST_DOTS = 10
STORY = ("goals", "background", "sections", "contacts")
EXPERIENCE = re.compile(r"xp|exp\.?|experience(?: points)?", re.IGNORECASE)


def sheets(maker: Maker) -> Iterator[Piece]:
    rules = tuple(Row(line.title, line.text) for line in maker.rules.sheet_lines(maker.words))
    held = open_things(maker.game)
    envelopes, facts = envelope_lists(held, maker), envelope_facts(held, maker.game)
    for entry in maker.game.all(Character):
        ratings = maker.game.ratings_of(entry)
        yield maker.main_piece(
            SHEET,
            entry,
            _view(entry, ratings, envelopes.get(entry, []), maker),
            also_from=(_story_order(entry), _things_listed(entry, maker.game), facts[entry]),
            title=maker.title(SHEET, entry),
            audience=holder_of(entry),
            rows=rules,
            qr=maker.qr(_mechanics(entry, ratings, maker.game)),
        )


def _story_order(character: Character) -> list[str]:
    """The blocks of prose that were written, in that order."""
    parts = (name if name != "description" else "background" for name in character.places)
    return [name for name in parts if name in STORY]


def _things_listed(character: Character, game: Game) -> list[object]:
    things = game.counted(character.carries + character.powers)
    return [(shown_fields(one, with_prose=False), count) for one, count in things.items()]


def _mechanics(character: Character, ratings: Ratings, game: Game) -> Sheet:
    traits = character.other_ratings(game.rules.health)
    gear = (tuple(best.items()) for best in (ratings.bonuses(), ratings.armour()))
    return Sheet(character.code, character.ratings, traits, ratings.focuses, *gear)


def _view(character: Character, ratings: Ratings, envelope: list[str], maker: Maker) -> SheetView:
    game, words, rules = maker.game, maker.words, maker.rules
    # A cap that is raised for one elder adds no empty dots to the rest.
    usual = RULESETS[rules.name]
    attributes = tuple(
        AttributeView(
            words.term(name),
            character.attributes[name],
            min(rules.attributes.cap, usual.attributes.cap),
            words.terms_of(character.focuses.get(name, ())),
        )
        for name in rules.attributes.names
        if name in character.attributes
    )

    def ability(name: str, rating: int, bonus: int) -> AbilityView:
        pools = tuple(
            rules.pool(attribute.rating, rating) for attribute in attributes if rules.resolves
        )
        cap = min(rules.abilities.cap, usual.abilities.cap)
        return AbilityView(name, rating, cap, pools, signed(bonus or None))

    return SheetView(
        **maker.common_fields(character),
        date=game.date,
        player=character.player,
        pronouns=character.pronouns,
        concept=character.concept,
        npc=character.npc,
        groups=character.groups,
        attributes=attributes,
        abilities=tuple(
            ability(words.term(name), character.abilities[name], ratings.bonus_for([name]))
            for name in sorted(character.abilities, key=words.term)
        ),
        untrained=ability(words("no_ability"), 0, 0),
        sums=tuple(summed_pools(ratings, rules, words)) if attributes or rules.pools else (),
        sums_note=words.labels.get("willpower_left", ""),
        tracks=tracks_of(character, game),
        traits=traits_of(character, game),
        equipment=tuple(
            _carried(entry, count, game) for entry, count in game.carried_by(character)
        ),
        powers=tuple(
            _power(one, count, ratings, game)
            for one, count in game.counted(character.powers).items()
            if isinstance(one, Power)
        ),
        background=character.background,
        goals=goals_of(character),
        sections=rows(*character.sections.items()),
        contacts=rows(*character.contacts.items()),
        story_order=tuple(dict.fromkeys([*_story_order(character), *STORY])),
        envelope=tuple(envelope),
    )


def _carried(entry: Equipment, count: int, game: Game) -> ThingView:
    qualities = (Row(name, _in_brief(game.meaning_of(name))) for name in entry.qualities)
    return ThingView(times(count, entry.name), (*gear_rows(entry.gear, game.words), *qualities))


def _in_brief(meaning: str) -> str:
    sentence = SENTENCE_END.split(meaning)[0]
    return f"({sentence})" if 0 < len(sentence) <= LONGEST_MEANING else ""


def _power(power: Power, count: int, ratings: Ratings, game: Game) -> ThingView:
    pool = power.own_pool
    total = f"{ratings.total(pool)} {with_gear(pool, ratings, game.words)}".strip() if pool else ""
    return ThingView(times(count, power.name), facts_of(power, game), total)


def goals_of(character: Character) -> tuple[str, ...]:
    """With a dash, a goal's only part, such as "2 keys", would read as a negative number."""
    return tuple(goal.replace("\n- ", "\n• ") for goal in character.goals)


def tracks_of(character: Character, game: Game) -> tuple[TrackView, ...]:
    words, notes = game.words, character.track_notes
    named = {**game.rules.health, **character.tracks}
    tracks = {words("willpower"): (character.willpower, "")}
    tracks |= {words.term(name): (boxes, notes.get(name, "")) for name, boxes in named.items()}
    return tuple(TrackView(name, boxes, note) for name, (boxes, note) in tracks.items() if boxes)


def traits_of(character: Character, game: Game) -> tuple[TraitGroup, ...]:
    groups = []
    for heading, traits in character.traits.items():
        are_sums = any((one.number or 0) > MOST_DOTS for one in traits) if heading else False
        are_sums |= bool(EXPERIENCE.fullmatch(heading))
        shown = tuple(
            TraitView(
                name,
                str(rating)
                if rating is not None and (are_sums or EXPERIENCE.fullmatch(name))
                else rating,
            )
            for name, rating in traits
        )
        groups.append(TraitGroup(heading or game.words("traits"), shown))
    return tuple(groups)
