"""Gives characters the things that name them, and the powers that their ratings grant."""

from cardgen.load import limits
from cardgen.model.entries import Character, Equipment, Power, Reference
from cardgen.model.game import Game


def hand_out_things(game: Game) -> None:
    """A thing that its carrier lists as well is still one thing."""
    for thing in game.all(Equipment):
        for carrier in thing.carried_by:
            character = game.by_id[carrier.target]
            if isinstance(character, Character) and all(
                carried.target != thing.id for carried in character.carries
            ):
                character.carries += (Reference(thing.id, carrier.place),)


def grant_powers(game: Game) -> None:
    granted = [power for power in game.all(Power) if power.granted_by]
    dealt = 0
    for character in game.all(Character) if granted else ():
        ratings = game.ratings_of(character)
        for power in granted:
            if power.id not in ratings.things and any(map(ratings.passes, power.granted_by)):
                character.powers += (Reference(power.id, power.place_of("granted_by")),)
                ratings.things |= {power.id}
                dealt += 1
        # The limit is reported later, and going on would only take time.
        if dealt > limits.PIECES:
            return
