"""Things inside things, and whether the characters can get to them."""

import pytest

from cardgen.audit.report import audit
from tests.load.samples import content

CAST = "- {name: Ann, skills: {Security: 3}}\n- {name: Bob}"


def held(game, key):
    return {who and who.name: count for who, count in game.holders(game.by_id[key]).items()}


def test_counts_multiply_through_containers(good):
    game = good(
        characters="{name: Ann, powers: [Steal, Steal, 2 x Steal], carries: [2 x Posy, 3 x Map]}",
        powers="name: Steal",
        handouts="name: Map",
        items="""
        - {name: Bed, location: [Garden, Hall], contains: [10 x Lily, Posy], copies: 0}
        - {name: Posy, contains: 3 x Lily}
        - {name: Lily}
        """,
    )
    assert (held(game, "steal"), held(game, "map")) == ({"Ann": 4}, {"Ann": 3})
    in_beds = {
        f"{place} › Bed{inner}": count
        for place in ("Garden", "Hall")
        for inner, count in (("", 10), (" › Posy", 3))
    }
    assert held(game, "lily") == {"Ann › Posy": 6, **in_beds}


def test_a_loop_is_an_error(bad):
    problem = bad(
        items="- {name: Box, contains: Bag}\n- {name: Bag, sealed: {when: x, text: y, contains: Box}}"
    )
    assert "which contains" in problem.message
    assert "covers" in bad(handouts="{name: A, covers: A}").message


def test_contents_that_multiply_past_the_limit_are_refused(read):
    boxes = "".join(f"- {{name: B{n}, contains: 9 x B{n + 1}}}\n" for n in range(40))
    game, problems = read(items=boxes + "- name: B40")
    assert game is None and "the limit is 1,000" in problems[0].message


def test_an_item_keeps_its_name_from_a_handout(good):
    game = good(
        characters="{name: Ann, carries: Map}",
        items="{name: Map, id: a}",
        handouts="{name: Map, id: b}",
    )
    assert held(game, "a") == {"Ann": 1}


def test_a_table_says_what_comes_with_a_fold(good):
    table = "Name,Requires,Success,Success contains,Sealed when,Sealed text,Sealed contains\n"
    table += "Safe,Lore 1,Open,2 x Gem,dawn,Hm,Gem"
    typed = """
    name: Safe
    requires: Lore 1
    success: {text: Open, contains: 2 x Gem}
    sealed: {when: dawn, text: Hm, contains: Gem}
    """
    games = (
        good(files={"obstacles.csv": table}, items="name: Gem"),
        good(obstacles=typed, items="name: Gem"),
    )
    assert [sorted(game.holders(game.by_id["gem"]).values()) for game in games] == [[1, 2], [1, 2]]
    assert content(games[0])[0] == content(games[1])[0]


@pytest.fixture
def plot(good):
    def plot(obstacles, characters=CAST):
        audited = audit(
            good(characters=characters, items="- name: Key\n- name: Will", obstacles=obstacles)
        )
        reachable = [one["name"] for one in audited.as_json()["obstacles"] if one["reachable"]]
        kinds = ("unreachable", "hangs_on_character", "hangs_on_throw")
        return reachable, [one.text for one in audited.findings if one.kind in kinds]

    return plot


def test_a_key_behind_its_own_door(plot):
    obstacles = """
    - {name: Door, requires: Key, success: {text: In., opens: Vault}}
    - {name: Chest, location: Vault, requires: Security 1, contains: Key}
    """
    assert plot(obstacles) == (
        [],
        [
            "Door needs Key, which players get only after they are past it.",
            "Nobody can reach Chest, because it is behind Vault.",
        ],
    )


def test_a_chain_that_hangs_on_one_character(plot):
    obstacles = """
    - {name: Door, requires: Key, success: {text: In., contains: Will}}
    - {name: Desk, requires: Security 3, success: {text: In., contains: Key}}
    """
    assert plot(obstacles) == (["Door", "Desk"], ["Without Ann, nobody can reach Key, Will."])
    assert plot(obstacles, CAST.replace("Ann,", "Ann, absent: yes,")) == (
        [],
        ["Door needs Key, which nobody can get."],
    )
    assert plot(obstacles, CAST.replace("Bob", "Bob, carries: Key"))[1] == []


@pytest.mark.parametrize(
    ("more", "findings"),
    [
        ("", ["To reach Will, someone must succeed at Safe. The best chance is 33%."]),
        (", requires: Security 1", []),
        (", failure: {text: It falls open., contains: Will}", []),
    ],
)
def test_a_chain_that_hangs_on_one_throw(plot, more, findings):
    safe = f"{{name: Safe, challenge: Mental + Security vs 9, success: {{text: In., contains: Will}}{more}}}"
    assert plot(safe)[1] == findings


def test_what_the_absent_take_with_them(good):
    cast = """
    - {name: Ann Lee, absent: yes, carries: Box, sealed: {when: dawn, text: Boo}}
    - {name: Bob Lee, background: Lee is your name.}
    - {name: Cyd, goals: Find Ann.}
    """
    game = good(characters=cast, items="- {name: Box, contains: Key}\n- name: Key")
    assert [one.text for one in audit(game).findings] == [
        "Ann Lee is absent, so nobody will open their sealed note: dawn",
        "Box will be missing, because it comes into the game only with Ann Lee.",
        "Key will be missing, because it comes into the game only with Ann Lee.",
        "The sheet of Cyd mentions Ann Lee, who is absent.",
    ]


def test_things_under_a_fold_that_no_open_way_leads_to(plot):
    safe = """
    name: Safe
    requires: [Lore 5, {test: Security 1, success: It glitters.}]
    success: {text: Open., contains: Will}
    """
    assert plot(safe) == (
        ["Safe"],
        ["Nobody gets Will, because nobody can get the result at Safe that leads there."],
    )
