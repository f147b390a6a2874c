import json

import pytest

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
]
HONEST = [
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
