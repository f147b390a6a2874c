"""The content of an ods file without its drawings, whose text the reader would add to a cell's."""

import re
from xml.parsers import expat

NOT_CELL_TEXT = ("draw:", "dr3d:", "office:annotation", "table:shapes")
TAG = re.compile(rb"""<(?:"[^"]*"|'[^']*'|[^'">])*>""")


def without_drawings(content: bytes) -> bytes:
    parser, kept = expat.ParserCreate(), []
    kept_from = depth = drawing_start = 0

    def start(name: str, _attributes: object) -> None:
        nonlocal depth, drawing_start
        if depth or name.startswith(NOT_CELL_TEXT):
            drawing_start = drawing_start if depth else parser.CurrentByteIndex
            depth += 1

    def end(_name: str) -> None:
        nonlocal depth, kept_from
        if depth == 1:
            first = _tag_at(content, drawing_start)
            last = first if first[0].endswith(b"/>") else _tag_at(content, parser.CurrentByteIndex)
            kept.append(content[kept_from:drawing_start])
            kept_from = last.end()
        depth = max(depth - 1, 0)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.Parse(content, True)
    return b"".join([*kept, content[kept_from:]])


def _tag_at(content: bytes, position: int) -> re.Match[bytes]:
    if not (tag := TAG.match(content, position)):
        raise ValueError("the file is not UTF-8")
    return tag
