"""Starting a game: a new one, or a copy of an example."""

from collections.abc import Callable

from starlette.routing import Route

from cardgen.edit.changes import new_files
from cardgen.edit.store import Contents
from cardgen.preview.editing import Editing, among
from cardgen.preview.json_routes import Runner, json_route
from cardgen.rules import RULESETS


def starting_routes(editing: Editing) -> list[Route]:
    """For a game's folder that has no game yet."""

    def write(_: str, files: Contents) -> None:
        editing.editor.start(files)
        editing.announce()

    return new_game_routes(editing.in_turn, write)


def new_game_routes(run: Runner, write: Callable[[str, Contents], object]) -> list[Route]:
    """`write` gets the game's name and files, and gives the page its answer."""

    def start(name: str, ruleset: str, paper: str, samples: bool) -> object:
        files = new_files.new_game(name, among(ruleset, RULESETS), paper, with_samples=samples)
        return write(name, files)

    def copy_example(name: str) -> object:
        titles = {example["folder"]: example["name"] for example in new_files.examples()}
        return write(titles[among(name, titles)], new_files.example_game(name))

    choices = {"name": str, "ruleset": str, "paper": str, "samples": bool}
    return [
        json_route("/start", run, start, **choices),
        json_route("/example", run, copy_example, name=str),
    ]
