"""Prose as HTML: paragraphs, lists, headings, tables, pictures and emphasis. All else is as typed.

This is not Markdown, whose rules drop marks, spaces and line breaks that a clue depends on.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup, escape

from cardgen.text import FENCED
from cardgen.typeset.prose.bullets import BULLET, ITEM, false_items
from cardgen.typeset.prose.direction import direction, kept_in_order
from cardgen.typeset.prose.emphasis import emphasised
from cardgen.typeset.prose.tables import TABLE, table
from cardgen.typeset.prose.tags import (
    styled,
    with_links_spelt_out,
    with_styles_closed_in_each_block,
)
from cardgen.wrapping import unwrapped

MAY_HAVE_MARKUP = re.compile(r"[*\n<&~]|  |!\[|\]\(|^##|^---|^___|^\\page")
# A list is within the one above if it is indented this much further.
NESTING_INDENT, DEEPEST_LIST = 2, 20
VERSE, VERSE_LINE = '<span class="verse">', range(25, 90)
TYPED_BREAK = re.compile(r" ?&lt;br ?/?&gt; ?\n?", re.IGNORECASE)
# As the loader leaves one, once it has found the file.
PICTURE = re.compile(r"!\[([^\[\]<>\n]*)\]\((/[\w%./~-]+\?digest=\w+&(?:amp;)?pixels=\d+)\)")
# "# of guests" is no heading, and an icon alone on its line is still an icon.
OWN_BLOCK = re.compile(
    rf"^(?P<table>{TABLE})|^(?P<hashes>#{{1,4}}) +(?P<title>(?=.*[^\W_])[^\s#].*)(?<![ #]#)$"
    r"|^ *(?:(?P<rule>-{3,})|(?P<blank>_{3,})|(?P<page>\\page)) *$"
    rf"|(?:\A|(?<=\n\n))(?!!\[:){PICTURE.pattern}(?=\n\n|\n?\Z)",
    re.MULTILINE,
)
NEW_PAGE = '<div class="new-page"></div>'
LINES_OF_THEIR_OWN = {"rule": "<hr>", "blank": '<div class="to-write-on"></div>', "page": NEW_PAGE}
GAP = re.compile(r"^ +| +(?= )", re.MULTILINE)


class Paragraph(NamedTuple):
    lines: list[str]
    # How many lists it is within.
    depth: int = 0
    # The bullet or number, if it starts an item.
    mark: str = ""


def prose(text: str, label: str = "") -> Markup:
    """A label runs in at the start, in bold."""
    if not text:
        return Markup()
    lead = f"<b>{escape(label)}</b> " if label else ""
    if not MAY_HAVE_MARKUP.search(text):
        return Markup(f"<p{direction(text)}>{lead}{escape(text)}</p>")
    as_typed = false_items(text)
    html = "".join(
        _fenced(part)
        if number % 2
        else "".join(_blocks(with_styles_closed_in_each_block(part), as_typed, "\n" in text))
        for number, part in enumerate(FENCED.split(text))
    )
    opening = re.match(f"<p(?: [^>]*)?>(?:{VERSE})?", html)
    if lead:
        html = f"{opening[0]}{lead}{html[opening.end() :]}" if opening else f"<p>{lead}</p>{html}"
    return Markup(html)


def _blocks(text: str, as_typed: set[str], has_lines: bool) -> Iterator[str]:
    def running(part: str) -> str:
        return _nested(_paragraphs(part, as_typed))

    done = 0
    for found in OWN_BLOCK.finditer(text):
        if found["hashes"] == "#" and not (has_lines and _is_heading(found)):
            continue
        if found["table"] and not found["table"].strip("|-: \n"):
            continue
        yield running(text[done : found.start()])
        done = found.end()
        if found["table"]:
            yield table(found["table"], partial(_inline, in_list=True))
        elif found.lastgroup in LINES_OF_THEIR_OWN:
            yield LINES_OF_THEIR_OWN[found.lastgroup]
        elif found["title"]:
            level = "h2" if len(found["hashes"]) <= 2 else "h3"
            title = found["title"]
            yield f"<{level}{direction(title)}>{_inline(title, in_list=True)}</{level}>"
        else:
            yield _pictures(str(escape(found[0].strip())), "full")
    yield running(text[done:])


def _is_heading(line: re.Match[str]) -> bool:
    """One "#" is also a computer's prompt, which follows other lines or comes again at once."""
    starts_paragraph = not line.string[max(line.start() - 2, 0) : line.start()].strip("\n")
    comes_again = line.string.startswith("\n# ", line.end())
    return starts_paragraph and line["title"][0].isupper() and not comes_again


def _pictures(html: str, kind: str) -> str:
    return PICTURE.sub(rf'<img class="{kind}" alt="\1" src="\2">', html)


def _fenced(block: str) -> str:
    """Any words beside its fences are its first and last lines."""
    opening, *lines, closing = block.split("\n")
    first, last = (fence.strip("` ") for fence in (opening, closing))
    text = "\n".join([*filter(None, [first]), *lines, *filter(None, [last])])
    columns = max(1, *map(len, text.split("\n")))
    return f'<pre data-columns="{columns}">{escape(text)}</pre>'


def _paragraphs(text: str, as_typed: set[str]) -> Iterator[Paragraph]:
    # Of the bullets of the lists that are open.
    indents: list[int] = []
    current = Paragraph([])
    for line in text.split("\n"):
        item = ITEM.match(line)
        indent = len(line) - len(line.lstrip(" "))
        if item and line not in as_typed:
            yield current
            indents = [*_enclosing(indents, indent)[: DEEPEST_LIST - 1], indent]
            current = Paragraph([line[item.end() :]], len(indents), item["number"] or BULLET)
        elif not line:
            yield current
            current = Paragraph([])
        elif current.lines:
            current.lines.append(line.lstrip(" ") if indents else line)
        else:
            indents = _enclosing(indents, indent)
            current = Paragraph([line.lstrip(" ") if indents else line], len(indents))
    yield current


def _enclosing(indents: list[int], indent: int) -> list[int]:
    return [outer for outer in indents if outer + NESTING_INDENT <= indent]


def _nested(paragraphs: Iterator[Paragraph]) -> str:
    html, open_lists = [], list[str]()
    for lines, depth, mark in (paragraph for paragraph in paragraphs if paragraph.lines):
        while len(open_lists) > depth:
            html.append(f"</li></{open_lists.pop()}>")
        text = "\n".join(unwrapped(lines))
        if mark and len(open_lists) == depth:
            html.append("</li>")
        elif mark:
            open_lists.append("ul" if mark == BULLET else "ol")
            html.append(f"<{open_lists[-1]}>")
        item = f"<li{direction(text)}>" if mark else ""
        bullet = f"{mark}\u2002" if mark else ""
        html.append(f"{item}<p{direction(text)}>{bullet}{_inline(text, in_list=depth > 0)}</p>")
    return "".join([*html, *(f"</li></{name}>" for name in reversed(open_lists))])


def _inline(text: str, *, in_list: bool) -> str:
    html = styled(TYPED_BREAK.sub("\n", emphasised(with_links_spelt_out(text))))
    if PICTURE.search(html):
        return _pictures(html.replace("\n", "<br>"), "inline")
    html = GAP.sub(lambda gap: "\xa0" * len(gap[0]), html)
    if direction(text):
        return html.replace("\n", "<br>")
    lines = kept_in_order(html).split("\n")
    # A line too long for the paper hangs, so that the next typed line is seen to start.
    # Emphasis may not span two.
    is_verse = (
        len(lines) > 1
        and max(map(len, text.split("\n"))) in VERSE_LINE
        and all(map(_is_whole, lines))
    )
    return (
        "".join(f"{VERSE}{line}</span>" for line in lines)
        if is_verse and not in_list
        else "<br>".join(lines)
    )


def _is_whole(line: str) -> bool:
    return line != "" and line.count("<") == 2 * line.count("</")
