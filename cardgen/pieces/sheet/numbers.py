"""A character's numbers, as a sheet, a stat card and a QR code show them."""

import re

from cardgen.model.entries import Card, Character, Equipment, Power
from cardgen.model.game import Game
from cardgen.pieces.card import facts_of
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.sheet.sums import summed_pools, with_gear
from cardgen.pieces.sheet.views import (
    AbilityView,
    AttributeView,
    Numbers,
    ThingView,
    TrackView,
    TraitGroup,
    TraitView,
)
from cardgen.pieces.stats import gear_rows, signed
from cardgen.pieces.view import Row, times
from cardgen.rules import RULESETS
from cardgen.rules.mechanics import Sheet
from cardgen.rules.ratings import Ratings

# On the sheet, a quality's text is cut to its first sentence, or left to the card.
LONGEST_MEANING = 70
SENTENCE_END = re.compile(r"(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)\.(?= [A-Z]|\n|$)|\n\n")
# In a group with a larger number, such as XP, the small ones are sums too and get no dots.
MOST_DOTS = 10
EXPERIENCE = re.compile(r"xp|exp\.?|experience(?: points)?", re.IGNORECASE)


def mechanics_of(character: Character, game: Game) -> Sheet:
    ratings = game.ratings_of(character)
    traits = character.other_ratings(game.rules.health)
    gear = (tuple(best.items()) for best in (ratings.bonuses(), ratings.armour()))
    return Sheet(character.code, character.ratings, traits, ratings.focuses, *gear)


def numbers_of(character: Character, maker: PieceMaker) -> Numbers:
    game, words, rules = maker.game, maker.words, maker.rules
    ratings = game.ratings_of(character)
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

    return Numbers(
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
            _power(power, count, ratings, game)
            for power, count in game.counted(character.powers).items()
            if isinstance(power, Power)
        ),
        has_pool_table=game.pool_table and rules.resolves,
        how_to_add=words("how_to_add") if rules.resolves else "",
    )


def _carried(entry: Card, count: int, game: Game) -> ThingView:
    if not isinstance(entry, Equipment):
        return ThingView(times(count, entry.name), facts_of(entry, game))
    qualities = (Row(name, _in_brief(game.meaning_of(name))) for name in entry.qualities)
    return ThingView(times(count, entry.name), (*gear_rows(entry.gear, game.words), *qualities))


def _in_brief(meaning: str) -> str:
    sentence = SENTENCE_END.split(meaning)[0]
    return f"({sentence})" if 0 < len(sentence) <= LONGEST_MEANING else ""


def _power(power: Power, count: int, ratings: Ratings, game: Game) -> ThingView:
    pool = power.own_pool
    total = f"{ratings.total(pool)} {with_gear(pool, ratings, game.words)}".strip() if pool else ""
    return ThingView(times(count, power.name), facts_of(power, game), total)


def tracks_of(character: Character, game: Game) -> tuple[TrackView, ...]:
    words, notes = game.words, character.track_notes
    named = {**game.rules.health, **character.tracks}
    tracks = {words("willpower"): (character.willpower, "")}
    tracks |= {words.term(name): (boxes, notes.get(name, "")) for name, boxes in named.items()}
    return tuple(TrackView(name, boxes, note) for name, (boxes, note) in tracks.items() if boxes)


def traits_of(character: Character, game: Game) -> tuple[TraitGroup, ...]:
    groups = []
    for heading, traits in character.traits.items():
        are_sums = any((trait.number or 0) > MOST_DOTS for trait in traits) if heading else False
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
