"""Markers are planted in every secret place, and sought in everything that others get."""

import json
import re

import pikepdf
import pytest
from PIL import Image

import cardgen
from tests.pdfs import (
    built,
    decode_codes,
    drawn,
    files_in,
    letters_of,
    occurrences,
    pictures_in,
    text_of,
)
from tests.printing.samples import encoded

ANN_PORTRAIT, ANN_MAP, OPEN_PICTURE = (250, 0, 0), (0, 250, 0), (0, 0, 250)


def write_game(folder, st="XST", url=""):
    """Markers start with XST (Storyteller), XSEAL or XPRIZE (sealed), XANN or XBOB (own), and say
    where they are.
    """

    def prose(where, level="Open"):
        return f"{level}{where} words [ST]{st}{where}[/ST] go on."

    def entry(name, level="Open", **fields):
        sealed = [{"when": prose(f"when{name}", "Outside"), "text": prose(name, "XSEAL")}]
        sealed[0] |= {"contains": "XPRIZE"} if name in ("Ann", "Glass") else {}
        common = {
            "id": f"XSTid{name}",
            "description": prose(name, level),
            "st_notes": f"{st}notes{name}",
            "sealed": sealed,
        }
        return {"name": f"{name} [ST]{st}name{name}[/ST]", **common, **fields}

    def character(name, **fields):
        own = f"X{name.upper()}"
        story = {key: prose(key, own) for key in ("concept", "background", "goals")}
        return entry(
            name,
            own,
            **story,
            badge=prose("badge"),
            sections={f"{own}heading": prose("section", own)},
            contacts={"XSTidBob": prose("contact", own)},
            groups=[f"{own}group"],
            traits=[prose("trait", own)],
            **fields,
        )

    kinds = {
        "characters": [character("Ann", image="portrait.png", carries=["Knife"], powers=["Charm"]),
                       character("Bob", carries=["Knife", "Glass"])],
        "weapons": [entry("Knife", bonus=1, range=prose("r"), qualities=[prose("quality")], image="open.png")],
        "items": [entry("Glass", Worth=prose("worth") + " From [[XSTidBob]].", contains="Pip"),
                  {"name": "Pip"}, {"name": "XPRIZE"}],
        "powers": [entry("Charm", cost=prose("cost"), pool=prose("pool"), effect=prose("effect"),
                         back=prose("back", "XANN"))],
        "handouts": [entry("XANNletter", "XANN", to="Ann", text=prose("text", "XANN"), image="map.png")],
        "locations": [entry("Hall")],
        "obstacles": [
            entry("Door", location="Hall", challenge="Mental + Lore vs 8", requires=f"Lore 2 to {prose('to')}",
                  success=prose("success", "XSEAL"), failure=prose("failure", "XSEAL"),
                  exceptional_success=prose("superb", "XSEAL"), critical_failure=prose("dire", "XSEAL"))
        ],
    }  # fmt: skip
    kinds["game"] = {
        "name": f"Trial [ST]{st}game[/ST]",
        "ruleset": "met",
        "fields": {"items": ["Worth"]},
    }
    kinds["game"] |= {"print": {"backs": "duplex"}} | ({"reference_url": url} if url else {})
    (folder / "images").mkdir(parents=True)
    for name, content in kinds.items():
        (folder / f"{name}.yaml").write_text(json.dumps(content, indent=1))
    for name, colour in (("portrait", ANN_PORTRAIT), ("map", ANN_MAP), ("open", OPEN_PICTURE)):
        (folder / f"images/{name}.png").write_bytes(
            encoded(Image.new("RGB", (40, 40), colour), "PNG")
        )
    return folder


def all_that_is_in(path):
    """The name, drawn text and QR payloads; every object, unpacked; and the text of every form,
    drawn or not.
    """
    if path.suffix != ".pdf":
        return path.name + path.read_text(errors="replace")
    found = [path.name, text_of(path), *decode_codes(path, 150)]
    with pikepdf.open(path) as pdf:
        forms = []
        for thing in pdf.objects:
            if isinstance(thing, pikepdf.Stream):
                found.append(thing.read_bytes(pikepdf.StreamDecodeLevel.all).decode("latin-1"))
                forms += [thing] * (thing.get("/Subtype") == "/Form")
            elif isinstance(thing, pikepdf.Dictionary):
                found += [
                    str(value) for value in thing.values() if isinstance(value, pikepdf.String)
                ]
        del pdf.pages[:]
        for form in forms:
            page = pdf.add_blank_page(page_size=(1200, 1200))
            page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(F=form))
            page.Contents = pdf.make_stream(b"1 0 0 -1 50 1150 cm /F Do")
        pdf.save(unpacked := path.parents[2] / "unpacked.pdf")
    return " ".join([*found, text_of(unpacked)])


def markers_in(path):
    return set(re.findall("XST|XSEAL|XANN|XBOB|XPRIZE", all_that_is_in(path).upper()))


@pytest.fixture(scope="module", params=["", "https://example.org/g"], ids=["text", "links"])
def out(request, tmp_path_factory):
    return built(write_game(tmp_path_factory.mktemp("secrets") / "game", url=request.param))


def test_each_file_holds_its_own_levels_and_no_others(out):
    allowed = {
        "players/ann.pdf": {"XANN"},
        "players/bob.pdf": {"XBOB"},
        "print/sheets.pdf": {"XANN", "XBOB"},
        "print/handouts.pdf": {"XANN"},
        # The outside of a fold names its entry, and Ann's letter has one.
        "print/sealed.pdf": {"XSEAL", "XANN"},
        "storyteller/binder.pdf": {"XST", "XSEAL", "XANN", "XBOB", "XPRIZE"},
        "storyteller/checklists.pdf": {"XANN", "XPRIZE"},
        # The back of Ann's power, and the card that is sealed in with a note.
        "print/cards.pdf": {"XANN", "XPRIZE"},
    }
    names = files_in(out)
    assert {*allowed, "site/index.html", "print/obstacles.pdf"} <= names.keys()
    for name in names.keys() - {".cardgen.json"}:
        assert markers_in(out / name) == allowed.get(name, set()), name


def test_the_binder_holds_every_secret(out):
    sources = " ".join(
        path.read_text() for path in (out.parent / "game").glob("*.yaml") if path.stem != "game"
    )
    binder = text_of(out / "storyteller/binder.pdf").replace(" ", "").lower()
    assert [
        marker
        for marker in set(re.findall(r"X(?:ST|SEAL|ANN|BOB)\w+", sources))
        if marker.lower() not in binder
    ] == []


def test_a_private_picture_reaches_nobody_else(out):
    def colours(name):
        return {picture.getpixel((5, 5)) for picture in pictures_in(out / name)}

    assert colours("players/ann.pdf") == {ANN_PORTRAIT, ANN_MAP, OPEN_PICTURE}
    assert colours("players/bob.pdf") == colours("print/cards.pdf") == {OPEN_PICTURE}
    assert (
        colours("print/badges.pdf")
        == colours("print/labels.pdf")
        == colours("print/sealed.pdf")
        == set()
    )


def test_a_card_never_names_its_carrier(out):
    assert "Ann" not in all_that_is_in(out / "players/bob.pdf")


def test_storyteller_text_leaves_no_trace_in_the_bytes(tmp_path):
    builds = []
    for number, secret in enumerate(["XST", "A much longer secret with rare letters: Ωж§ " * 3]):
        game = write_game(tmp_path / f"game{number}", st=secret)
        assert cardgen.build(game, tmp_path / f"out{number}").ok
        builds.append(files_in(tmp_path / f"out{number}"))
    assert {name for name in builds[0] if builds[0][name] != builds[1][name]} == {
        ".cardgen.json",
        "storyteller/binder.pdf",
        "storyteller/checklists.pdf",
    }


def test_a_secret_withdrawn_is_gone_from_a_cached_build(make_game):
    characters = "- {name: Ann, carries: [Cup, Key]}"
    game = make_game(
        characters=characters, items="[{name: Cup, description: XSTpoison}, {name: Key}]"
    )
    assert "XST" in markers_in(built(game) / "players/ann.pdf")
    make_game(items="[{name: Cup, st_notes: XSTpoison}, {name: Key}]")
    assert markers_in(built(game) / "players/ann.pdf") == set()


def test_the_flap_covers_the_text_and_leaves_when_to_open_it(make_game):
    text = "Inside " + "and so on " * 12 + "Final"
    game = make_game(
        obstacles=f"- {{name: Door, requires: Lore 1, success: {text}, failure: Alas}}"
    )
    pdf = built(game, only=["sealed"]) / "reprint/sealed.pdf"
    letters, lines = letters_of(pdf), [box for kind, box in drawn(pdf)[0] if kind == "line"]
    for outside, inside in (("Success", ["Inside", "Final"]), ("Failure", ["Alas"])):
        ((label, *_),) = occurrences(letters, outside)
        crease = min(
            found[0].top - 1
            for found in occurrences(letters, "Fold up")
            if abs(found[0].left - label.left) < 45 and found[0].top > label.top
        )
        foot = min(
            y
            for left, y, right, bottom in lines
            if y == bottom > crease and left < label.left < right
        )
        flap_reaches = crease - (foot - crease)
        assert label.bottom < flap_reaches
        for word in inside:
            ((letter, *_),) = occurrences(letters, word)
            assert flap_reaches + 3 < letter.top < letter.bottom < crease - 3


def test_nothing_outside_tells_a_poisoned_glass_from_a_plain_one(make_game):
    items = f"""
    - {{name: Wine, id: bad, sealed: [{{when: you drink, text: {"It burns. " * 60}}}]}}
    - {{name: Wine, id: good, sealed: [{{when: you drink, text: Fine.}}]}}
    - {{name: Wine, id: plain}}
    """
    game, outlines = make_game(items=items), []
    for one in ("bad", "good", "plain"):
        out = built(game, only=[one])
        assert "you drink" in text_of(out / "reprint/sealed.pdf")
        outlines.append(
            [
                edge
                for kind, box in drawn(out / "reprint/sealed.pdf")[0]
                if kind == "line"
                for edge in box
            ]
        )
        assert "seal" not in text_of(out / "reprint/cards.pdf").lower()
    assert outlines[0] == outlines[1] == outlines[2] != []


def test_twins_have_as_many_folds_as_each_other(make_game):
    game = make_game(
        items="""
        - {name: Cup, id: a, sealed: [{when: you drink, text: Ill.}, {when: an hour passes, text: Dead.}]}
        - {name: Cup, id: b, sealed: [{when: you drink, text: Fine.}]}
        """,
        obstacles="""
        - {name: Chest, id: c, code: C1, requires: Lore 1, success: Gold., failure: A needle.}
        - {name: Chest, id: d, code: C2, requires: Lore 1, success: Socks.}
        """,
    )
    out = built(game, only=["items", "obstacles"])
    folds = text_of(out / "reprint/sealed.pdf")
    assert [
        folds.count(outside) for outside in ("you drink", "an hour passes", "Success", "Failure")
    ] == [2, 2, 2, 2]
    assert (
        text_of(out / "reprint/obstacles.pdf").count(
            "“Success” note. Don’t have it? Open the “Failure”"
        )
        == 2
    )


@pytest.mark.parametrize("kind", ["handouts", "powers", "items", "locations", "characters"])
def test_twins_of_any_kind_have_the_same_outsides_in_the_same_order(make_game, kind):
    entries = """
    - {name: Role, id: a, code: XX, sealed: [{when: the bell rings, text: Traitor.}, {when: you die, text: Rise.}]}
    - {name: Role, id: b, code: YY, sealed: [{when: dawn comes, text: Wait.}, {when: The Bell Rings, text: Loyal.}]}
    - {name: Role, id: c, code: ZZ}
    """
    if kind == "handouts":
        game = make_game(characters="name: Ann", handouts=entries.replace("id:", "to: Ann, id:"))
    else:
        game = make_game(**{kind: entries})
    folds = text_of(built(game, only=["sealed"]) / "reprint/sealed.pdf")
    for code in ("XX", "YY", "ZZ"):
        outsides = re.findall(rf"{code} Open when (the bell rings|you die|dawn comes)", folds)
        assert outsides == ["the bell rings", "you die", "dawn comes"]
