"""The quick way through a plain line ends it and draws it just as WeasyPrint's own way does."""

import json
import os
import subprocess
import sys

from cardgen.typeset.workers.pango import pango_variables

# WeasyPrint is imported only by processes of their own.
COMPARE = """
import json, random, sys
from html import escape
from weasyprint import CSS, HTML, draw
from weasyprint.layout import inline, preferred
from weasyprint.text import line_break
from weasyprint.text.fonts import FontConfiguration
from cardgen.typeset.shortcuts import plain_lines
from cardgen.typeset.resources.fonts import INSTALLED, STYLES, installed_file

WORDS = '''I a it ill lit if of off office affix AVATAR Tower Yes, To. WAVE you’re “quoted” (aside)
why? no! so: well-known and/or – — - 12 3.5 K7F-3QD Guest12 naïve Straße déjà l’instant … * & $5
Haftpflichtversicherungspolice co\\xadoperate 10\\xa0mm αβγ שלום ● ☐ x\\u0301 ; ? ) the and when she'''
COMMON = "the and when she said that nobody would ever open Your door again after dark, Viktor."
STYLE = ["", "", "", "hyphens: auto; hyphenate-limit-chars: 16 4 4", "text-align: center",
    "text-align: justify", "font-variant-caps: small-caps", "letter-spacing: 0.05em"]
rng, fonts = random.Random(int(sys.argv[1])), FontConfiguration()
faces = CSS(string="".join(
    f"@font-face {{font-family: '{family}'; font-weight: {weight}; "
    f"font-style: {'italic' if italic else 'normal'}; src: url('{file.as_uri()}')}}"
    for family in INSTALLED for style, (weight, italic) in STYLES.items()
    if (file := installed_file(family, style)).exists()), font_config=fonts)

def paragraph():
    words = rng.choices(rng.choice([WORDS, COMMON, f"{WORDS} {COMMON * 3}"]).split(" "), k=60)
    marks = rng.choices(["{}", "<b>{}</b>", "<i>{}</i>", "<u>{}</u>"], [60, 1, 1, 1], k=60)
    text = " ".join(mark.format(escape(word)) for mark, word in zip(marks, words))
    corner = rng.choice(["", "", '<div style="float: right; width: 20mm; height: 15mm"></div>'])
    return f'''<div style="clear: both; width: {rng.uniform(25, 120):.2f}mm; {rng.choice(STYLE)};
        font: {rng.choice(["", "italic", "bold"])} {rng.choice([8, 9.5, 12])}pt
        '{rng.choice(list(INSTALLED))}'; overflow-wrap: break-word">{corner}<p>{text}</p></div>'''

def pdf(html):
    return HTML(string=html).write_pdf(font_config=fonts, stylesheets=[faces], uncompressed_pdf=True)

html = '<html lang="de">' + "".join(paragraph() for _ in range(int(sys.argv[2])))
usual, calls, own_way = pdf(html), {"all": 0, "slow": 0}, line_break.split_first_line

def counted(name, split):
    def call(*given, **named):
        calls[name] += 1
        return split(*given, **named)
    return call

line_break.split_first_line = counted("slow", own_way)
inline.split_first_line = preferred.split_first_line = counted("all", plain_lines.split_first_line)
draw.draw_text = plain_lines.draw_text
lines = zip(usual.split(b"\\n"), pdf(html).split(b"\\n"))
print(json.dumps([[repr(pair)[:400] for pair in lines if pair[0] != pair[1]][:3], calls]))
"""


def test_random_paragraphs_give_the_same_pdf_byte_for_byte():
    paragraphs = os.environ.get("CARDGEN_PARAGRAPHS", "150")
    done = subprocess.run(
        [sys.executable, "-c", COMPARE, "1", paragraphs],
        env=os.environ | pango_variables(os.environ),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    differences, calls = json.loads(done.stdout)
    assert not differences
    assert calls["slow"] < 0.7 * calls["all"], "the quick way was hardly taken"
