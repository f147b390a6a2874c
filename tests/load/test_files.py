import io

import pytest
from PIL import Image, ImageFile

from cardgen.load.game import load
from tests.load.samples import MET

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


def image(kind):
    file = io.BytesIO()
    Image.effect_noise((64, 64), 50).save(file, kind)
    return file.getvalue()


def test_kinds_come_in_order_from_files_and_folders(good):
    files = {"Weapons.YML": "name: D", "weapons/b.csv": "Name\nC", "weapons/A/x.yaml": "name: B"}
    game = good(files=files | {"Characters/one.yaml": "name: A"}, items="name: E")
    assert [entry.name for entry in game.entries] == list("ABCDE")
    assert game.entries[1].place.file == "weapons/A/x.yaml"


@pytest.mark.parametrize(
    ("name", "likely"),
    [
        ("weapon.yaml", "weapons.yaml"),
        ("itmes.csv", "items.csv"),
        ("My Powers.csv", "powers.csv"),
        ("weapons.yaml.txt", "weapons.yaml"),
        ("items.xls", "items.xlsx"),
        ("character/a.yaml", "characters"),
    ],
)
def test_a_misnamed_source_is_an_error(bad, name, likely):
    assert f'"{likely}"' in bad(files={name: "name: A"}).hint


def test_other_data_files_are_warnings(read):
    game, problems = read(
        items="name: A", files={"budget.csv": "x", "items (1).csv": "x", "items/more.txt": "x"}
    )
    assert len(game.entries) == 1
    assert [problem.place.file for problem in problems] == [
        "budget.csv",
        "items (1).csv",
        "items/more.txt",
    ]


def test_what_is_no_source_is_passed_over(good):
    names = [
        "~$items.xlsx",
        ".~lock.items.ods#",
        "items.yaml~",
        "items.yaml.bak",
        "._items.yaml",
        "#items.yaml#",
    ]
    names += [
        "items/.a.yaml.swp",
        "_items.yaml",
        "printed.json",
        "output/items.yaml",
        "notes.txt",
        "README.md",
    ]
    assert good(files=dict.fromkeys(names, "name: [")).entries == []


def test_a_folder_that_is_no_game_gets_one_error(make_game, tmp_path):
    for name in ("harbour", "manor"):
        make_game(folder=name)
    make_game(
        folder=".",
        files={"notes/a.yaml": "", "budget.csv": "", "weapon.yaml": "", "items/a.txt": ""},
    )
    (tmp_path / "game.yaml").rename(tmp_path / "game.yaml.txt")
    [error] = load(tmp_path)[1]
    assert error.hint.endswith('inside it: "harbour", "manor"')
    (tmp_path / "manor" / "game.yaml").rename(tmp_path / "manor" / "gmae.yaml")
    [error] = load(tmp_path / "manor")[1]
    assert '"gmae.yaml"' in error.hint


def test_no_game(tmp_path):
    assert "game.yaml" in load(tmp_path)[1][0].message
    assert "cannot be read" in load(tmp_path / "absent")[1][0].message


@pytest.mark.parametrize(
    ("link", "target"),
    [("weapons.yaml", "a.yaml"), ("weapons", "."), ("images/a.png", "a.png"), ("images", ".")],
)
def test_links_out_of_the_folder_are_refused(make_game, link, target):
    outside = make_game(folder="outside", files={"a.yaml": "name: Private", "a.png": image("PNG")})
    folder = make_game(items="name: A\nimage: a.png" if link.startswith("images") else "name: A")
    (folder / link).parent.mkdir(exist_ok=True)
    (folder / link).symlink_to(outside / target)
    game, [error] = load(folder)
    assert game is None
    assert "outside" in error.message


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "svg"])
def test_pictures(good, kind):
    content = SVG if kind == "svg" else image(kind)
    items = f"- {{name: A, image: a.{kind}}}\n- {{name: B, image: images\\a.{kind}}}"
    game = good(
        MET + f"theme: {{logo: ./images/a.{kind}}}",
        items=items,
        files={f"images/a.{kind}": content},
    )
    [(path, digest)] = {
        (picture.path, picture.digest)
        for picture in (*(entry.image for entry in game.entries), game.theme.logo)
    }
    assert (path, len(digest)) == (f"images/a.{kind}", 64)


def test_an_edited_picture_is_noticed(make_game):
    first, second = (
        load(make_game(items="name: A\nimage: a.svg", files={"a.svg": text}))[0]
        .entries[0]
        .image.digest
        for text in (SVG, SVG + "\n")
    )
    assert first != second


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "svg"])
def test_half_a_picture_is_an_error_even_beside_weasyprint(bad, monkeypatch, kind):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    content = SVG.encode() if kind == "svg" else image(kind)
    error = bad(
        items=f"name: A\nimage: a.{kind}", files={f"a.{kind}": content[: len(content) * 3 // 4]}
    )
    assert (error.place.line, "damaged" in error.message) == (2, True)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("kye.png", 'did you mean "key.png"'),
        ("../key.png", "outside"),
        ("/key.png", "outside"),
        ("https://example.org/key.png", "download"),
        ("game.yaml", "not a PNG"),
        ("x" * 300, "missing"),
    ],
)
def test_a_wrong_picture(bad, typed, said):
    assert said in str(
        bad(items=f"name: A\nimage: {typed}", files={"images/key.png": image("PNG")})
    )
