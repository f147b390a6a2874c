"""A contact may be anyone."""

import pytest

CAST = "- {name: Ada Flint, id: heiress}\n- name: Bo Reed\n  contacts:"


def cast_with(*contacts, style=""):
    return "\n    ".join([f"{CAST} {style}", *contacts])


def test_entries_follow_a_recast_and_other_names_print_as_typed(good):
    characters = cast_with(
        "heiress: Your employer.",
        "The Ferryman: You owe him.",
        "Old Tom [the miller]: Deaf.",
        '"[[heiress.first]]\'s aunt": Rich.',
    )
    assert good(characters=characters).by_id["bo-reed"].contacts == {
        "Ada Flint": "Your employer.",
        "The Ferryman": "You owe him.",
        "Old Tom [the miller]": "Deaf.",
        "Ada's aunt": "Rich.",
    }


@pytest.mark.parametrize("style", ["", "|"])
def test_two_spellings_of_one_contact_keep_both_texts(good, style):
    characters = cast_with(
        "heiress: One.", "ada flint: Two.", "Ada [[heiress.last]]: Three.", style=style
    )
    contacts = good(characters=characters).by_id["bo-reed"].contacts
    assert contacts == {"Ada Flint": "One.\n\nTwo.\n\nThree."}


@pytest.mark.parametrize("style", ["", "|"])
@pytest.mark.parametrize(
    ("name", "meant"), [("Ada Flnt", "Ada Flint"), ("Ada", "Ada Flint"), ("heires", "heiress")]
)
def test_a_near_miss_gets_a_warning_at_its_own_line(read, name, meant, style):
    game, [problem] = read(
        characters=cast_with(f"Tom: Knows {name}.", f"{name}: Kind.", style=style)
    )
    assert (problem.severity, problem.place.line) == ("warning", 5)
    assert f'did you mean "{meant}"?' in problem.hint
    assert game.by_id["bo-reed"].contacts[name] == "Kind."


def test_a_bad_reference_is_an_error_at_its_own_line(bad):
    problem = bad(characters=cast_with("Ada Flint: Kind.", '"[[nobody]]": Odd.'))
    assert (problem.place.line, problem.message) == (5, 'no entry has the name or id "nobody"')


def test_a_cell_hides_the_line_of_a_secret_name_or_text(good):
    table = 'Name,Contacts\nBo,"[ST]Ann[/ST]: Your lover.\nTom: [ST]A spy.[/ST]\nKit: Kind.\nKit: Poor."'
    [entry] = good(files={"characters.csv": table}).entries
    assert entry.contacts == {"Kit": "Kind.\n\nPoor."}
