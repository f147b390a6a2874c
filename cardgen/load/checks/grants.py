"""Deals each power to the characters whose ratings grant it."""

from cardgen.load import limits
from cardgen.model.entries import Character, Power, Reference
from cardgen.model.game import Game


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
