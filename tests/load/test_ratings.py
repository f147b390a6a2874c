"""Gates, pools and powers read the whole sheet."""

import re
import shutil
from pathlib import Path

import pytest

from cardgen.audit.report import audit
from cardgen.load.game import load
from tests.load.samples import D6, MET, content

VAMPIRES = Path(__file__).parents[1] / "games" / "vampires"
CAST = """
- name: Ann
  attributes: {Physical: 7 (Strength, Stamina), Social: 3, Mental: 7}
  skills: {Lore (Sabbat, Noddist): 4, Awareness: 5}
  traits: {Disciplines: {Auspex: 4, Presence: 3 (Awe), "Thaumaturgy: Path of Blood": 2},
           Status: [Acknowledged], XP: {Earned: 214}}
  tracks: {Blood: 12 (2 a turn)}
  carries: [Salt and Iron]
- {name: Bob, attributes: {Physical: 3, Mental: 7}, skills: {Lore (Fae): 5}, willpower: 2, powers: [Awe]}
"""


@pytest.fixture
def chances(good):
    """At each way past one obstacle, by its label."""

    def chances(obstacle, settings=MET):
        items, powers = (
            "- name: Salt and Iron\n- {name: Ring, bonus: 2, skills: Mental}",
            "name: Awe",
        )
        game = good(
            settings,
            characters=CAST,
            items=items,
            powers=powers,
            obstacles=f"name: Door\n{obstacle}",
        )
        (ways,) = audit(game).ways.values()
        return {way.label: {one.name: str(odds.plain) for one, odds in way.each()} for way in ways}

    return chances


@pytest.mark.parametrize(
    ("typed", "passing"),
    [
        ("Auspex 3", ["Ann"]),
        ("Auspex 5", []),
        ("Presence 3", ["Ann"]),
        ("Physical 7", ["Ann"]),
        ("Willpower 2", ["Ann", "Bob"]),
        ("Blood 12", ["Ann"]),
        ("Earned 200", ["Ann"]),
        ("Acknowledged", ["Ann"]),
        ("Thaumaturgy 2", ["Ann"]),
        ("Lore (Noddist) 2", ["Ann"]),
        ("Lore 4", ["Ann", "Bob"]),
        ("Strength focus", ["Ann"]),
        ("Wits focus", []),
        ("Salt and Iron", ["Ann"]),
        ("Awe", ["Bob"]),
        ("Auspex 1 and Awe", []),
        ("Salt and Iron and Mental 7 to lay the ghost", ["Ann"]),
    ],
)
def test_who_passes_a_gate(chances, typed, passing):
    assert {label: list(who) for label, who in chances(f"requires: {typed}").items()} == {
        typed: passing
    }


@pytest.mark.parametrize(
    ("typed", "ann", "bob"),
    [
        ("Mental + Willpower vs 10", "2/3", "1/3"),
        ("Mental vs 6", "2/3", "2/3"),
        ("Mental + Lore (Noddist) vs 8", "2/3", "1/3"),
        ("Mental + Lore or Awareness vs 6", "1", "1"),
        ("Mental + Awareness + Auspex vs 15 to see", "2/3", "1/3"),
    ],
)
@pytest.mark.parametrize("rules", ["", "rules: {skills: {add: [Willpower, Auspex]}}"])
def test_odds_at_any_pool(chances, typed, ann, bob, rules):
    assert chances(f"challenge: {typed}", MET + rules) == {typed: {"Ann": ann, "Bob": bob}}


def test_the_audit_knows_a_hidden_difficulty(chances):
    assert chances("challenge: Physical vs [ST]5[/ST]") == {
        "Physical vs 5": {"Ann": "2/3", "Bob": "1/3"}
    }


def test_a_blocked_obstacle_is_not_one_that_lost_a_way(good):
    obstacles = "- {name: Wall, requires: Occult 1}\n- {name: Door, requires: [Occult 1, Key]}"
    game = good(characters="name: Ann", items="name: Key", obstacles=obstacles)
    assert [finding.text for finding in audit(game).findings] == [
        "Nobody can get past Wall.",
        "Wall: nobody has Occult 1.",
        "Door: nobody has Occult 1, but there is another way past.",
        "Door: only Ann has Key.",
    ]


def test_a_name_that_nothing_has_is_an_error_until_the_rules_list_it(bad, good):
    obstacles = "name: Ward\nrequires: Necromancy 2"
    assert good(MET + bad(obstacles=obstacles).hint.split(":  ")[1], obstacles=obstacles)
    assert (
        'did you mean "Auspex"'
        in bad(characters="name: A\ntraits: Auspex 1", obstacles="name: W\nrequires: Auspx 2").hint
    )


def test_a_first_draft_builds_once_its_hints_are_pasted(tmp_path):
    folder = shutil.copytree(VAMPIRES, tmp_path / "game")
    _, problems = load(folder)
    lines = {re.search("game.yaml:  (.*)", problem.hint)[1] for problem in problems}
    assert len(lines) == 2
    with (folder / "game.yaml").open("a") as settings:
        settings.write("\n".join(lines))
    assert load(folder)[1] == []


def test_a_pasted_hint_adds_to_what_the_settings_hold_already(bad, good):
    settings = MET + "rules:\n  Skills: {add: [Sailing]}\n"
    characters = "name: A\nskills: {Brawl: 6, Sailing: 1}"
    line = bad(settings, characters=characters).hint.partition("game.yaml:  ")[2]
    assert good(settings + line, characters=characters)


def test_powers_are_dealt_by_rating_and_never_twice(good):
    powers = (
        "- {name: Awe, granted_by: [Auspex 4, Lore (Fae) 5]}\n- {name: Sight, granted_by: Auspex 5}"
    )
    game = good(characters=CAST, items="name: Salt and Iron", powers=powers)
    assert {who.name: count for who, count in game.holders(game.by_id["awe"]).items()} == {
        "Ann": 1,
        "Bob": 1,
    }
    assert game.holders(game.by_id["sight"]) == {None: 1}


def test_a_table_gives_what_yaml_does(good):
    settings = D6 + "columns: {Mind: trait (Arts), Lucky: trait, Breath: track}"
    files = {
        "characters.csv": "Name,Mind,Lucky,Breath,Absent,Traits\nAnn,3,x,5,x,Flaws: Shy\nBob,0,no,,,",
        "obstacles.csv": "Name;Requires;Success;Success 2\nLock;Requires Larceny 2 to open, Mind 3 to hush it;Ajar;Hush",
    }
    characters = """
    - {name: Ann, absent: yes, tracks: {Breath: 5}, traits: [{Flaws: Shy}, {Arts: Mind 3}, Lucky]}
    - name: Bob
    """
    obstacles = "{name: Lock, success: Ajar, requires: [Larceny 2 to open, {test: Mind 3, to: hush it, success: Hush}]}"
    assert content(good(settings, files)) == content(
        good(settings, characters=characters, obstacles=obstacles)
    )


def test_a_numbered_success_needs_its_way(bad):
    assert (
        "result for way number 2"
        in bad(obstacles="name: A\nrequires: Lore 1\nsuccess 2: Hm").message
    )


def test_a_near_miss_in_the_glossary_is_reported(read):
    items = "name: Vest\nqualities: [Balistic, Shiny]"
    assert read(items=items)[1] == []
    (problem,) = read(MET + "glossary: {Ballistic: Stops bullets.}", items=items)[1]
    assert problem.hint == 'did you mean "Ballistic"?'


def test_an_own_field_keeps_a_name_that_cardgen_took_later(good):
    game = good(MET + "fields: {characters: [Absent]}", characters="name: A\nabsent: since May")
    assert (game.entries[0].extras, game.absent) == ({"Absent": "since May"}, set())


def test_one_label_serves_paper_and_phone(good):
    words = good(
        MET + "labels: {versus: gegen, willpower: Wille}",
        obstacles="name: A\nchallenge: Mental + Wille vs 3",
    ).words
    assert [key for key, text in words.labels.items() if re.search(r"\bvs\b|Willpower", text)] == []
    assert words("site_versus", difficulty=8) == "gegen 8"


@pytest.mark.parametrize("typed", ["2 x Vial to fill it", "Vial 2"])
def test_a_gate_cannot_count_items(bad, typed):
    assert (
        "cannot count"
        in bad(items="name: Vial", obstacles=f"name: Font\nrequires: {typed}").message
    )


def test_a_powers_hidden_difficulty_leaves_a_question_mark(good):
    (power,) = good(powers="name: A\npool: Social + Willpower vs [ST]14[/ST]").entries
    assert (power.pool, len(power.own_pool)) == ("Social + Willpower vs ?", 2)
