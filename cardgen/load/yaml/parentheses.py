"""Between braces or brackets YAML cuts `Lore (Sabbat, Noddist)` at its comma. This mends it."""

from cardgen.load.nodes import Node, Text

MOST_PIECES = 12


def rejoined(children: list[Node], step: int) -> list[Node]:
    """`step` is 2 if they are keys and values in turn: each cut then left a key with no value."""
    children, index = list(children), 0
    while index < len(children):
        first = children[index]
        if isinstance(first, Text) and first.text.count("(") > first.text.count(")"):
            _join_from(index, children, step)
        index += 1
    return children


def _join_from(start: int, children: list[Node], step: int) -> None:
    pieces = []
    for end, node in enumerate(children[start : start + step * MOST_PIECES], start):
        is_a_key = end % step == 0
        if (
            not isinstance(node, Text)
            or node.secret
            or not (is_a_key or end == start or node.blank)
        ):
            return
        pieces += [node.text] if node.text else []
        text = ", ".join(pieces)
        if text.count("(") == text.count(")"):
            # A value was cut: its last piece became a key, whose own value must be empty.
            is_value = start % step == 1
            if not is_value or children[end + 1].blank:
                place = children[start].place._replace(length=len(text))
                children[start : end + 1 + is_value] = [Text(text, place)]
            return
