"""A field, a kind or a type of piece that is half added fails here."""

import json
import sys
from dataclasses import fields

import pytest

from cardgen.load.game import load
from cardgen.model.entries import KINDS, Entry
from cardgen.model.field_types import Type
from cardgen.model.fields import Audience, fields_of
from cardgen.model.labels import default_labels
from cardgen.pieces.catalogue import TYPES
from cardgen.pieces.piece_type import PieceType
from cardgen.rules import RULESETS
from cardgen.site.files import site_files
from cardgen.typeset.render_style import built_in_files
from tests.commands import run
from tests.pdfs import built, text_of

TEXT_TYPES = (Type.LINE, Type.LINES, Type.PROSE, Type.PROSE_LIST, Type.STORYTELLER_NOTES)


def descendants(kind):
    return {one for child in kind.__subclasses__() for one in (child, *descendants(child))}


def test_every_kind_is_listed_and_labelled():
    assert {kind for kind in descendants(Entry) if "kind" in vars(kind)} == set(KINDS)
    for rules in RULESETS.values():
        names = {name for kind in KINDS for name in (kind.kind, f"{kind.kind}s")}
        assert names - default_labels(rules).keys() == set()


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kind)
def test_a_kind_with_fields_of_its_own_is_a_dataclass(kind):
    assert set(kind.__annotations__) <= {one.name for one in fields(kind)}


def test_every_type_of_piece_is_listed_and_has_its_template():
    modules = [one for name, one in sys.modules.items() if name.startswith("cardgen.pieces.")]
    described = {
        one for module in modules for one in vars(module).values() if type(one) is PieceType
    }
    assert described == set(TYPES)
    assert {f"{one.name}.html" for one in TYPES} <= built_in_files().keys()


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kind)
def test_every_text_prints_for_its_audience_and_in_the_binder(make_game, kind):
    texts = {
        name: one
        for name, one in fields_of(kind).items()
        if one.type in (*TEXT_TYPES, Type.OUTCOME)
    }
    marker = {name: f"X{name.replace('_', '')}X" for name in texts}
    needed = {"challenge": "Mental + Lore vs 8"} if "challenge" in fields_of(kind) else {}
    out = built(make_game(**{f"{kind.kind}s": json.dumps(marker | needed)}))
    printed = {path.stem: text_of(path) for path in out.glob("print/*.pdf")}
    sealed, binder = printed.pop("sealed", ""), text_of(out / "storyteller/binder.pdf")
    for name, declaration in texts.items():
        assert marker[name] in binder, name
        assert (marker[name] in " ".join(printed.values())) != declaration.is_hidden, name
        if declaration.is_hidden:
            assert (marker[name] in sealed) == (declaration.audience is Audience.SEALED), name


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_ruleset_has_a_starter_game_and_a_site(tmp_path, rules):
    run("new", tmp_path / "game", "--ruleset", rules.name)
    game, problems = load(tmp_path / "game")
    assert not problems and game.rules.name == rules.name
    assert f"// {rules.script}" in site_files(game)["index.html"].decode()
