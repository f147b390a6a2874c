"""References in prose follow a name and its pronouns."""

import json

import pytest

from tests.load.samples import MET


@pytest.fixture
def says(good):
    def says(text, pronouns="she/her", settings=MET):
        star = {
            "name": "Dr. Ann Lee [ST]the spy[/ST]",
            "id": "star",
            "pronouns": pronouns,
            "code": "A-1",
        }
        game = good(
            settings,
            characters=json.dumps(star),
            items=json.dumps({"name": "Note", "description": text}),
        )
        return game.by_id["note"].description

    return says


@pytest.mark.parametrize(
    ("pronouns", "words"),
    [
        ("she/her", "She is queen: her, hers, herself"),
        ("She / They", "She is queen: her, hers, herself"),
        ("he/him", "He is king: his, his, himself"),
        ("they/she", "They are monarch: their, theirs, themself"),
        ("", "They are monarch: their, theirs, themself"),
        ("ze/zir", "Ze is monarch: zir, zirs, zirself"),
        ("ne/nem", "Ne are monarch: nir, nirs, nemself"),
        ("co/co/cos/cos/coself", "Co is monarch: cos, cos, coself"),
    ],
)
def test_pronouns_and_the_words_that_agree(says, pronouns, words):
    text = "[[star.They]] [[star.is/are]] [[star.king/queen/monarch]]: [[star.their]], [[star.theirs]], [[star.themself]]"
    assert says(text, pronouns, MET + "pronouns: [ne/nem/nir/nirs/nemself/plural]") == words


def test_a_name_its_parts_and_its_code(says):
    text = r"[[star]]; [[dr. ann lee.first]]; [[STAR.last]]; [[star.code]]; \[[star]]"
    assert says(text) == "Dr. Ann Lee; Ann; Lee; A-1; [[star]]"


def test_a_mistyped_reference_is_an_error_even_if_it_is_the_only_one(bad):
    problem = bad(characters="name: Morgana", items="{name: Ring, description: 'For [[Morgna]].'}")
    assert "morgana" in problem.hint.lower()


def test_brackets_print_as_typed_in_a_game_with_no_reference(says):
    assert says("Agent [[REDACTED]] met [[no. 4]].") == "Agent [[REDACTED]] met [[no. 4]]."


@pytest.mark.parametrize(
    "typed",
    ["[[stra.they]]", "[[star.id]]", "[[star.st_notes]]", "[[star.he/she]]", "[[note.they]]"],
)
def test_a_wrong_reference_is_an_error_on_its_own_line(bad, typed):
    problem = bad(
        characters="{name: Ann, id: star}",
        items=f"name: Note\ndescription: |\n  One.\n  Then {typed}.",
    )
    assert (problem.place.line, problem.place.column) == (4, 8)


def test_references_reach_every_text(good):
    obstacles = """
    name: "[[star]]'s Door"
    requires: ["[[star]]'s Key", {test: Lore 1, to: "wake [[star.them]]", success: "[[star]] wakes."}]
    sealed: {when: "[[star]] knocks", text: "Let [[star.them]] in."}
    failure: Shut. [ST]Tell [[star]].[/ST]
    """
    cast = "- {name: Ann, id: star}\n- {name: Bob, contacts: {star: A friend.}, goals: ['Find [[star]].']}"
    game = good(characters=cast, items="""name: "[[star]]'s Key\"""", obstacles=obstacles)
    assert [
        entry.name
        for entry in game.entries
        if "[[" in repr({**vars(entry), "places": 0, "place": 0})
    ] == []
    assert game.by_id["bob"].contacts == {"Ann": "A friend."}


def test_references_reach_headings_notes_and_places_that_are_only_mentioned(good):
    characters = """
    name: Ann
    id: star
    tracks: {"[[star]]'s Luck": "3 (ask [[star]])"}
    sections: {"[[star]]": One., Ann: Two., "The :key:": Three.}
    """
    game = good(characters=characters, items="""{name: Key, location: "[[star]]'s Room"}""")
    ann = game.by_id["star"]
    assert ann.sections == {"Ann": "One.\n\nTwo.", "The :key:": "Three."}
    assert "ask Ann" in ann.track_notes["Ann's Luck"]
    assert game.entries[-1].name == "Ann's Room"


def test_a_name_cannot_be_made_of_itself(bad):
    assert "refers to itself" in bad(items='{name: "[[a]] II", id: a}').message


def test_a_markdown_file_is_an_entry(good, bad, read):
    letter = "---\r\nname: Letter\r\n---\r\n\r\n## Dear Ann\r\n\r\nCome. [ST]A trap.[/ST]\r\n"
    (entry,) = good(
        files={"handouts/letter.md": letter.encode(), "handouts/README.md": "Notes"}
    ).entries
    assert entry.text == "## Dear Ann\n\nCome."
    assert (
        bad(files={"handouts/a.md": "---\nname: A\n---\nHello.\n\nGM note: she lies."}).place.line
        == 6
    )
    assert "never closed" in read(files={"handouts/a.md": "---\nname: A\nHello."})[1][0].message


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Tom Finch Jr.", "Tom/Finch"),
        ("Henry Ford III", "Henry/Ford"),
        ("Sir Piet van der Berg", "Piet/van der Berg"),
        ("Cher", "Cher/Cher"),
    ],
)
def test_first_and_last_names(good, name, parts):
    assert (
        good(characters=f"name: {name}\nid: a\nconcept: '[[a.first]]/[[a.last]]'")
        .entries[0]
        .concept
        == parts
    )


def test_a_hidden_heading_leaves_no_mark(good):
    (entry,) = good(
        handouts="name: A\ntext: |\n  One.\n\n  ## [ST]The truth[/ST]\n\n  Two."
    ).entries
    assert entry.text == "One.\n\nTwo."


def test_a_name_that_ends_a_sentence_has_one_stop(good):
    note = {"name": "Note", "description": "[[al]] ran. Ask [[al]]. Or [[al]]..."}
    game = good(characters="{name: Al Vance Jr., id: al}", items=json.dumps(note))
    assert game.by_id["note"].description == "Al Vance Jr. ran. Ask Al Vance Jr. Or Al Vance Jr...."
