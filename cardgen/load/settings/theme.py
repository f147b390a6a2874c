"""`theme:` in game.yaml: a name, or a name with colours, fonts and a logo."""

import re
from functools import cache
from typing import Any

from cardgen.load.fields.field_reader import Field, FieldReader
from cardgen.load.fields.kinds import PICTURE
from cardgen.load.fields.values import ValueReader, choice, scalar
from cardgen.load.nodes import Node, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.yaml.reader import read_yaml
from cardgen.model.settings import Theme
from cardgen.paths import THEMES

DEFAULTS_FILE = "theme.yaml"


def colour(node: Text) -> str:
    if re.fullmatch("#[0-9a-f]{6}", node.text):  # As the built-in themes give them.
        return node.text
    from PIL import ImageColor

    typed = (
        f"#{node.text}" if re.fullmatch("[0-9a-fA-F]{6}", node.text) else node.text.replace(" ", "")
    )
    try:
        channels = ImageColor.getrgb(typed)
    except ValueError:
        channels = None
    if not channels or len(channels) != 3 or max(channels) > 255:
        raise Mistake(
            f"{quoted(node.text)} is not a colour",
            node.place,
            'name a colour such as navy, or write it like "#7a1420"',
        )
    return "#" + bytes(channels).hex()


def _font(node: Text) -> str:
    if not re.fullmatch(r"[\w .+&-]{1,80}", node.text):
        raise Mistake(
            f"{quoted(node.text)} is not the name of a font family",
            node.place,
            "write the name of one font, such as Spectral",
        )
    return node.text


NAMES = sorted(file.parent.name for file in THEMES.glob(f"*/{DEFAULTS_FILE}"))
NAME = choice("a theme", NAMES)
FORM = FieldReader(
    "the theme",
    {
        "name": Field(NAME, "The built-in theme to start from"),
        "accent": Field(scalar(colour), 'The colour of lines and ornaments, such as "#7a1420"'),
        "ink": Field(scalar(colour), "The colour of text"),
        "display_font": Field(scalar(_font), "The font family of names and headings"),
        "text_font": Field(scalar(_font), "The font family of everything else"),
        "logo": Field(PICTURE, "An image in the game's folder"),
    },
)


def _read(node: Node, report: Report) -> Theme:
    if isinstance(node, Text):
        return Theme(NAME.read(node, report), place=node.place)
    values, nodes = FORM.read(node, report)
    # Only a font can still turn out to be wrong, once the fonts at hand are known.
    font = next((nodes[key] for key in ("display_font", "text_font") if key in values), node)
    return Theme(**values, place=font.place)


THEME = ValueReader(_read, {"anyOf": [NAME.schema, FORM.schema]})


def completed(theme: Theme) -> Theme:
    """With the built-in theme's colours and fonts wherever the game chooses none."""
    defaults = _defaults(theme.name)
    return theme._replace(**{key: getattr(theme, key) or defaults[key] for key in defaults})


@cache
def _defaults(name: str) -> dict[str, Any]:
    report = Report()
    text = (THEMES / name / DEFAULTS_FILE).read_text("utf-8")
    values = FORM.read(read_yaml(text, DEFAULTS_FILE, report)[0], report).values
    assert not report, report
    return values
