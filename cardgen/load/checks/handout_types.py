"""A misspelt type would put a handout on the wrong paper."""

from cardgen.load.report import Report, quoted, suggestion
from cardgen.model.entries import Handout
from cardgen.model.game import Game
from cardgen.text import comparable


def check_types(game: Game, report: Report) -> None:
    """A game that lists none may head its handouts as it likes."""
    for entry in game.all(Handout) if game.types else ():
        if entry.type and comparable(entry.type) not in game.types:
            hint = suggestion(
                entry.type,
                (handout_type.name for handout_type in game.types.values()),
                "Or add it to the types of handout in the game's settings",
            )
            report.error(
                (f"{quoted(entry.type)} is not a type of handout in this game"),
                entry.place_of("type"),
                hint,
            )
