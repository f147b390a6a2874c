import pytest

from tests.load.samples import D6, MET


@pytest.mark.parametrize(("bonus", "rule"), [("-1", "lowest_bonus"), ("+4", "bonus_cap")])
def test_a_bonus_out_of_bounds_names_the_rule_it_breaks(bad, bonus, rule):
    assert rule in bad(D6, weapons=f"name: Axe\nbonus: {bonus}").hint


def test_a_size_that_was_meant_in_inches(bad, good):
    assert '"3 x 5 in"' in bad(overrides={"card": "3x5"}).hint
    assert good(overrides={"card": "3 x 5 in"}).printing["item"].card == (76.2, 127)
    assert "did you mean" not in bad(overrides={"card": "3x5 mm"}).hint


@pytest.mark.parametrize("key", ["display_font", "text_font"])
def test_a_theme_is_placed_at_its_font(good, key):
    place = good(MET + f"theme:\n  name: plain\n  {key}: Garamond").theme.place
    assert place.source_line[place.column - 1 :] == "Garamond"
