"""Other ways to print a deck: nine plain cards to an A4 page, each with a name, four stats, prose
and a QR code.

python peers.py NAME CARDS.json writes NAME.pdf into the current folder.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

STATS = ["bonus", "damage", "range", "durability"]
HTML = """<style>
@page { size: A4; margin: 16mm 10mm }
body { margin: 0; font: 9pt "DejaVu Serif" }
section { display: grid; grid-template-columns: 63mm 63mm 63mm; break-after: page }
article { display: flex; flex-direction: column; box-sizing: border-box; height: 88mm; padding: 3mm;
  border: thin solid }
h1 { margin: 0; font-size: 12pt }
div { display: flex; justify-content: space-between }
p { flex-grow: 1 }
img { width: 20mm; height: 20mm }
</style>
{% for nine in cards | batch(9) %}<section>{% for card in nine %}<article>
<h1>{{ card.name }}</h1>
{% for stat in stats %}<div><b>{{ stat | capitalize }}</b><span>{{ card[stat] }}</span></div>{% endfor %}
<p>{{ card.description }}</p><img src="data:image/svg+xml;base64,{{ image(card) }}">
</article>{% endfor %}</section>{% endfor %}"""
TYPST = """
#set page("a4", margin: (x: 10mm, y: 16mm))
#set text(9pt, font: "DejaVu Serif")
#let face(card) = {
  strong(text(12pt, card.name))
  for stat in ("bonus", "damage", "range", "durability") [ \\ *#stat* #h(1fr) #card.at(stat) ]
  par(card.description)
  place(bottom + left, image(bytes(card.svg), width: 20mm))
}
#grid(columns: (63mm, 63mm, 63mm), rows: 88mm, inset: 3mm, stroke: 0.3mm, ..json(bytes(sys.inputs.cards)).map(face))
"""


def link(card):
    return "https://example.org/game/#" + "".join(
        card[stat][:3].strip("+ ").replace(" ", "") for stat in STATS
    )


def quick_svg(card):
    import zxingcpp

    return zxingcpp.create_barcode(link(card), zxingcpp.QRCode).to_svg()


def page(cards, svg):
    from jinja2 import Template

    return Template(HTML).render(
        cards=cards, stats=STATS, image=lambda card: b64encode(svg(card).encode()).decode()
    )


def weasyprint(cards):
    import qrcode
    import qrcode.image.svg
    import weasyprint

    def svg(card):
        return qrcode.make(link(card), image_factory=qrcode.image.svg.SvgPathImage).to_string(
            encoding="unicode"
        )

    weasyprint.HTML(string=page(cards, svg)).write_pdf("weasyprint.pdf")


def chromium(cards):
    Path("deck.html").write_text(page(cards, quick_svg))
    quiet = ["gpu", "quic", "background-networking", "component-update", "sync"]
    flags = [
        "--headless",
        "--no-first-run",
        "--no-pdf-header-footer",
        *(f"--disable-{name}" for name in quiet),
    ]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            shutil.which("chromium"),
            *flags,
            f"--user-data-dir={profile}",
            "--print-to-pdf=chromium.pdf",
        ]
        subprocess.run([*command, "deck.html"], check=True)


def typst(cards):
    import typst

    deck = json.dumps([card | {"svg": quick_svg(card)} for card in cards])
    Path("typst.pdf").write_bytes(typst.compile(TYPST.encode(), sys_inputs={"cards": deck}))


def protograf(cards):
    from protograf import Card, Create, Data, Deck, Save, T, qrcode, text

    Create(filename="protograf.pdf", paper="A4", margin=1)
    rows = [
        [
            card["name"],
            "\n".join(f"{stat} {card[stat]}" for stat in STATS),
            card["description"],
            link(card),
        ]
        for card in cards
    ]
    Data(data_list=[["title", "stats", "prose", "link"], *rows])
    Deck(cards=len(cards), width=6.3, height=8.8)
    column = {"x": 0.3, "width": 5.7, "wrap": True}
    Card("*", text(text=T("{{title}}"), y=0.3, height=1.2, font_size=12, **column))
    Card("*", text(text=T("{{stats}}"), y=1.4, height=2, font_size=9, **column))
    Card("*", text(text=T("{{prose}}"), y=3.2, height=3.3, font_size=9, **column))
    Card("*", qrcode(text=T("{{link}}"), x=0.3, y=6.5, width=2, height=2))
    Save()


if __name__ == "__main__":
    # Taken off the command line, which protograf would read as its own.
    deck, name = sys.argv.pop(), sys.argv.pop()
    peer = {peer.__name__: peer for peer in (weasyprint, chromium, typst, protograf)}[name]
    peer(json.loads(Path(deck).read_text()))
