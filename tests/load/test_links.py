import pytest

from cardgen.load.identity import code_from, id_from
from cardgen.model.entries import Location

ITEMS = "- name: Candle\n- name: Letter, Unsigned\n- name: 2 x 4\n- {name: Wine, id: Tainted}"


def test_ids_and_codes_never_change(good):
    [entry] = good(characters="name: Tobias Wren").entries
    assert (entry.id, entry.code) == ("tobias-wren", "9WH-65A")
    assert code_from("inés-carvalho") == "2DQ-NWV"
    names = ["INÉS  Carvalho", "Orrin’s Key (old)", "鍵", "चाबी", "???"]
    assert list(map(id_from, names)) == ["inés-carvalho", "orrins-key-old", "鍵", "चाबी", "???"]


@pytest.mark.parametrize(
    ("typed", "carried"),
    [
        ("[candle, TAINTED]", [("candle", 1), ("tainted", 1)]),
        ("3 x Candle, Wine", [("candle", 3), ("tainted", 1)]),
        (
            "[2x Candle, 3 × Candle, Candle x4, Candle (x5)]",
            [("candle", times) for times in (2, 3, 4, 5)],
        ),
        (
            "Candle, 2 x Letter, Unsigned, Wine",
            [("candle", 1), ("letter-unsigned", 2), ("tainted", 1)],
        ),
        ("[2 x 4, 3 x 2 x 4]", [("2-x-4", 1), ("2-x-4", 3)]),
    ],
)
def test_carries(good, typed, carried):
    character = good(characters=f"name: A\ncarries: {typed}", items=ITEMS).entries[0]
    assert [(reference.target, reference.times) for reference in character.carries] == carried


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("carries: Wine, Candel", 'did you mean "Candle"'),
        ("carries: 0 x Candle", "from 1"),
        ("powers: Candle", "one of the game's items"),
    ],
)
def test_a_reference_to_nothing(bad, line, said):
    error = bad(characters=f"name: A\n{line}", items=ITEMS)
    assert error.place.line == 2
    assert said in str(error)


def test_a_shared_name_must_be_mentioned_by_id(good, bad):
    glasses = "- name: Wine Glass\n- {name: Wine Glass, id: poisoned}"
    assert "poisoned" in bad(items=glasses, characters="name: A\ncarries: wine glass").hint
    carrier = good(items=glasses, characters="name: A\ncarries: poisoned, wine-glass").entries[0]
    assert [reference.target for reference in carrier.carries] == ["poisoned", "wine-glass"]


def test_the_hint_for_a_name_that_is_also_an_id_can_be_followed(good, bad):
    wines = "- {name: Wine, id: wine}\n- {name: Wine, id: w2}"
    first, second = bad(items=wines, characters="name: A\ncarries: [wine]").hint.split("; ")
    assert "items.yaml:1" in first
    assert second.endswith('items.yaml:2:10, write "w2" here')
    first_mention = first.split('"')[1]
    game = good(items=wines, characters=f"name: A\ncarries: [{first_mention}, w2]")
    assert [reference.target for reference in game.entries[0].carries] == ["wine", "w2"]


def test_a_name_that_another_entry_has_as_its_id_means_the_name(good):
    game = good(
        characters="{name: A, carries: [Key, key], background: '[[Key]], [[key]]'}",
        items="[{name: Pick, id: key}, {name: Key, id: key-2}]",
        obstacles="{name: Door, requires: Key}",
    )
    assert [reference.target for reference in game.by_id["a"].carries] == ["key-2", "key"]
    assert game.by_id["a"].background == "Key, Pick"
    assert "frozenset({'key-2'})" in repr(game.by_id["door"].requires)


@pytest.mark.parametrize(
    ("cast", "readers"),
    [
        ("[{name: A}, {name: B, npc: yes}]", ["a", "b"]),
        ("[{name: A}, {name: B, groups: everyone}]", ["b"]),
        ("[{name: A}, {name: Everyone}]", ["everyone"]),
    ],
)
def test_a_handout_to_everyone(good, cast, readers):
    note = good(characters=cast, handouts="name: Note\nto: Everyone").by_id["note"]
    assert [reference.target for reference in note.to] == readers


def test_a_handout_to_someone_who_is_gone(bad):
    assert (
        'a group, or "everyone"'
        in bad(characters="name: Ann", handouts="name: Note\nto: Tobias").hint
    )


def placed(*places):
    return "".join(
        f"- {{name: n{number}, location: {place}}}\n" for number, place in enumerate(places)
    )


@pytest.mark.parametrize(
    "slip", ["old celler", "Old Celar", "Old Cellars", "Old Celalr", "Old-Cellar", "Oldcellar"]
)
def test_a_place_that_is_nearly_another_is_a_warning(read, slip):
    game, [warning] = read(items=placed(slip, "Old Cellar", "Old Cellar"))
    assert (len(game.all(Location)), warning.place.line) == (2, 1)
    assert 'did you mean "Old Cellar"' in warning.hint


def test_places_that_differ_on_purpose(good):
    places = [
        "Room 1",
        "Room 2",
        "Room 12",
        "Room 1.2",
        "Room A",
        "Room B",
        "East Wing",
        "West Wing",
        "Hall",
        "Hill",
    ]
    places += [
        "North Tower",
        "South Tower",
        "Tower",
        "Bower",
        "Cell XIII",
        "Cell XVIII",
        "Floor 1",
        "Floor -1",
    ]
    assert len(good(items=placed(*places)).all(Location)) == len(places)


def test_clashes(bad, good):
    assert "weapons.yaml:1" in bad(weapons="name: Axe", handouts="name: AXE").message
    assert "code" in bad(items=f"- name: A\n- {{name: B, code: {code_from('a').lower()}}}").message
    assert good(items="- name: A\n- {name: B, code: b-1}").entries[1].code == "b-1"


def test_groups_are_spread_to_their_members(good, bad):
    cast = "- {name: A, groups: Crew}\n- {name: B, groups: 'crew, Cult'}\n- {name: C}"
    game = good(characters=cast, handouts="name: Note\nto: CREW, c, a")
    assert [reference.target for reference in game.by_id["note"].to] == ["a", "b", "c"]
    assert game.by_id["b"].groups == ("Crew", "Cult")
    assert (
        "more than one"
        in bad(characters=cast + "\n- {name: Cult}", handouts="name: Note\nto: Cult").message
    )


def test_without_a_locations_file_places_are_just_named(good):
    game = good(
        items="- {name: Altar, location: Altar}\n- {name: B, location: Nave}\n- {name: C, location: NAVE}"
    )
    assert [(place.name, place.is_described) for place in game.all(Location)] == [
        ("Altar", False),
        ("Nave", False),
    ]
    assert [game.by_id[entry.location[0].target].name for entry in game.entries[:3]] == [
        "Altar",
        "Nave",
        "Nave",
    ]
    assert len(game.by_id) == 5


def test_with_a_locations_file_places_are_checked(bad):
    assert '"Vestry"' in bad(items="name: A\nlocation: Vestyr", locations="name: Vestry").hint


def test_copies_must_cover_carriers_and_the_location(bad):
    error = bad(
        characters="name: A\ncarries: 2 x Key", items="name: Key\nlocation: Hall\ncopies: 2"
    )
    assert error.place.line == 3
    assert "3 are needed" in error.message


def test_a_thing_may_name_its_carriers(good):
    game = good(
        characters="[{name: A, carries: 2 x Key}, {name: B, groups: Crew}, {name: C}]",
        items="{name: Key, carried_by: [A, Crew]}",
    )
    holders = game.holders(game.by_id["key"])
    assert {holder.name: count for holder, count in holders.items()} == {"A": 2, "B": 1}
