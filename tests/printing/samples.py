"""Pictures and games that several tests print."""

import io

from tests.pdfs import images_of

GAME = {
    "characters": """
    - {name: Zoe, player: Player One, badge: Tall, groups: [Guild], attributes: {Mental: 9}, skills: {Lore: 3},
       carries: [2 x Coin, Axe], powers: [Charm]}
    - {name: Abe, badge: Short, groups: [Guild], attributes: {Mental: 2}, carries: [Coin]}
    """,
    "weapons": "- {name: Axe, code: AXE}",
    "items": "[{name: Coin, code: COIN, copies: 5}, {name: Lamp, code: LAMP, location: Hall}]",
    "powers": "- {name: Charm, effect: They like you.}",
    "handouts": "[{name: Oath, to: Guild, text: Swear it.}, {name: Notice, location: Hall, text: Keep out.}]",
    "locations": "- {name: Hall, description: Draughty.}",
    "obstacles": "- {name: Riddle, location: Hall, challenge: Mental + Lore vs 8, requires: Lore 3, success: Solved.}",
}


def encoded(image, format, **options):
    image.save(buffer := io.BytesIO(), format, **options)
    return buffer.getvalue()


def has_colour(pdf, colour):
    colours = images_of(pdf, 50)[0].getcolors(1_000_000)
    return any(
        count > 300 and max(abs(a - b) for a, b in zip(found, colour, strict=True)) < 12
        for count, found in colours
    )


def edit(game, file, old, new):
    text = (game / file).read_text()
    assert old in text
    (game / file).write_text(text.replace(old, new, 1))
