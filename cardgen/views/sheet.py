"""A character's own sheet."""

from cardgen.model.entries import Character, Power
from cardgen.model.game import Game
from cardgen.rules.mechanics import best_bonus
from cardgen.views.piece import View, rows, times
from cardgen.views.stats import gear_rows, signed


def sheet_view(character: Character, game: Game) -> View:
    words, rules = game.words, game.rules
    attributes = {name: character.attributes[name] for name in rules.attributes.names if name in character.attributes}
    carried = game.carried_by(character)

    def ability_row(name: str, rating: int, bonus: int) -> View:
        pools = [rules.pool(attribute, rating) for attribute in attributes.values()]
        return {
            "name": name,
            "rating": rating,
            "cap": rules.abilities.cap,
            "pools": pools,
            "bonus": signed(bonus or None),
        }

    powers = [game.by_id[target] for target in dict.fromkeys(power.target for power in character.powers)]
    tracks = {words("willpower"): character.willpower}
    tracks |= {words.term(name): boxes for name, boxes in {**rules.health, **character.tracks}.items()}
    return {
        "player": character.player,
        "pronouns": character.pronouns,
        "concept": character.concept,
        "npc": character.npc,
        "groups": character.groups,
        "attributes": [
            {"name": words.term(name), "rating": rating, "cap": rules.attributes.cap}
            for name, rating in attributes.items()
        ],
        "abilities": [
            ability_row(words.term(name), rating, best_bonus(name, (entry.gear for entry, _ in carried)))
            for name, rating in sorted(character.abilities.items(), key=lambda pair: words.term(pair[0]))
        ],
        "untrained": ability_row(words("no_ability"), 0, 0),
        "tracks": [{"name": name, "boxes": boxes} for name, boxes in tracks.items() if boxes],
        "traits": [
            {"heading": heading or words("traits"), "list": [trait._asdict() for trait in traits]}
            for heading, traits in character.traits.items()
        ],
        "equipment": [
            {"name": times(count, entry.name), "rows": gear_rows(entry.gear, words)} for entry, count in carried
        ],
        "powers": [
            {"name": power.name, "rows": rows((words("cost"), power.cost), (words("power_pool"), power.pool))}
            for power in powers
            if isinstance(power, Power)
        ],
        "background": character.background,
        "goals": character.goals,
    }
