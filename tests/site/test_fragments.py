import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Damage, Gear, Sheet, Ways
from cardgen.rules.ratings import Ratings
from cardgen.rules.spelling import check
from cardgen.site.files import SOURCES
from cardgen.site.modules import joined
from tests.rules.printed import PRINTED
from tests.rules.shorthand import challenge, gate
from tests.rules.strategies import mechanics

DECODE = f"""(fragments) => {{
  const {{ decodeFragment }} = {joined(SOURCES / "codes/fragment.js")};
  return fragments.map((fragment) => {{
    try {{ return decodeFragment(fragment); }} catch (problem) {{ return problem.message; }}
  }});
}}"""


def as_the_page_has_it(piece):
    if isinstance(piece, Gear):
        return {
            "kind": "weapon" if piece.is_weapon else "item",
            "bonus": piece.bonus,
            "damage": piece.damage and piece.damage._asdict(),
            "range": piece.carried_range,
            "uses": piece.uses,
            "abilities": list(piece.abilities),
            "durability": [limit._asdict() for limit in piece.durability],
            "against": list(piece.against),
        }
    return {
        "kind": "obstacle",
        "automatic": piece.automatic_success,
        "folds": {
            "success": piece.success_fold,
            "failure": piece.failure_fold,
            "exceptional_success": piece.exceptional_fold,
            "critical_failure": piece.critical_fold,
        },
        "challenges": [
            {
                "pool": [{"isSkill": is_skill, "names": list(names)} for names, is_skill in pool],
                "difficulty": difficulty or 0,
                "fold": fold,
            }
            for pool, difficulty, fold in piece.challenges
        ],
        "gates": [
            {
                "needs": [
                    {"wanted": one.wanted.name.lower(), "name": one.name, "level": one.level}
                    for one in needs
                ],
                "fold": fold,
            }
            for needs, fold in piece.gates
        ],
    }


def checked(body):
    return body + check(body)


def test_cards_already_printed_are_read_as_they_were(phone, met_site):
    phone.open(met_site)
    for fragment, piece in PRINTED.items():
        if isinstance(piece, Sheet):
            phone.follow(fragment)
            assert phone.texts(".heading h2") == [piece.code]
            phone.follow(
                encode(Ways(gates=tuple(gate(*pair) for pair in piece.ratings + piece.traits)))
            )
            assert set(phone.texts(".rows li > span")) == {"You have it"}
        else:
            assert phone.page.evaluate(DECODE, [fragment]) == [as_the_page_has_it(piece)]


def test_the_phone_finds_a_rating_wherever_the_audit_does(phone, met_site):
    held = [
        "Lore (Sabbat, Noddist)",
        "Influence: Elite (Finance)",
        "Große Straße",
        "Ωρολόγος",
        "Spirit’s  Touch",
        "Crafts",
    ]
    asked = [
        *held,
        "Lore",
        "lore (noddist)",
        "Lore (Fae)",
        "Lore (Sabbat, Fae)",
        "Influence (Finance)",
        "GROSSE STRASSE",
    ]
    asked += ["ΩΡΟΛΌΓΟΣ", "spirit's touch", "Crafts (Lace)", "Auspex"]
    ratings = tuple((name, number) for number, name in enumerate(held, 1))
    phone.scan(met_site, Sheet("A", (), ratings))
    phone.scan(met_site, Ways(gates=tuple(gate(name, 1) for name in asked)))
    found = ", ".join(f"{name} {Ratings(ratings).of(name)}" for name in asked)
    assert f"You have {found}." in phone.texts(".hint")


def test_the_page_reads_and_shows_whatever_is_written(phone, met_site):
    phone.open(met_site)

    @settings(max_examples=25)
    @given(st.lists(mechanics, min_size=1, max_size=4))
    def reads(pieces):
        assert phone.page.evaluate(DECODE, list(map(encode, pieces))) == list(
            map(as_the_page_has_it, pieces)
        )
        phone.follow(encode(pieces[0]))
        assert phone.texts(".kind, .ways") and not phone.texts(".notice")

    reads()


def test_no_cut_or_changed_fragment_is_read_as_something_else(phone, met_site):
    cut = [fragment[:length] for fragment in PRINTED for length in range(1, len(fragment))]
    cut_with_a_lucky_check = [
        checked(fragment[:length]) for fragment in PRINTED for length in range(1, len(fragment) - 2)
    ]
    changed = [
        f"{fragment[:at]}q{fragment[at + 1 :]}"
        for fragment in PRINTED
        for at in range(len(fragment))
    ]
    longer = [checked(fragment[:-2] + "0") for fragment in PRINTED]
    phone.open(met_site)
    results = phone.page.evaluate(DECODE, [*cut, *cut_with_a_lucky_check, *changed, *longer])
    assert set(map(str, results)) == {"site_damaged"}


@pytest.mark.parametrize(
    ("fragment", "notice"),
    [
        ("1d10Z80P", "did not work"),
        ("%E0%A4%A", "did not work"),
        ("<img src=x onerror=alert(1)>", "did not work"),
        (checked("1W0" + "z" * 40 + "0"), "did not work"),
        (checked("1W01y_w.1"), "did not work"),
        (checked("3000"), "cannot read that code"),
        (checked("1z00"), "cannot read that code"),
        (encode(Ways((challenge("Physical", "Security", 8),))), "cannot read that code"),
    ],
)
def test_a_bad_link_says_so_and_shows_the_reference(phone, d6_site, fragment, notice):
    phone.open(f"{d6_site}#{fragment}")
    assert notice in phone.page.get_by_role("alert").inner_text()
    assert "Three speeds" in phone.text


@pytest.mark.parametrize("name", ["<img src=x>", "__proto__", "constructor", "{name} $& {cap}"])
def test_names_in_a_link_stay_text(phone, met_site, d6_site, name):
    phone.scan(met_site, Ways((challenge(name, name, 8),), (gate(name, 1),)))
    assert phone.texts("legend")[1:] == [f"Your {name}"]
    assert phone.page.locator("img").count() == 0
    phone.scan(d6_site, Gear(True, 1, (name,), Damage(1, name), name, (Damage(1, name),)))
    assert phone.texts(".stats dt + dd") == [f"1 {name}", name, f"1 {name}"]
    phone.rate(Offense=1, **{name: 1})
    assert phone.texts(".tell small") == [f"Offense 1 + {name} 1 + bonus 1"]
    assert phone.page.locator("img").count() == 0
