"""Ways in which hidden text could end up in open text, as a source is read."""

import io
import json
import re
import zipfile
from datetime import timedelta

import pytest
from odf.namespaces import DRAWNS
from xlsxwriter import Workbook

import cardgen
from cardgen.load.starter import starter_settings
from cardgen.model.entries import KINDS
from tests.load.samples import D6, MET, ods, xlsx

SAFE = "- name: Safe\n  requires: Security 2\n"


@pytest.mark.parametrize("style", ["|\n    ", ">\n    ", ">-\n    ", "|+\n    ", "", "\n    "])
@pytest.mark.parametrize(
    "swallowed",
    [
        *[
            "success: The will.",
            "success:The will.",
            "Success: The will.",
            "  failure: Gas.",
            "st_notes: Empty.",
        ],
        *[
            "sealed:\n      when: now\n      text: Gas.",
            "critical_failure: Gas.",
            "location: Hall",
            "ST Notes: x",
        ],
        *["- name: Door\n      success: Out.", "name: Door", "- {name: Door}", "- id: door"],
        "Sealed: when you drink, you die",
    ],
)
def test_a_field_or_entry_indented_into_text_is_an_error(read, style, swallowed):
    game, problems = read(obstacles=f"{SAFE}  description: {style}A steel safe\n    {swallowed}\n")
    assert game is None
    assert problems[0].place.line == 4 + style.count("\n")


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("characters", "- name: Ann\n  st_notes: >\n    Cook.\n    - name: Bob"),
        (
            "characters",
            "- name: Ann\n  goals:\n    - |\n      Live.\n      background: You did it.",
        ),
        ("characters", "- Name: Ann\n  Badge: >\n    Tall.\n    Background: You did it."),
        (
            "items",
            "- name: Cup\n  sealed:\n    - when: now\n      text: >\n        Fine.\n        - when: later",
        ),
        ("items", '- name: Cup\n  description: "Tin\n    sealed: poison"'),
        ("items", '- name: Cup\n  description: "Tin. sealed: poison"'),
    ],
)
def test_any_text_may_swallow_a_field(bad, kind, text):
    assert "is inside this text" in bad(**{kind: text}).message


@pytest.mark.parametrize(
    "lines",
    [
        "To: Ann\nName: ____\nLocation: docks",
        "- Name: Bob\n- Name: Cy",
        "Sealed: in red wax",
        "to: you",
        "Success: ours",
    ],
)
def test_a_letter_may_have_headings(good, lines):
    text = "- name: Mail\n  to: everyone\n  text: |\n    " + lines.replace("\n", "\n    ")
    assert good(handouts=text).entries[0].text == lines


@pytest.mark.parametrize("style", "|>")
@pytest.mark.parametrize(
    "line", ["GM ONLY", "Storyteller only", "== For the ST only ==", "ST: gas", "**GM notes**"]
)
def test_a_line_for_the_staff_is_found_where_it_was_typed(bad, style, line):
    assert (
        bad(
            items=f"name: Cup\ndescription: {style}\n  A cup\n  {line}\n  It is poisoned"
        ).place.line
        == 4
    )


def test_a_wrapped_sentence_may_name_the_staff(good):
    assert good(items="name: Cup\ndescription: >\n  If in doubt, ask the\n  GM: they know").entries


def test_each_aside_is_reported(read):
    _, problems = read(
        items='name: Cup\ndescription: "Glass. (ST: 3 rounds on, death.) [GM: 2 doses]"'
    )
    assert [one.place.column for one in problems] == [22, 48]


@pytest.mark.parametrize(("own", "other"), [(a, b) for a in ",;\t|" for b in ",;\t|" if a != b])
@pytest.mark.parametrize("end", ["", "padded", "spaced"])
def test_a_row_with_another_separator_is_an_error(bad, own, other, end):
    row = (other + " " * (end == "spaced")).join(["Glass", "A glass", "Poisoned"]) + own * 2 * (
        end == "padded"
    )
    error = bad(
        files={
            "items.csv": f"Name{own}Description{own}ST notes\nCup{own}A cup{own}harmless\n{row}\n"
        }
    )
    assert (error.place.line, "between its cells" in error.message) == (3, True)


@pytest.mark.parametrize(
    "row",
    [
        "Glass;Thin, old, cracked;Poisoned",
        "Glass,A glass\tPoisoned",
        "Glass;A glass",
        "Glass; cursed",
        "Glass; Thin, old, bent; cursed",
    ],
)
def test_so_is_a_row_that_has_both(bad, row):
    assert (
        "between its cells"
        in bad(files={"items.csv": f"Name,Description,ST notes\n{row}\n"}).message
    )


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("Cup, tin", "Cup, tin"),
        ("Rope, hemp, 50 ft;;", "Rope, hemp, 50 ft"),
        ("1,000 Crowns", "1,000 Crowns"),
        ('"A|B"', "A|B"),
        ("Cup;Tin, old, bent", "Cup"),
    ],
)
def test_a_short_row_may_hold_punctuation(good, row, name):
    assert good(files={"items.csv": f"Name;Description;ST notes\n{row}\n"}).entries[0].name == name


def ods_with(old, new):
    source = zipfile.ZipFile(io.BytesIO(ods(Items=[["Name", "Description"], ["Cup", "Plain."]])))
    assert old.encode() in source.read("content.xml")
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old.encode(), new.encode()))
    return {"items.ods": file.getvalue()}


@pytest.mark.parametrize(
    "drawing",
    [
        "<draw:frame><draw:text-box><text:p>Poisoned</text:p></draw:text-box></draw:frame>",
        '<draw:line draw:name="a>b"/><draw:custom-shape><text:p>Poisoned</text:p><draw:g/></draw:custom-shape>',
        "<office:annotation><text:p>Poisoned</text:p></office:annotation>",
    ],
)
def test_a_drawing_in_an_ods_file_is_not_cell_text(good, drawing):
    # The file declares this prefix only if odfpy has already drawn something.
    drawing = re.sub(r"<draw:[\w-]+", rf'\g<0> xmlns:draw="{DRAWNS}"', drawing)
    files = ods_with("<text:p>Plain.</text:p>", f"<text:p>Plain.</text:p>{drawing}")
    assert good(files=files).entries[0].description == "Plain."


def test_a_duration_reads_as_a_time(read):
    with Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["Name", "Cup"])
        sheet.write("B1", "Description")
        sheet.write_datetime("B2", timedelta(hours=36), book.add_format({"num_format": "[h]:mm"}))
    cell = 'office:value-type="string"><text:p>Plain.'
    in_ods = ods_with(
        cell, 'office:value-type="time" office:time-value="PT36H00M00S"><text:p>36:00'
    )
    for files in (in_ods, {"items.xlsx": file.getvalue()}):
        game, (warning,) = read(files=files)
        assert game.entries[0].description == "36:00" and "date or time" in warning.message


SECRET_NAMES = [
    "secret_text",
    "true_name",
    "Hidden description",
    "twist",
    "GM info",
    "DM",
    "solution",
    "real_effect",
]
OUTCOME_NAMES = [
    "on_success",
    "Failure text",
    "partial_success",
    "outcome",
    "if_opened",
    "reward",
    "botch",
]


@pytest.mark.parametrize("name", SECRET_NAMES + OUTCOME_NAMES)
def test_no_hint_leads_a_secret_to_an_open_field(bad, name):
    in_yaml = bad(obstacles=f"{SAFE}  {name}: x")
    in_a_table = bad(files={"obstacles.csv": f"Name,Requires,{name}\nSafe,Security 2,x"})
    for hint in (in_yaml.hint, in_a_table.hint):
        assert "fields:" not in hint
        assert {"sealed", "st_notes"} & (named := set(re.findall(r'"(\w+)"', hint)))
        assert named <= {
            "ignore",
            "sealed",
            "st_notes",
            "success",
            "failure",
            "exceptional_success",
            "critical_failure",
        }


def test_a_hint_that_offers_a_field_of_ones_own_says_that_it_is_open(bad):
    assert "players may read" in bad(items="name: Cup\nweight: 3").hint
    assert "players will be able to read it" in bad(MET + "columns: {Gewicht: weight}").hint
    assert bad(obstacles=f"{SAFE}  sucess: x").hint.startswith('did you mean "success"?')


def test_an_own_field_that_sounds_secret_is_reported(read, bad, good):
    assert "st_notes" in bad(MET + "fields: {characters: [GM notes]}").hint
    assert "print openly" in read(MET + "fields: {items: [Secret]}")[1][0].message
    assert good(MET + "fields: {characters: [Secret], items: [Reward]}")


@pytest.mark.parametrize("settings", [MET, D6])
def test_an_outcome_declared_as_an_own_field_is_sealed_all_the_same(read, settings):
    obstacle = "{name: O, requires: Occult 1, exceptional_success: The Prince.}"
    game, _ = read(settings + "fields: {obstacles: [Exceptional success]}", obstacles=obstacle)
    assert (game.entries[0].outcomes, game.entries[0].extras) == (
        {"exceptional_success": "The Prince."},
        {},
    )


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kind)
def test_no_name_of_an_own_field_gives_a_traceback(make_game, kind):
    field_readers = starter_settings("met").field_readers
    names = {name for form in field_readers.values() for name in form.fields} | {
        "-",
        "{x}",
        "sealed when",
        "ignore",
    }
    names |= {
        name
        for other in KINDS
        for name in dir(other) + list(other.__dataclass_fields__)
        if name[0] != "_"
    }
    names = sorted(name for name in names if not field_readers[kind].find(name))
    entry = {"name": "It"} | dict.fromkeys(names, "two [ST]or three[/ST]")
    entry |= {"requires": "Lore 1"} if kind.kind == "obstacle" else {}
    settings = MET + json.dumps({"fields": {kind.kind: names}})[1:-1]
    assert cardgen.check(make_game(settings, **{f"{kind.kind}s": json.dumps(entry)})).ok


def test_a_guessed_encoding_is_named_with_a_word_as_it_was_read(read):
    game, (warning,) = read(files={"items.csv": "Name,Description\nŁom,Stary.".encode("cp1250")})
    assert game and 'Windows-1252): "£om"' in warning.message and warning.place.line == 2


def test_a_backslash_n_gets_a_warning_unless_it_is_in_a_path(read, good):
    _, (warning,) = read(
        files={"items.xlsx": xlsx(A=[["Name", "Description"], ["Bell", r"Ring.\nWait."]])}
    )
    assert warning.place.cell == "B2" and "<br>" in warning.hint
    assert good(items=r"{name: Disk, description: 'Look in C:\new\notes'}")


def test_folds_and_decoys_count_as_pieces(bad, read):
    notes = ", ".join(f"{{when: hour {hour}, text: x}}" for hour in range(50))
    assert "50,000" in bad(items=f"{{name: Clock, copies: 1000, sealed: [{notes}]}}").message
    twins = "".join(
        f"- {{name: Cup, id: c{n}, sealed: {{when: hour {n}, text: x}}}}\n" for n in range(300)
    )
    assert [one.severity for one in read(items=twins)[1]] == ["warning", "error"]


def test_a_wrapped_sentence_or_a_fenced_block_may_hold_a_fields_name(good):
    wrapped = "You have come a long way to be here, and you have only two real\n  goals: to live"
    assert good(characters=f"name: Ann\nbackground: |\n  {wrapped}").entries
    assert good(handouts="name: Log\ntext: |\n  ```\n  name: root\n  id: 0\n  ```").entries


def test_a_wrapped_goal_is_one_goal(good):
    goal = "Find the passenger who did not pay his fare last night, and bring\n  him in."
    assert len(good(characters=f"name: Ann\ngoals: |\n  {goal}\n  Live.").entries[0].goals) == 2
