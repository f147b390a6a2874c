"""The few marks of HTML and Markdown that prose takes besides stars. All others print as typed."""

import html.entities
import re

from markupsafe import escape

STYLES = "b|i|u|s|sup|sub"
# Once the text has been escaped, and its stars have become <em> and <strong>.
TAG = re.compile(rf"&lt;(/?)({STYLES})&gt;|<(/?)(em|strong)>", re.IGNORECASE)
ENTITY = re.compile(r"&amp;(#?\w{1,32});")
STRUCK = re.compile(r"(?<!~)~~(?=[^\s~])([^~]*[^\s~])~~(?!~)")
LINK = re.compile(r"(?<!!)\[([^\[\]\n]+)\]\((?:https?://|mailto:)((?:[^\s()]|\(\S*?\))+?)/?\)")
PAIR = re.compile(rf"<({STYLES})>((?:(?!</?\1>).)*)</\1>", re.IGNORECASE | re.DOTALL)
# An empty line, or the bullet, number or heading mark with which a new block starts.
BETWEEN_BLOCKS = re.compile(r"\n+ *(?:[-*•]|\d+\.|#{1,4}) +|\n{2,}")


def with_styles_closed_in_each_block(text: str) -> str:
    """So that `<i>` may run over several paragraphs."""

    def reopened(pair: re.Match[str]) -> str:
        inner = with_styles_closed_in_each_block(pair[2])
        inner = BETWEEN_BLOCKS.sub(rf"</{pair[1]}>\g<0><{pair[1]}>", inner)
        return f"<{pair[1]}>{inner}</{pair[1]}>"

    return PAIR.sub(reopened, text) if "</" in text else text


def with_links_spelt_out(text: str) -> str:
    """Nobody can click on paper."""

    def spelt_out(link: re.Match[str]) -> str:
        words, address = link[1], link[2]
        return address if words.rstrip("/").endswith(address) else f"{words} ({address})"

    return LINK.sub(spelt_out, text)


def styled(escaped: str) -> str:
    """A tag counts if it is closed, and closed in the right order."""
    escaped = STRUCK.sub(r"&lt;s&gt;\1&lt;/s&gt;", escaped)
    parts: list[str] = []
    # The name of each open tag, and its place among the parts.
    opened: list[tuple[str, int]] = []
    done = 0
    for tag in TAG.finditer(escaped):
        parts += [escaped[done : tag.start()], tag[0]]
        done, name = tag.end(), (tag[2] or tag[4]).lower()
        if not (tag[1] or tag[3]):
            opened.append((name, len(parts) - 1))
        elif tag[4]:
            # Stars always pair up. A tag that is still open within them stays as typed.
            while opened.pop()[0] != name:
                pass
        elif opened and opened[-1][0] == name:
            parts[opened.pop()[1]], parts[-1] = f"<{name}>", f"</{name}>"
    return ENTITY.sub(_character, "".join([*parts, escaped[done:]]))


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    character = (
        html.unescape(f"&{name};") if name[0] == "#" else html.entities.html5.get(f"{name};")
    )
    is_printable = (
        character and character != "\ufffd" and character.replace("\xa0", " ").isprintable()
    )
    return str(escape(character)) if is_printable else entity[0]
