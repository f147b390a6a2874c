"""Mechanics in words, as cards, notes, sheets and the binder show them."""

from cardgen.model.game import Game
from cardgen.rules.mechanics import Challenge, Gate, Gear
from cardgen.rules.words import Words
from cardgen.views.piece import View, rows


def signed(bonus: int | None) -> str:
    return "" if bonus is None else f"{bonus:+}"


def gear_rows(gear: Gear, words: Words, *, to_tick: bool = False) -> list[View]:
    boxes = (gear.uses or 0) if to_tick else 0
    fives = ["☐" * min(5, boxes - start) for start in range(0, boxes, 5)]
    applies = f"{signed(gear.bonus)} {words.terms_of(gear.abilities)}".strip()
    return rows(
        (words("abilities" if gear.bonus is None else "bonus"), applies),
        (words("damage"), gear.damage and words.damage(gear.damage)),
        (words("range"), words.term(gear.range)),
        (words("durability"), words.damage(*gear.durability)),
        (words("uses"), None if gear.uses is None else " ".join([str(gear.uses), *fives])),
    )


def challenge_view(challenge: Challenge, automatic: bool, game: Game) -> View:
    return {
        "attribute": game.words.term(challenge.attribute),
        "ability": game.words.term(challenge.ability),
        "difficulty": challenge.difficulty,
        "difficulty_name": game.words.term(game.rules.difficulty_name(challenge.difficulty)),
        "automatic_from": game.rules.automatic_from(challenge.difficulty) if automatic else None,
    }


def gate_view(gate: Gate, words: Words) -> View:
    to = words("gate_to", action=gate.to) if gate.to else words("gate_pass")
    return {"ability": words.term(gate.ability), "level": gate.level, "to": to}
