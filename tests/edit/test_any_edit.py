"""After any edit, the game reads back as the old game with that one change."""

import re
from difflib import SequenceMatcher

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.edit.writers.splices import SourceText
from tests.edit.awkward import FILES, Desk
from tests.pdfs import IS_THOROUGH

# All that YAML, CSV or Markdown could take for something else.
WORDS = st.sampled_from(
    [
        *[
            "a",
            "No",
            "null",
            "010",
            "é",
            "~",
            "#",
            "#3",
            ":",
            "-",
            "--",
            "---",
            "?",
            ",",
            ";",
            '"',
            "'",
            "\\",
            "|",
            ">",
            "*",
            "&x",
            "!x",
            "%",
            "@",
            "=",
            "{a}",
            "[b]",
            "(c)",
            "<<",
        ]
    ]
)
LINES = st.lists(WORDS, min_size=1, max_size=4).map(" ".join).filter(lambda line: line.strip("-"))
PROSE = st.lists(LINES, min_size=1, max_size=3).flatmap(
    lambda lines: st.sampled_from(["\n", "\n\n", "\n  "]).map(lambda gap: gap.join(lines))
)
SKILLS = st.dictionaries(
    st.sampled_from(["Brawl", "Dodge", "Melee", "Security"]), st.integers(1, 5)
)
COUNTS = st.dictionaries(st.sampled_from(["Axe", "Key", "Rope", "Vault Key"]), st.integers(1, 3))
IDS = {"Axe": "axe", "Key": "key", "Rope": "rope", "Vault Key": "vault-key"}
CAST, THINGS = ["ada", "bram"], ["axe", "knife", "bow", "key", "vault-key", "rope"]
EVERYTHING = [*CAST, *THINGS, "safe", "door", "sight", "speed", "letter"]


def as_typed(texts):
    return (texts | st.just("")).map(lambda text: (text, text))


def counted(counts):
    shown = [f"{times} x {name}" if times > 1 else name for name, times in counts.items()]
    return shown, tuple((IDS[name], times) for name, times in counts.items())


def sealed(notes):
    shown = [
        {"when": when, "outside": "", "text": text, "contains": [], "opens": [], "id": ""}
        for when, text in notes
    ]
    return shown, tuple((when, text, (), False, "") for when, text in notes)


def rated(ratings):
    return [[name, str(rating)] for name, rating in ratings.items()], ratings


# A field, the entries that have it, and values as the form sends them and as the game holds them.
EDITS = [
    ("description", EVERYTHING, as_typed(PROSE)),
    ("st_notes", EVERYTHING, as_typed(PROSE)),
    ("background", CAST, as_typed(PROSE)),
    ("concept", CAST, as_typed(LINES)),
    ("text", ["letter"], as_typed(PROSE)),
    ("cost", ["sight", "speed"], as_typed(LINES)),
    ("abilities", CAST, SKILLS.map(rated)),
    ("carries", CAST, COUNTS.map(counted)),
    ("goals", CAST, st.lists(LINES, max_size=3).map(lambda goals: (goals, tuple(goals)))),
    (
        "sealed",
        ["bram", *THINGS, "door"],
        st.lists(st.tuples(LINES, PROSE), max_size=2).map(sealed),
    ),
    ("damage", ["axe", "knife", "bow"], st.sampled_from([("3 Normal", (3, "Normal")), ("", None)])),
]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return Desk(tmp_path_factory.mktemp("original")).game()


def texts(files):
    return {name: SourceText(content, name).text for name, content in files.items()}


def with_name(value, name, other):
    if isinstance(value, dict):
        return {with_name(key, name, other): with_name(value[key], name, other) for key in value}
    if isinstance(value, tuple):
        return tuple(with_name(one, name, other) for one in value)
    return value.replace(name, other) if isinstance(value, str) else value


@settings(max_examples=200 if IS_THOROUGH else 80)
@given(data=st.data())
def test_an_edit_changes_that_one_value(data, original, tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("game"))
    field, handles, values = data.draw(st.sampled_from(EDITS))
    handle, (shown, held) = data.draw(st.sampled_from(handles)), data.draw(values)
    desk.set(handle, field, shown)

    expected = original | {(handle, field): held}
    if field == "text":
        expected[handle, "annotated"] = {}
    assert desk.game() == expected

    changed = [name for name, content in desk.files().items() if content != FILES[name]]
    assert len(changed) <= 1
    for name in changed:
        before, after = texts(FILES)[name], texts(desk.files())[name]
        assert desk.files()[name][:2] == FILES[name][:2]
        if "\r\n" in before:
            assert "\n" not in after.replace("\r\n", "")
        comments = set(re.findall(r" *# \w[^\r\n]*", before)) - {"  # self-taught", "  # urgent"}
        assert not [comment for comment in comments if comment not in after], after
        # One run of lines changes, and in a table the headings may too.
        matcher = SequenceMatcher(None, before.splitlines(), after.splitlines(), autojunk=False)
        lost = [
            line
            for tag, a, b, *_ in matcher.get_opcodes()
            if tag != "equal"
            for line in range(a, b)
        ]
        assert len(lost) <= 4
        desk.editor.undo()
    assert desk.files() == FILES


@pytest.mark.parametrize("handle", EVERYTHING)
@pytest.mark.parametrize("name", ["New Name", 'Salt, and "Iron" 2', "Brawl"])
def test_a_rename_keeps_the_code_and_every_link(handle, name, original, tmp_path):
    desk = Desk(tmp_path)
    desk.set(handle, "name", name)
    old_name, game = original[handle, "name"], desk.game()
    assert game[handle, "name"] == name
    # Only where the name is printed does it differ.
    assert with_name(game, name, old_name) == with_name(original, name, old_name)
    desk.editor.undo()
    assert desk.files() == FILES


@pytest.mark.parametrize("handle", EVERYTHING)
def test_a_copy_has_the_same_fields_and_deleting_it_leaves_no_trace(handle, original, tmp_path):
    desk = Desk(tmp_path)
    assert desk.editor.copy(handle, "Second") == "second"
    game = desk.game()
    assert {key: value for key, value in game.items() if key[0] != "second"} == original
    differing = {
        field for key, field in game if key == "second" and game[key, field] != game[handle, field]
    }
    assert differing == {"name", "id", "code"}
    desk.editor.delete("second")
    assert desk.game() == original
    assert {name: text.rstrip("-\r\n") for name, text in texts(desk.files()).items()} == {
        name: text.rstrip("-\r\n") for name, text in texts(FILES).items()
    }
