"""What an entry has in a field that an author names, for `colours` and `--only Field=value`."""

from cardgen.model.entries import Card, Entry, Equipment
from cardgen.model.field_types import Type
from cardgen.model.fields import fields_of
from cardgen.model.game import CardColour, Game
from cardgen.text import comparable, strings_in, without_style_tags


def key_for(field: str) -> str:
    return comparable(field.replace("_", " "))


def values_in(entry: Entry, game: Game) -> dict[str, list[str]]:
    """By `key_for` each field that no Storyteller hides, the spellings of what it holds."""
    own = {key_for(name): without_style_tags(text) for name, text in entry.extras.items()}
    values = {key: [text, *text.split(",")] for key, text in own.items()}
    for name, declaration in fields_of(type(entry)).items():
        value = getattr(entry, name)
        if declaration.targets:
            references = value if type(value) is tuple else filter(None, [value])
            texts = [game.by_id[reference.target].name for reference in references]
        elif declaration.type is Type.DAMAGE and isinstance(entry, Equipment) and value:
            texts = [game.words.damage(value), *strings_in(value)]
        elif not declaration.handling.can_be_matched or declaration.is_hidden or value is None:
            continue
        elif isinstance(value, bool):
            texts = ["yes", "true"] if value else ["no", "false"]
        else:
            texts = [f"{value:+}", str(value)] if isinstance(value, int) else [*strings_in(value)]
        for spelling in (name, *declaration.also):
            values.setdefault(key_for(spelling), texts)
    return values


def has_value(values: dict[str, list[str]], field: str, wanted: str) -> bool:
    return comparable(wanted) in map(comparable, values.get(key_for(field), ()))


def colour_of(card: Card, game: Game) -> CardColour | None:
    """The first in game.yaml that fits it."""
    values = values_in(card, game) if game.colours else {}
    return next(
        (colour for colour in game.colours if has_value(values, colour.field, colour.value)), None
    )
