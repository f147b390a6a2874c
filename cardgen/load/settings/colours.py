"""`colours:` in game.yaml: the colour of the cards that have some value in some field."""

from cardgen.load.fields.values import ValueReader, as_pairs, as_text, one_line
from cardgen.load.nodes import Node
from cardgen.load.report import Report, quoted, suggestion
from cardgen.load.settings.theme import colour
from cardgen.model.entries import Card
from cardgen.model.field_values import has_value, key_for, values_in
from cardgen.model.fields import fields_of
from cardgen.model.game import CardColour, Game

EXAMPLE = "colours: {Rarity: {Rare: navy}}"


def _read(node: Node, report: Report) -> tuple[CardColour, ...]:
    colours: list[CardColour] = []
    for field, values in as_pairs(node, EXAMPLE):
        for value, typed in as_pairs(values, EXAMPLE):
            if shade := report.attempt(colour, as_text(typed)):
                named = one_line(field), one_line(value)
                colours.append(CardColour(*named, shade, len(colours), value.place))
    return tuple(colours)


COLOURS = ValueReader(_read, {"type": "object", "additionalProperties": {"type": "object"}})


def check_colours(game: Game, report: Report) -> None:
    cards = game.all(Card) if game.colours else []
    values = [values_in(card, game) for card in cards]
    placing = {
        name
        for card in cards
        for name, declaration in fields_of(type(card)).items()
        if declaration.targets
    }
    for field, value, _, _, place in game.colours:
        if key_for(field) in placing:
            hint = "choose a field that is printed on the card"
            report.error(
                f"a colour would give away each card's {quoted(field)} to players", place, hint
            )
        elif not any(has_value(its, field, value) for its in values):
            there = dict.fromkeys(text for its in values for text in its.get(key_for(field), ()))
            fields = dict.fromkeys(name for its in values for name in its)
            hint = suggestion(value, there) if there else suggestion(field, fields)
            report.warn(f"no card has {quoted(value)} as its {quoted(field)}", place, hint)
