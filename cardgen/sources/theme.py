"""`theme:` in game.yaml: a name, or a name with colours, fonts and a logo."""

import re

from cardgen.model.settings import THEMES, Theme
from cardgen.sources.fields import PICTURE
from cardgen.sources.forms import Field, Form
from cardgen.sources.nodes import Node, Text
from cardgen.sources.report import Mistake, Report, quoted
from cardgen.sources.shapes import Shape, choice, scalar


def _colour(node: Text) -> str:
    from PIL import ImageColor

    typed = f"#{node.text}" if re.fullmatch("[0-9a-fA-F]{6}", node.text) else node.text.replace(" ", "")
    try:
        channels = ImageColor.getrgb(typed)
    except ValueError:
        channels = None
    if not channels or len(channels) != 3 or max(channels) > 255:
        raise Mistake(f"{quoted(node.text)} is not a colour", node.place, 'write it like "#7a1420", with the quotes')
    return "#" + bytes(channels).hex()


def _font(node: Text) -> str:
    if not re.fullmatch(r"[\w .+&-]{1,80}", node.text):
        raise Mistake(f"{quoted(node.text)} is not the name of a font family", node.place, "name one, such as Spectral")
    return node.text


NAME = choice("a theme", THEMES)
FORM = Form(
    "the theme",
    {
        "name": Field(NAME, "The built-in theme to start from"),
        "accent": Field(scalar(_colour), 'The colour of rules and ornaments, such as "#7a1420"'),
        "ink": Field(scalar(_colour), "The colour of text"),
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


THEME = Shape(_read, {"anyOf": [NAME.schema, FORM.schema]})
