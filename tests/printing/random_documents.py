"""Prints random documents with WeasyPrint's own code, and again with every shortcut.

Only a process of its own may run this. It takes a seed and a number of documents, and prints
where the PDFs differ and how often each shortcut was taken.
"""

import json
import random
import sys
from collections import Counter
from html import escape

from weasyprint import CSS, HTML, css
from weasyprint.layout import inline
from weasyprint.text import line_break
from weasyprint.text.fonts import FontConfiguration

from cardgen.typeset.resources.fonts import INSTALLED, STYLES, installed_file
from cardgen.typeset.shortcuts import known_paragraphs
from cardgen.typeset.shortcuts.needless_work import take_shortcuts

WORDS = """I a it ill lit if of off office affix AVATAR Tower Yes, To. WAVE you’re “quoted” (aside)
why? no! so: well-known and/or – — - 12 3.5 K7F-3QD Guest12 naïve Straße déjà l’instant … * & $5
Haftpflichtversicherungspolice co\xadoperate 10\xa0mm αβγ שלום ● ☐ x\u0301 ; ? ) the and when she"""
COMMON = "the and when she said that nobody would ever open Your door again after dark, Viktor."
MARKS = {"{}": 150, "<b>{}</b>": 3, "<i>{}</i>": 3, "<u>{}</u>": 1, "<sup>{}</sup>": 1, "{}<br>": 1}
TEXT_STYLES = [
    *[""] * 4,
    "hyphens: auto; hyphenate-limit-chars: 16 4 4",
    "text-align: center",
    "text-align: justify",
    "font-variant-caps: small-caps",
    "letter-spacing: 0.05em",
]
BLOCKS = [
    *["<p>{}</p>"] * 4,
    '<p class="aside">{}</p>',
    '<p dir="rtl">{}</p>',
    '<p class="grand">{}</p><p></p>',
    '<p class="shifted">{}</p>',
    '<div style="float: right; width: 20mm; height: 15mm"></div><p>{}</p>',
    "<ul><li>{}<li>More</ul>",
    '<table class="ruled"><tr><td>{}<td>Cell</table>',
    "<table><tr><td>One<td>{}</table>",
    '<div class="flexible"><p>{}</p><p>Beside</p></div>',
    '<p>A <span class="boxed">box</span> {}</p>',
]
# Such as a game's own stylesheet might have.
OWN_STYLE = """
section {clear: right; overflow-wrap: break-word; --shade: #246}
p:first-child {margin-top: 0} p:last-child {color: var(--shade)} p + p {text-indent: 7%}
ul ~ p {padding-left: 3%} section > :nth-child(3) {border: 1px solid; box-sizing: border-box}
p:has(> b) {background: #eee} p:empty {height: 2mm; background: red} :lang(de) i {color: green}
.aside {color: blue !important} p.aside {color: red} .aside::before {content: "Aside: "}
.aside b {padding: 0 2%; border-radius: 2px; background: yellow} [dir] {margin-right: 4mm}
.grand::first-letter {font-size: 2em} .grand::first-line {font-weight: bold}
.shifted {position: relative; left: 1.3mm} .boxed {display: inline-block; padding: 1mm}
.ruled {border-collapse: collapse; margin: 2mm} td {border: 1px solid} td + td {border-width: 3px}
.flexible {display: flex} .flexible p {flex: 1 1 auto; max-width: 80%}
@layer low {li {color: purple}}
"""
PAGES = ["size: A5", "size: 150mm 90mm"]


def text(rng):
    words = rng.choice([WORDS, COMMON, f"{WORDS} {COMMON * 3}"]).split(" ")
    marks = rng.choices(list(MARKS), MARKS.values(), k=rng.randint(5, 60))
    return " ".join(mark.format(escape(rng.choice(words))) for mark in marks)


def section(rng):
    font = f"{rng.choice(['', 'italic', 'bold'])} {rng.choice([8, 9.5, 12])}pt"
    style = (
        f"width: {rng.uniform(25, 120):.2f}mm; font: {font} '{rng.choice(list(INSTALLED))}'; "
        + rng.choice(TEXT_STYLES)
    )
    blocks = "".join(rng.choice(BLOCKS).format(text(rng)) for _ in range(rng.randint(1, 4)))
    return f'<section style="{style}">{blocks}</section>'


def documents(rng, count):
    """Each is the one before with some of its sections replaced, as if it were being edited."""
    sections = [section(rng) for _ in range(8)]
    for _ in range(count):
        for _ in range(4):
            sections[rng.randrange(len(sections))] = section(rng)
        (page,) = rng.choices(PAGES, [5, 1])
        corner = f'<div style="float: left; width: 9mm; height: {rng.randint(1, 80)}mm"></div>'
        body = corner + "".join(sections)
        yield f'<style>@page {{{page}; margin: 0}}</style><body lang="de">{body}'


def font_faces():
    return "".join(
        f"@font-face {{font-family: '{family}'; font-weight: {weight}; "
        f"font-style: {'italic' if italic else 'normal'}; src: url('{file.as_uri()}')}}"
        for family in INSTALLED
        for style, (weight, italic) in STYLES.items()
        if (file := installed_file(family, style)).exists()
    )


def main(seed, count):
    fonts, calls = FontConfiguration(), Counter()
    sheets = [CSS(string=font_faces() + OWN_STYLE, font_config=fonts)]
    sources = list(documents(random.Random(seed), count))

    def count_calls(owner, name):
        original = getattr(owner, name)

        def counted(*given, **named):
            calls[name] += 1
            return original(*given, **named)

        setattr(owner, name, counted)

    def printed():
        calls.clear()
        options = {"font_config": fonts, "stylesheets": sheets, "uncompressed_pdf": True}
        pdfs = [HTML(string=source).write_pdf(**options) for source in sources]
        return b"\n".join(pdfs).split(b"\n"), dict(calls)

    count_calls(line_break, "create_layout")
    count_calls(inline, "get_next_linebox")
    count_calls(css.StyleFor, "set_computed_styles")
    usual, usual_calls = printed()
    take_shortcuts()
    with known_paragraphs.remembering():
        quick, quick_calls = printed()
    differences = [
        repr(pair)[:400] for pair in zip(usual, quick, strict=False) if pair[0] != pair[1]
    ]
    shares = {name: quick_calls[name] / usual_calls[name] for name in usual_calls}
    print(json.dumps([differences[:3], shares]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
