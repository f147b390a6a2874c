import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.load.files import read_text
from cardgen.load.report import Report
from tests.load.samples import D6, content

CLEAN = """\
- name: Señor’s Épée
  bonus: 1
  abilities: [Melee, Brawl]
  damage: 2 Lethal
  range: 1 Turn
  st_notes: Cursed – €5
- name: Club
  bonus: 1
"""
FIRST, SECOND = (part.replace("\n  ", "\n") for part in CLEAN.removeprefix("- ").split("\n- "))
WRAPPED = "".join(f"  {line}\n" for line in CLEAN.splitlines())
SAME = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "no last line break": CLEAN.rstrip(),
    "decomposed accents": CLEAN.replace("ñ", "n\u0303"),
    "several documents": f"---\n{FIRST}\n---\n---\n# nothing\n---\n{SECOND}...\n",
    "wrapped": f"Weapons:\n{WRAPPED}",
    "empty values": CLEAN
    + "  damage:\n  description: ''\n  abilities: []\n  location: ~\n  copies: null\n-\n",
    "comments": CLEAN.replace("Club", "Club # heavy").replace("Lethal", "Lethal   #sharp"),
    "alias": CLEAN.replace("bonus: 1", "bonus: &usual 1", 1).replace("bonus: 1", "bonus: *usual"),
    "merge": "base: &b {bonus: 1, Name: X}\nweapons:\n" + WRAPPED.replace("bonus: 1", "<<: *b"),
    "letter case": CLEAN.replace("st_notes", "ST Notes")
    .replace("Lethal", "lethal")
    .replace("1 Turn", "1 turn"),
    "stray spaces": CLEAN.replace("bonus: 1", "Bonus :   1 ")
    .replace("Club", '" Club\xa0"')
    .replace("2 L", "2  L"),
    "pasted spaces": CLEAN.replace("s Épée", "s\xa0Épée"),
    "full stop": CLEAN.replace("Lethal", "Lethal."),
    "comma list": CLEAN.replace("abilities: [Melee, Brawl]", "skills: melee, BRAWL,"),
    "+1": CLEAN.replace("bonus: 1", "bonus: +1"),
    "1.0": CLEAN.replace("bonus: 1", "bonus: 1.0"),
}


@pytest.mark.parametrize("form", SAME)
def test_an_ordinary_file_reads_as_the_clean_one(good, form):
    game = good(D6, weapons=SAME[form], guessed=form == "Windows-1252")
    assert content(game) == content(good(D6, weapons=CLEAN))
    assert (game.entries[0].name, game.entries[0].st_notes) == ("Señor’s Épée", "Cursed – €5")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "name", ["Señor", "É", "Größe ½", "“Naïve” café…", "Åsa Øy", "§§§ ¤¤¤ ±±±"]
)
def test_short_files_keep_their_letters(good, name, encoding):
    assert (
        good(items=f"name: {name}\n".encode(encoding), guessed=encoding == "cp1252").entries[0].name
        == name
    )


@pytest.mark.parametrize("text", ["", "\n", "# later\n", "---\n", "[]", "weapons:\n", "\ufeff"])
def test_an_empty_file_has_no_entries(good, text):
    assert good(weapons=text).entries == []


@pytest.mark.parametrize(
    "typed", ["No", "010", "1:30", "1.10", "2024-02-30", "1e3", "0x1F", "Null", "C#", "=", "Да"]
)
def test_a_scalar_stays_as_typed(good, typed):
    [entry] = good(items=f"- name: {typed}\n  code: {typed}\n  description: {typed}").entries
    assert (entry.name, entry.code, entry.description) == (typed, typed, typed)


@pytest.mark.parametrize(
    "typed",
    [
        *[
            "Room #3",
            "Room # 3",
            "#1 fan",
            "&Co rules",
            "! Danger",
            "!important",
            ">3",
            ">3 successes",
            "[Redacted]",
        ],
        *[
            "Test: Brawl",
            "Note:",
            "*bold*",
            "*sigh",
            '"Red" Jack',
            "'Tis",
            "@home",
            "%5 off",
            "- 1 Health",
            "`x`",
        ],
        *["[ST]secret[/ST]", "[Torn] the rest", "{name}"],
    ],
)
def test_text_that_yaml_would_misread_is_an_error_saying_to_quote_it(bad, typed):
    error = bad(
        items=f"- name: Key\n  description: {typed}\n  uses: 2\n- name: Lock\n  description: It's shut.\n"
    )
    assert (error.place.file, error.place.line) == ("items.yaml", 2)
    assert "quotes" in error.hint


@given(
    st.text(st.characters(categories=["L", "P", "S"]), min_size=1, max_size=8),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_unicode_is_never_taken_for_another_encoding(tmp_path_factory, text, encoding):
    folder = tmp_path_factory.mktemp("text")
    (folder / "a.yaml").write_text(f"name: {text}", encoding=encoding)
    assert read_text(folder, "a.yaml", Report()) == f"name: {text}"


def test_the_quoting_that_a_hint_shows_is_right(bad, good):
    typed = """"Red" Jack's C:\\new"""
    fixed = bad(items=f"name: {typed}").hint.partition("around it: ")[2]
    assert good(items=f"name: {fixed}").entries[0].name == typed


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("- name: A\n  concept: x\n  concept: y", 3, "line 2 and line 3"),
        ("- name: A\n  skills: {}\n  Abilities: {}", 3, "line 2 and line 3"),
        ("- name: A\n  name: B", 2, "start of a new entry"),
        ("- name: A\n\tconcept: x", 2, "tab"),
        ("- name: A\n\xa0\xa0concept: x", 2, "no-break space"),
        ("name: A\ntraits:\n\xa0\xa0concept: x\n  ", 3, "no-break space"),
        ("- name: A\n  concept:x\n  npc: no", 2, "space after the colon"),
        ("- name: A\n concept: x", 2, "indentation"),
        ("- name: A\n    concept: x", 2, "indented too far"),
        ("- name: A\n  goals: [Warning: hot]", 2, "quotes"),
        ("- name: A\n  goals: [one, two\n  npc: no", 2, "not closed"),
        ("- name: A\n  concept: 'Tis\n  badge: the boys'", 2, "not closed"),
        ('- name: A\n  concept: "C:\\docs"', 2, "single quotes"),
        ("- name: A\n  concept: a\x07b", 2, "U+0007"),
        ("- name: A\n  background: |\n    Text.\n    st_notes: secret", 4, "players will read it"),
        ("- name: A\n  concept: SeÃ±or", 2, "garbled"),
        ("- name:\xa0A\n  concept: x", 1, "no-break space"),
        ("```yaml\n- name: A\n```", 1, "backticks"),
        ("- {name: A, concept: big, red}", 1, "quotes"),
        ("- name: A\n  concept: The key to room\n    #3 in the attic", 2, "drop"),
        ("- name: A\n  concept: #1 fan\n    of the band", 3, "drop"),
        (
            "- name: A\n  badge: |\n    Text.\n    sealed:\n      text: secret",
            4,
            "players will read it",
        ),
        ("- name: A\n  <<: text", 2, "copies fields"),
        ("- name: A\n- just text", 2, "name: ..."),
    ],
)
def test_a_slip_names_its_line_and_cause(read, text, line, cause):
    game, problems = read(characters=text)
    [error] = [problem for problem in problems if problem.severity == "error"]
    assert game is None
    assert error.place.line == line
    assert cause in str(error)


def test_one_run_reports_every_problem_in_order(read):
    weapons = "- name: Test: one\n  bonus: 9\n- name: *two*\n  damge: 1\n"
    _, problems = read(D6 + "colour: red", weapons=weapons, characters="name: A\ncarries: Nothing")
    assert [(problem.place.file, problem.place.line) for problem in problems] == [
        ("characters.yaml", 2),
        ("game.yaml", 3),
        *[("weapons.yaml", line) for line in (1, 2, 3, 4)],
    ]


def test_a_diagnostic_underlines_the_very_word(bad):
    error = bad(D6, obstacles="\ufeff- name: Dör\n  requires: Larcney 2 to open")
    assert str(error).splitlines()[:3] == [
        'obstacles.yaml:2:13: error: "Larcney" is not a rating in this game',
        "  2 |   requires: Larcney 2 to open",
        "    |             ^^^^^^^",
    ]
    assert error.hint.startswith('did you mean "Larceny"?')


def test_an_unreadable_file_does_not_make_its_entries_look_missing(bad):
    assert (
        bad(weapons="- name: [Axe\n", characters="name: A\ncarries: Axe").place.file
        == "weapons.yaml"
    )
