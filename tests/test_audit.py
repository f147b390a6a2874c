import json

from pytest import approx

from tests.commands import run

CAST = """
- {name: Ann, player: Sam, attributes: {Physical: 3}, skills: {Security: 5, Crafts (Locks): 2}, carries: [Picks, Pin]}
- {name: Bob, attributes: {Physical: 3}, skills: {Security: 5, Lore: 1}, willpower: 0}
- {name: Cyd, attributes: {Physical: 10}, carries: [Pin]}
- {name: Boss, npc: true, skills: {Occult: 5}}
"""
ITEMS = "[{name: Picks, bonus: 2, skills: Security}, {name: Pin, bonus: 1, skills: Security}]"


def audited(make_game, obstacles, *options):
    game = make_game(characters=CAST, items=ITEMS, obstacles=obstacles)
    answer = json.loads(run("audit", game, "--json", *options).stdout)
    ways = {
        way["label"]: {
            one["name"]: (one["chance"], one["chance_with_retest"]) for one in way["characters"]
        }
        for obstacle in answer["obstacles"]
        for way in obstacle["ways"]
    }
    return ways, [finding["text"] for finding in answer["findings"]]


def test_chances_are_exact_and_count_only_the_best_item(make_game):
    obstacles = "- {name: Door, challenge: [Physical + Security vs 9, Physical + Security vs 10, Physical + Security vs 5]}"
    ways, _ = audited(make_game, obstacles)
    above, below, spent = approx((2 / 3, 8 / 9)), approx((1 / 3, 5 / 9)), approx((1 / 3, 1 / 3))
    assert ways["Physical + Security vs 9"] == {"Ann": above, "Bob": spent, "Cyd": above}
    assert ways["Physical + Security vs 10"] == {"Ann": below, "Bob": spent, "Cyd": above}
    assert ways["Physical + Security vs 5"] == {
        "Ann": (1, 1),
        "Bob": approx((2 / 3, 2 / 3)),
        "Cyd": (1, 1),
    }


def test_automatic_success_can_be_off(make_game):
    ways, findings = audited(
        make_game, "- {name: Door, challenge: Physical + Security vs 1, automatic_success: no}"
    )
    assert ways["Physical + Security vs 1"]["Ann"] == approx((2 / 3, 8 / 9))
    assert not any("stops nobody" in finding for finding in findings)


def test_gates_list_those_who_pass_and_weak_spots_are_called_out(make_game):
    obstacles = """
    - {name: Ward, requires: Occult 1}
    - {name: Lock, requires: [Crafts 2 to open, Security 5 to pick]}
    - {name: Step, challenge: Physical + Athletics vs 1}
    """
    ways, findings = audited(make_game, obstacles)
    assert [
        list(ways[label]) for label in ("Occult 1", "Crafts 2 to open", "Security 5 to pick")
    ] == [
        [],
        ["Ann"],
        ["Ann", "Bob"],
    ]
    assert findings == [
        "Nobody can get past Ward.",
        "Ward: nobody has Occult 1.",
        "Lock: only Ann has Crafts 2 to open.",
        "Step stops nobody, because everyone is sure to get past it.",
        "No obstacle needs Cyd.",
    ]


def test_the_absent_take_their_skills_and_props_with_them(make_game):
    ways, findings = audited(
        make_game, "- {name: Lock, requires: Security 5}", "--absent", "sam", "--absent", "BOB"
    )
    assert ways == {"Security 5": {}}
    assert (
        "Picks will be missing, because it comes into the game only with Ann." in findings
        and not any("Pin" in text for text in findings)
    )


def test_the_table_reads_and_a_wrong_name_is_an_error(make_game):
    game = make_game(
        characters=CAST,
        items=ITEMS,
        obstacles="- {name: Door, challenge: Physical + Security vs 10}",
    )
    assert "       67%          89%  Cyd" in run("audit", game).output
    assert 'did you mean "Ann"' in run("audit", game, "--absent", "Anne", code=1).output
