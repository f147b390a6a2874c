import json

import pytest

from tests.load.samples import MET

ASIDES = [
    *[
        "[GM]x[/GM]",
        "[Storyteller]x[/Storyteller]",
        "[secret]x\n\ny[/Secret]",
        "[SL]x[/SL]",
        "[Geheim]x[\\Geheim]",
    ],
    *[
        "[GM: x]",
        "(ST: x)",
        "(gm: x)",
        "[GM] x",
        "[Storyteller only] x",
        "<GM>x</GM>",
        "<!-- x -->",
    ],
    *["ST note: x", "**GM's notes**: x", "Storyteller only - x", "Note to the ST: x", "GM: x"],
    *[
        "(ST: 3 rounds on, they die)",
        "[GM: 2 doses]",
        "(ST: 4512)",
        "Storyteller: x",
        "DM: x",
        "For the ST: x",
    ],
    *[
        "GM ONLY",
        "(GM only) x",
        "For GM eyes only. x",
        "**Game Master**: x",
        "GM/ST: x",
        "(GM - x)",
        "[To the GM: x]",
    ],
    *[
        "Reminder for GMs: x",
        "(Narrator: x)",
        "(ST it is poison)",
        "St note: x",
        "Keeper's note: x",
        "Keeper only: x",
        "Referee's notes: x",
        "gm_notes: x",
        "Storyteller — x",
        "G.M.: x",
    ],
    *["(ST: 12-34-56)", "(ST: 2 AGG)", "GM Notes (do not print): x", "Head ST: x", "GM or ST: x"],
    *["GM background: x", "OOC for ST: x", "FOR THE GM\nx", "y\n## Storyteller\nx", "[For GM] x"],
    *["(GM) x", "(ST, x)", "ST- x", "ST only, x", "Staff note: x", "HST: x", "Not for players: x"],
    "and a cup GM: x",
    *["GM Background: x", "GM Note #1: x", "GM NOTE x", "(x - GM only)", "[ST ONLY] x", "@GM x"],
    *["Referee: x", "STAFF ONLY - x", "[GM Bob did it]", "(secret - x)", "DO NOT PRINT x"],
    *["y\n\n## What the GM knows\nx", "y\n\n## Secrets (GM)\nx", "y\n\nNotes (ST):\nx"],
    *["(The players must not know x.)", "Unknown to the player, x", "Storytellers, x"],
    *["%% x %%", "||x||", ">!x!<", "<spoiler>x</spoiler>", "y\n\n> [!secret]\n> x"],
    *["y\n\n> [!note]-\n> x", "y\n\n::: secret\nx\n:::", "\\gmnote{x}"],
    *["y\n\n## Nur für die Spielleitung\n\nx", "Spielleiterinfo: x", "(Nicht drucken: x)"],
    *["Note du MJ : x", "y\n\n## Para el Narrador\n\nx", "Solo per il Master: x"],
]
HONEST = [
    *["Ask a GM.", "(See a GM for details.)", "Bring this to any ST: it is no use otherwise."],
    *["When you use this, notify ST: they will narrate.", "Your GMs: Sam and Jo.", "(ST's call)"],
    *["GMs wear orange.", "Only a GM may open this.", "Write a note for the GMs and post it."],
    *["The other players do not know this.", "## Contacting the GMs", "Keeper: Tom Marsh"],
    *["| a || b || c |", "Frag die SL: sie weiß es.", "Demande à un MJ : il sait."],
    *["Follow the GM's instructions: stay", "Show it to a GM ONLY when dead", "MAIN ST: closed"],
    *["Show this card\nto the Storyteller: she knows", "Ask the nearest\nStoryteller: she knows"],
    *["ST: 14 (strong)", "ST: 12, Dex: 10", "(GM's discretion)", "500,- DM - bar"],
    *[
        "[Note]: x",
        "[Redacted]",
        "Cloak & <Dagger>",
        "(St. Mary's)",
        "STR: 3",
        "Ask an ST: they know",
        "(ask the GM)",
    ],
    *[
        "(ST: 12)",
        "The 1st note: C",
        "Mill St only: no carts",
        "Pass a note to the ST: they know",
        "[and/or]",
    ],
    *["Secret: you did it", "Last note: run", "<b>x</b>"],
    *[
        "STAFF ONLY",
        "Narrator: Once upon a time",
        "The lighthouse keeper's note: gone fishing",
        "Once a night (ST approval needed)",
        "ST: 12, DX: 10",
        "Show this to a GM only if asked",
        "Ann (GM)",
    ],
    *[
        "Go to the GM: they have it",
        "The storyteller said: hush",
        "If in doubt, ask the **GM**: they know",
    ],
]


@pytest.mark.parametrize("aside", ASIDES)
@pytest.mark.parametrize("before", ["", "A key. "])
def test_an_aside_in_open_text_is_an_error(bad, before, aside):
    error = bad(items=f"name: Key\ndescription: {json.dumps(before + aside)}")
    assert error.place.line == 2
    assert "[ST]the secret[/ST]" in error.hint


@pytest.mark.parametrize("aside", ASIDES)
def test_an_aside_in_secret_text_is_not(good, aside):
    passage = json.dumps(f"A key. [ST]{aside}[/ST]")
    [entry] = good(
        items=f"name: Key\ndescription: {passage}\nst_notes: {json.dumps(aside)}"
    ).entries
    assert (entry.description, entry.st_notes) == ("A key.", aside)


@pytest.mark.parametrize("text", HONEST)
def test_honest_text_prints(good, text):
    assert good(items=f"name: Key\ndescription: {json.dumps(text)}").entries[0].description == text


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("game.yaml", "name: 'Trial (GM: x)'\nruleset: met"),
        ("characters.yaml", "name: 'Ann (GM: x)'"),
        ("characters.yaml", "name: Ann\ngoals: [Live, '[GM]Die[/GM]']"),
        ("characters.yaml", "name: Ann\ntraits:\n  ST note: Bound"),
        ("items.yaml", "name: Key\nsealed: {when: now, text: 'Run. <!-- x -->'}"),
        ("items.csv", "Name,Description,ST Notes\nKey,Old. ST note: x,ST note: y"),
    ],
)
def test_an_aside_is_found_wherever_it_would_print(bad, file, text):
    assert "players would read it" in bad(files={file: text}).message


def test_a_member_of_staff_may_play_a_character(good):
    assert good(characters="{name: Ann, player: GM - Bob, concept: Storyteller}").entries


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_narrator_who_is_no_speaker_is_staff(bad, good, gap):
    def key(text):
        return f"name: Key\ndescription: {json.dumps(text)}"

    assert "Narrator:" in bad(items=key(f"A key.{gap}Narrator: it is cursed.")).message
    assert good(items=key(f"Act one.{gap}Narrator: Night fell.\nKing: Who is there?"))
    assert good(items=key(f"Narrator: Night fell.{gap}Narrator: Day broke."))


@pytest.mark.parametrize("aside", ASIDES)
def test_the_line_that_the_hint_offers_lets_the_text_print_unchanged(bad, good, aside):
    items = f"name: Key\ndescription: {json.dumps('A key. ' + aside)}"
    line = bad(items=items).hint.rpartition("game.yaml:  ")[2]
    assert good(MET + line, items=items).entries[0].description == "A key. " + aside


def test_each_note_takes_a_decision_of_its_own(read, bad):
    items = "- {name: A, description: 'Head GM: Sam'}\n- {name: B, description: 'Head GM: it is poison'}"
    first, second = read(items=items)[1]
    assert "poison" not in first.hint and "Sam" not in second.hint
    assert "poison" in bad(MET + "for_players:\n  - head gm: sam", items=items).message


def test_a_game_may_have_its_own_word_for_the_staff(good, bad):
    items = "name: Key\ndescription: 'Ask the High Oracle: she knows. (High Oracle only: cursed)'"
    assert good(items=items)
    assert "cursed" in bad(MET + "staff_words: [High Oracle]", items=items).message


def test_the_heading_of_a_section_is_a_label(bad):
    error = bad(characters="name: Ann\nsections:\n  Storyteller Guidance: Let her confess.")
    assert error.place.line == 3


@pytest.mark.parametrize("text", ["GM only: it is poisoned", "It is poisoned. (GM only)"])
def test_to_list_a_label_is_not_to_decide_on_what_it_labels(bad, good, text):
    settings = MET + "for_players: [GM only]"
    assert good(settings, items="name: Sign\ndescription: GM only")
    assert "poisoned" in bad(settings, items=f"name: Cup\ndescription: '{text}'").message


def test_a_column_named_for_the_staff_is_never_offered_as_open(bad):
    files = {"items.csv": "Name,Oracle\nWine,Poisoned"}
    hint = bad(MET + "staff_words: [Oracle]", files=files).hint
    assert "st_notes" in hint and "fields:" not in hint
    assert "openly" in bad(MET + "staff_words: [Oracle]\nfields: {items: [Oracle]}").message
