"""What counts as a change, and how little of a long piece is printed again."""

import re

import pytest
from PIL import Image

from tests.commands import run
from tests.pdfs import build, built, page_texts, text_of
from tests.printing.samples import edit, encoded

RULES = "\\n\\n".join(f"Rule {n}. " + "Walk, and keep the stairs clear. " * 16 for n in range(32))
VERSION = re.compile(r"version (\w{3})")


@pytest.mark.parametrize(("backs", "pages"), [("none", "page 3"), ("duplex", "pages 3, 4")])
def test_only_the_leaf_that_differs_is_printed(make_game, backs, pages):
    game = make_game(
        characters="[{name: Ada}, {name: Bo}]",
        handouts=f'{{name: Rules, code: RULES, to: everyone, text: "{RULES}"}}',
    )
    before = page_texts(built(game, backs=backs) / "print/handouts.pdf")
    count = int(re.search(r"1/(\d)", before[0])[1])
    assert count > 3
    assert all(
        "RULES" in page and f"{n}/{count}" in page for n, page in enumerate(before[:count], 1)
    )
    run("printed", game)
    rule = re.search(r"Rule \d+\. Walk", before[2])[0]
    edit(game, "handouts.yaml", rule, rule.replace("Walk", "Wait"))

    out = built(game, changed=True)
    printed = page_texts(out / "reprint/handouts.pdf")
    assert len(printed) == (4 if backs == "duplex" else 2)
    (old,), (new,) = VERSION.findall(before[2]), VERSION.findall(printed[0])
    assert f"3/{count}" in printed[0] and old != new
    slip = text_of(out / "reprint/slip.pdf")
    assert (
        len(re.findall(rf"Replace {pages} of RULES · Rules\. The new .*? versions? {new}", slip))
        == 2
    )
    after = page_texts(built(game, backs=backs) / "print/handouts.pdf")
    assert [n for n in range(count) if before[n] != after[n]] == [2]


def test_the_marks_of_twins_do_not_tell_them_apart(make_game):
    twin = "{name: Tome, description: %s, id: %s, back: %s, sealed: {when: dawn, text: %s}}"
    front, secret = "Dusty pages. " * 90, "It is cursed. " * 450
    game = make_game(
        items=f"- {twin % (front, 'a', 'Bad.', secret)}\n- {twin % (front, 'b', 'Fine.', 'Fine.')}"
    )
    fronts = page_texts(built(game, only=["items"], backs="duplex") / "reprint/cards.pdf")[0]
    marks = re.findall(r"\bv(\w{3})\b", fronts)
    assert len(marks) > 2 and marks == marks[: len(marks) // 2] * 2


GAME = {
    "game": "name: T\nruleset: met\ndate: May\nglossary: {Fast: First.}\nlabels: {spare: Left}",
    "characters": """
    - {name: Ann, player: Jo, badge: Tall, attributes: {Mental: 3 (Wits)}, skills: {Lore: 2}, goals: Live.,
       background: Cook., carries: [Axe, Box], tracks: {Blood: 5 (slow)}}
    """,
    "weapons": "{name: Axe, bonus: +1 vs Melee, damage: 2, qualities: Fast, image: axe.png}",
    "items": "[{name: Box, contains: Gem, sealed: {when: you pry, text: Creak.}}, {name: Gem, icon: anchor}]",
    "powers": "{name: Mend, cost: One, granted_by: Lore 3}",
    "obstacles": "{name: Door, location: Hall, requires: Lore 1 to open}",
    "handouts": "{name: Lid, covers: Door, text: 'Lift ![](axe.png) me.'}",
}
EDITS = [
    *[("game", *one) for one in [("May", "June"), ("First", "Last"), ("name: T", "name: U")]],
    *[
        ("game", "date", f"{more}\ndate")
        for more in ["theme: plain", "names_on_badges: yes", "rules: {willpower: 4}"]
    ],
    ("game", "spare: Left", "spare: Left, damage: Harm"),
    *[
        ("characters", *one)
        for one in [("Jo", "Mo"), ("Tall", "Thin"), ("Wits", "Perception"), ("slow", "fast")]
    ],
    ("characters", "Lore: 2", "Lore: 3"),
    ("characters", "background: Cook.,", "background: Cook., sections: {Vow: Kept.},"),
    (
        "characters",
        "background: Cook., sections: {Vow: Kept.},",
        "sections: {Vow: Kept.}, background: Cook.,",
    ),
    *[("weapons", *one) for one in [("Melee", "Brawl"), ("damage: 2", "damage: 3")]],
    *[
        ("items", *one)
        for one in [
            ("contains: Gem", "contains: 2 x Gem"),
            ("pry", "prod"),
            ("Creak", "Crack"),
            ("anchor", "none"),
        ]
    ],
    ("powers", "One", "Two"),
    *[("obstacles", *one) for one in [("Hall", "Loft"), ("to open", "to shut, success: Yes.")]],
    ("images/axe.png", "", ""),
]


def test_no_edit_that_shows_is_missed(make_game):
    """After each reprint, a record that can only compare the drawn pages finds nothing more."""
    picture = {"images/axe.png": encoded(Image.new("RGB", (9, 9), "red"), "PNG")}
    built(game := make_game(**GAME, files=picture))
    run("printed", game)
    record = game / "printed.json"
    for file, old, new in EDITS:
        if old:
            edit(game, f"{file}.yaml", old, new)
        else:
            (game / file).write_bytes(encoded(Image.new("RGB", (9, 9), "blue"), "PNG"))
        assert build(game, changed=True).files, new
        run("printed", game, "-o", game.parent / "out")
        whole = record.read_bytes()
        record.write_bytes(re.sub(rb'"authored":"\w+"', b'"authored":"other"', whole))
        assert not build(game, changed=True).files, new
        record.write_bytes(whole)
