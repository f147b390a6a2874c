"""Notes as Obsidian keeps them."""

import pytest
from PIL import Image

import cardgen
from cardgen.load.game import load
from tests.pdfs import problems_of
from tests.printing.samples import encoded

SETTINGS = "name: T\nruleset: none\n"
VAULT = {
    "items/Brass Lamp.md": "---\ntags:\n  - light\n  - metal\naliases: [Lamp]\n---\nIt burns blue.",
    "items/Map.md": "![[old map (1).png|300]]\n\nSee [[People/ada#Youth|her]] and [[Brass Lamp]].",
    "characters/People/ada.md": "---\nname: Ada Flint\ncarries: ['[[Brass Lamp]]']\n---\n",
    "items/README.md": "These are the items.",
    "Attachments/old map (1).png": encoded(Image.new("RGB", (9, 9)), "PNG"),
}


def test_a_vault_reads_as_it_is(make_game):
    game, problems = load(make_game(SETTINGS, VAULT))
    assert not problems
    assert [entry.name for entry in game.entries] == ["Ada Flint", "Brass Lamp", "Map"]
    assert game.by_id["ada-flint"].carries[0].target == "brass-lamp"
    text = game.by_id["map"].description
    assert text.startswith("![](/Attachments/old%20map") and text.endswith(
        "See her and Brass Lamp."
    )


def test_a_games_own_field_may_hold_a_list(make_game):
    game, _ = load(make_game(SETTINGS + "fields: {items: [Tags]}", VAULT))
    assert game.by_id["brass-lamp"].extras == {"Tags": "light, metal"}


def test_links_to_other_notes_are_one_error_with_one_way_forward(make_game):
    notes = {
        f"items/Thing {n}.md": f"From [[Places/Town {n}]], [[Dr. No|he]] [[Map]]." for n in range(9)
    }
    (problem,) = cardgen.check(folder := make_game(SETTINGS, VAULT | notes)).diagnostics
    assert '"Town 0", "Dr. No"' in problem.message and "5 more" in problem.message
    (folder / "game.yaml").write_text(SETTINGS + problem.hint.rpartition("  ")[2])
    game, problems = load(folder)
    assert not problems and game.by_id["thing-3"].description == "From Town 3, he Map."


@pytest.mark.parametrize("tag", ["gm-only", "plot/secret", "Spoilers"])
def test_a_tag_that_says_secret_stops_the_build(make_game, tag):
    game = make_game(SETTINGS, {"items/Will.md": f"---\ntags: [paper, {tag}]\n---\nForged."})
    assert "does not hide this note" in problems_of(cardgen.check(game))


@pytest.mark.parametrize("text", ["<b>GM note:</b> it is fake", "<i>(ST only: it is fake)</i>"])
def test_a_note_to_the_staff_is_stopped_inside_tags(make_game, text):
    assert not cardgen.check(make_game(SETTINGS, {"items/Will.md": f"Old.\n\n{text}"})).ok
