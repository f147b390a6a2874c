"""Themes, and the three steps to a look of one's own."""

import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

import cardgen
from cardgen.load.game import load
from cardgen.load.settings.theme import NAMES as THEMES
from cardgen.model.binder_labels import BINDER_LABELS
from cardgen.model.labels import default_labels
from cardgen.paths import DATA
from tests.commands import run
from tests.pdfs import (
    IS_THOROUGH,
    build,
    built,
    images_of,
    letters_of,
    occurrences,
    problems_of,
    text_of,
)
from tests.printing.samples import GAME, encoded, has_colour

ITEM = "- {name: Rope, bonus: 1, skills: [Athletics], description: Forty feet.}"


def cards(game, **settings):
    return built(game, only=["cards"], **settings) / "reprint/cards.pdf"


def test_the_themes_differ_and_plain_takes_least_ink(make_game):
    pages = {
        theme: images_of(
            cards(make_game(f"name: T\nruleset: met\ntheme: {theme}", items=ITEM)), 60
        )[0]
        for theme in THEMES
    }
    ink = {theme: 255 - ImageStat.Stat(page.convert("L")).mean[0] for theme, page in pages.items()}
    assert min(ink, key=ink.get) == "plain"
    # They differ in black and white too.
    mono = [page.convert("L").point(lambda grey: 255 * (grey > 215)) for page in pages.values()]
    for one, other in combinations(mono, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).sum[0] > 255 * 1000


LARGE_PRINT = [("elysium", "scifi"), ("chantry", "fantasy")]


@pytest.mark.parametrize(("example", "theme"), LARGE_PRINT if IS_THOROUGH else LARGE_PRINT[:1])
def test_an_example_builds_in_large_print(tmp_path, example, theme):
    game = shutil.copytree(DATA / example, tmp_path / "game")
    (game / "game.yaml").write_text(
        re.sub(r"theme: \w+", f"theme: {theme}", (game / "game.yaml").read_text())
    )
    only = [] if IS_THOROUGH else ["Casimir Dray", "Juno Tran", "The Office Door", "reference"]
    letters = letters_of(next(built(game, only=only, large_print=True).glob("*print/sheets.pdf")))
    assert sum(letter.points > 11.9 for letter in letters) > 0.9 * len(letters)


def test_colours_and_a_logo_come_from_game_yaml(make_game):
    logo = encoded(Image.new("RGB", (80, 80), (0, 0, 250)), "PNG")
    theme = "theme: {accent: '#00c800', logo: logo.png}"
    pdf = cards(
        make_game(f"name: T\nruleset: met\n{theme}", items=ITEM, files={"images/logo.png": logo}),
        backs="fold",
    )
    assert has_colour(pdf, (0, 0, 250))
    assert (0, 200, 0) in {colour for _, colour in images_of(pdf, 300)[0].getcolors(1_000_000)}


def test_a_stylesheet_and_one_block_change_a_card(make_game):
    files = {
        "templates/style.css": ".card h1 { font-size: 20pt } .card { background: url(../images/paper.png) }",
        "templates/card.html": '{% extends "cardgen/card.html" %}{% block text %}“{{ description }}”{% endblock %}',
        "images/paper.png": encoded(Image.new("RGB", (20, 20), (250, 240, 200)), "PNG"),
    }
    pdf = cards(make_game(items=ITEM, files=files))
    assert "“Forty feet.”" in text_of(pdf) and has_colour(pdf, (250, 240, 200))
    assert occurrences(letters_of(pdf), "Rope")[0][0].points == pytest.approx(20, abs=0.1)


@pytest.mark.parametrize("style", [".frame { border: 1mm solid }", "section { padding: 0.5mm }"])
def test_a_harmless_style_is_accepted(make_game, style):
    assert "Forty feet." in text_of(
        cards(make_game(items=ITEM, files={"templates/style.css": style}))
    )


def test_a_bare_template_starts_below_the_bonus(make_game):
    letters = letters_of(
        cards(make_game(items=ITEM, files={"templates/card.html": "<h1>{{ name }}</h1>"}))
    )
    assert occurrences(letters, "Rope")[0][0].top > occurrences(letters, "+1")[0][1].bottom + 2


def test_ejected_templates_print_the_same_and_are_never_overwritten(make_game, tmp_path):
    # The small game prints every kind of paper that the example does.
    game = (
        shutil.copytree(DATA / "elysium", tmp_path / "game") if IS_THOROUGH else make_game(**GAME)
    )
    before = built(game, tmp_path / "before", backs="duplex")
    run("eject", game)
    after = built(game, tmp_path / "after", backs="duplex")
    for path in before.glob("*/*.pdf"):
        assert images_of(path, 70) == images_of(after / path.relative_to(before), 70), path.name
    (game / "templates/card.html").write_text("mine")
    assert "Kept your own" in run("eject", game, "weapons").output
    assert (game / "templates/card.html").read_text() == "mine"
    assert 'did you mean "sheet"' in run("eject", game, "shet.html", code=2).output


def test_an_own_template_still_prints_labels_that_are_gone_or_take_other_values(
    make_game, monkeypatch
):
    monkeypatch.setitem(BINDER_LABELS, "and_more", "{names} and {number} others")
    template = """<p>{{ t("site_typed") }}, {{ t("site_not_mine") }},
        {{ t("and_more", names="Ada", count=2) }}</p>"""
    game = make_game(
        "name: T\nruleset: met\nlabels: {site_not_mine: Fremd}",
        items="name: Key",
        files={"templates/card.html": template},
    )
    result = build(game, only=["item"])
    assert "no longer prints" in problems_of(result)
    assert "Typed in, Fremd, Ada and 2 more" in text_of(game.parent / "out/reprint/cards.pdf")


def test_labels_replace_every_printed_word(make_game):
    rules = load(make_game())[0].rules
    keep = re.compile(r"(\{\w+\})|[A-Za-z]+")
    labels = {
        key: keep.sub(lambda match: match[1] or "ж", text)
        for key, text in default_labels(rules).items()
    }
    labels |= {term: f"ж{number}" for number, term in enumerate(rules.terms())}
    game = make_game(
        "name: ж\nruleset: met\nlabels:\n"
        + "".join(f'  "{key}": "{text}"\n' for key, text in labels.items()),
        characters="""- {name: а, code: '1', player: ж, badge: ж, groups: ж, attributes: {Mental: 3}, skills: {Lore: 1},
            traits: [ж], goals: ж, background: 'ж[ST]ж[/ST]', carries: б, powers: г, st_notes: ж}""",
        weapons="- {name: б, code: '2', bonus: 1, skills: Lore, damage: 1 Normal, range: ж, qualities: ж}",
        obstacles="- {name: в, code: '3', location: д, challenge: Mental + Lore vs Easy, requires: Lore 1 to ж,"
        " success: ж}",
        powers="- {name: г, code: '4', cost: ж, pool: ж, sealed: [{when: ж, text: ж}]}",
        locations="- {name: д, code: '5'}",
        handouts="- {name: е, code: '6', to: а, text: ж}\n"
        "- {name: з, code: '7', to: а, booklet: yes, sealed: {text: ж}}",
    )
    for pdf in built(game, backs="duplex").glob("*/*.pdf"):
        # The checklists name each file and its paper.
        text = re.sub(r"[\w-]+\.pdf Letter", "", text_of(pdf))
        assert set(re.findall("[A-Za-z]+", text)) <= {"ST"}, pdf.name


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("<p>\n{% if name %}", "templates/card.html:2:1: error: Unexpected end of template"),
        ("<p>\n  {{ nmae }}", "templates/card.html:2:3: error: 'nmae' is undefined"),
        ("{{ descripton }}", 'did you mean "description"'),
        ("<p>\n<p><i>{{ name }}</p>", "templates/card.html:2:4: error: <i> is never closed"),
        (
            "<style>h1 {color: red}</style>",
            "templates/card.html:1:1: error: a template is one piece",
        ),
        (
            '{% extends "cardgen/card.html" %}\n{% block txet %}{% endblock %}',
            "card.html:2: error: cardgen/card.html has no block",
        ),
        ("{{ st_notes }}", "'st_notes' is undefined"),
        ("{{ t('bonsu') }}", 'did you mean "bonus"'),
        ('{% extends "card.html" %}', "this template includes itself"),
        ('{% include "../game.yaml" %}', 'there is no template "../game.yaml"'),
        ('{% include "cardgen/../pyproject.toml" %}', "there is no template"),
        ("{{ name.__class__.__mro__ }}", "unsafe"),
        ("{{ t.__globals__.render_style }}", "unsafe"),
        ('<img src="../game.yaml">', 'cannot use "game.yaml"'),
    ],
)
def test_a_templates_mistake_names_its_place(make_game, template, expected):
    assert expected in problems_of(
        build(make_game(items=ITEM, files={"templates/card.html": template}), only=["cards"])
    )


def test_check_finds_a_broken_or_misnamed_template(make_game):
    problems = problems_of(
        cardgen.check(
            make_game(files={"templates/weapon.html": "", "templates/sheet.html": "{% if %}"})
        )
    )
    assert 'did you mean "card.html"' in problems and "templates/sheet.html:1:1: error" in problems


def test_a_stylesheets_warning_is_repeated_from_the_cache(make_game):
    game = make_game(items=ITEM, files={"templates/style.css": "\n.card { colour: red }"})
    for _ in range(2):
        result = build(game, only=["cards"])
        assert result.ok and problems_of(result).count("templates/style.css:2") == 1


def test_nothing_is_fetched_and_nothing_outside_the_game_is_read(make_game, tmp_path):
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    server = HTTPServer(("127.0.0.1", 0), Recorder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    private = tmp_path / "private.png"
    private.write_bytes(encoded(Image.new("RGB", (9, 9)), "PNG"))
    web = f"http://127.0.0.1:{server.server_port}/x.png"
    for url in (
        web,
        private.as_uri(),
        "../../private.png",
        "/%2e%2e/private.png?digest=1",
        "../images/link.png",
    ):
        files = {
            "templates/card.html": f'<img src="{url}">',
            "templates/style.css": "",
            "images/a.txt": "",
        }
        game = make_game(items=ITEM, files=files)
        if not (game / "images/link.png").exists():
            (game / "images/link.png").symlink_to(private)
        assert "cannot use" in problems_of(build(game, only=["cards"])), url
    files = {
        "templates/card.html": f'<a rel="attachment" href="{web}">x</a>',
        "templates/style.css": f'@import "{web}";',
    }
    problems = problems_of(build(make_game(items=ITEM, files=files)))
    assert re.match(r"templates/style.css:1:\d+: error: cannot use", problems)
    server.shutdown()
    assert requests == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_templates_and_styles_are_read_as_an_editor_saved_them(make_game, encoding):
    texts = {
        "card.html": "<p>Größe\r\n{{ name }}</p>",
        "style.css": '.card p::after { content: " für Señor" }',
    }
    files = {f"templates/{name}": text.encode(encoding) for name, text in texts.items()}
    result = build(make_game(items=ITEM, files=files), only=["cards"])
    assert "Größe Rope für Señor" in text_of(result.files[0].path)
    assert len(result.diagnostics) == (2 if encoding == "cp1252" else 0)


def test_a_template_that_is_not_text_is_an_error(make_game):
    game = make_game(files={"templates/card.html": b"\x81\x8d\xff\x90\x9d"})
    assert "templates/card.html: error: this is not text" in problems_of(cardgen.check(game))


@pytest.mark.parametrize(
    "rule",
    [
        'body:has(.card)::before {content: ""; position: absolute; padding: 1mm; opacity: .1; background: red}',
        'html::before {content: "x"; opacity: .5} .card h1 {opacity: .5}',
        "section {opacity: .5; background: linear-gradient(transparent, ivory)}",
    ],
)
def test_a_translucent_rule_leaves_each_card_its_own_text(make_game, rule):
    items = "".join(
        f"- {{name: Name{letter}, code: CODE{letter}, bonus: {n}, skills: Lore}}\n"
        for n, letter in enumerate("ABC")
    )
    game = make_game(items=items, files={"templates/style.css": rule})
    letters = letters_of(built(game) / "print/cards.pdf")
    for number, letter in enumerate("ABC"):
        ((name, *_),) = occurrences(letters, f"Name{letter}")
        assert all(
            -1 < bonus.left - name.left < 50 for bonus, *_ in occurrences(letters, f"+{number}")
        )


def test_a_face_that_cannot_be_identified_stops_the_build(make_game):
    game = make_game(
        items="name: It", files={"templates/style.css": ".card {opacity: 1 !important}"}
    )
    assert "style.css: error: the text of card.html cannot be found" in problems_of(build(game))
