"""Starting a game in a folder that has none."""

from starlette.routing import Route

from cardgen.edit import new_files
from cardgen.preview.editing import Editing, among
from cardgen.preview.questions import question
from cardgen.rules import RULESETS


def starting_routes(editing: Editing) -> list[Route]:
    def start(name: str, ruleset: str, paper: str, samples: bool) -> None:
        files = new_files.new_game(name, among(ruleset, RULESETS), paper, with_samples=samples)
        editing.editor.start(files)
        editing.announce()

    def copy_example(name: str) -> None:
        offered = (one["folder"] for one in new_files.examples())
        editing.editor.start(new_files.example_game(among(name, offered)))
        editing.announce()

    choices = {"name": str, "ruleset": str, "paper": str, "samples": bool}
    return [
        question("/start", editing.in_turn, start, **choices),
        question("/example", editing.in_turn, copy_example, name=str),
    ]
