"""The manual's commands run, its examples work, and it leaves nothing out."""

import re
import shlex
from pathlib import Path

from PIL import Image

from cardgen.cli.main import commands
from cardgen.paths import DATA
from cardgen.typeset.render_style import built_in_files
from tests.commands import run
from tests.pdfs import built, text_of

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL)


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def test_the_walk_through_files_can_be_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, text in blocks("files.md"):
        if language == "yaml":
            with Path("ferry/items.yaml").open("a") as items:
                items.write(text)
        for line in text.splitlines() if language == "sh" else ():
            run(*shlex.split(line)[1:])
            if "--changed" in line:
                assert "· Lifebelt" in text_of("output/reprint/slip.pdf")
    assert "Still wet." in text_of("output/print/cards.pdf") and "drowned" in text_of(
        "output/storyteller/binder.pdf"
    )
    assert "Boat Hook" in text_of("output/reprint/cards.pdf")


def test_the_examples_of_a_look_work(make_game):
    examples = dict(blocks("templates.md"))
    files = {
        "templates/style.css": examples["css"],
        "templates/card.html": examples["jinja"],
        "images/.keep": "",
    }
    game = make_game(
        "name: T\nruleset: met\n" + examples["yaml"],
        files,
        items="- {name: Rope, description: Long.}",
    )
    for name in ("crest.png", "parchment.jpg"):
        Image.new("RGB", (9, 9), "ivory").save(game / "images" / name)
    cards = text_of(built(game, backs="duplex") / "print/cards.pdf")
    assert "ROPE" in cards and "Long." in cards


def test_the_python_example_works(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").symlink_to(DATA)
    exec(dict(blocks("commands.md"))["python"])
    assert "output/reprint/cards.pdf 1 A4" in capsys.readouterr().out


def test_every_command_option_and_template_is_mentioned():
    names = [f"cardgen {name}" for name in commands.commands]
    names += [
        flag
        for command in commands.commands.values()
        for one in command.params
        for flag in one.opts
        if flag[0] == "-"
    ]
    assert [name for name in names if f"`{name}" not in page("commands.md")] == []
    templates = [
        name
        for name in built_in_files()
        if name.endswith(".html") and built_in_files()[name].parent.name in ("pieces", "parts")
    ]
    assert [name for name in templates if f"`{name}`" not in page("templates.md")] == []


def test_links_lead_somewhere():
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target, heading in re.findall(
            r"(?<!\[)\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")
        ):
            file = path.parent / target if target else path
            assert file.exists(), (path.name, target)
            if heading:
                headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
                assert heading in [anchor(one) for one in headings], (
                    path.name,
                    heading,
                )
