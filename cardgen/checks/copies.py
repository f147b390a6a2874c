"""There must be enough copies for everyone who starts with one, and not too many to print."""

from cardgen.model.entries import Equipment
from cardgen.model.game import Game
from cardgen.sources import limits
from cardgen.sources.nodes import too_many_pieces
from cardgen.sources.report import Report, quoted


def check_copies(game: Game, report: Report) -> None:
    pieces = 0
    for entry in game.entries:
        needed = game.copies_needed(entry)
        copies = (entry.copies if isinstance(entry, Equipment) else None) or max(needed, 1)
        if needed > limits.COPIES:
            report.error(f"{quoted(entry.name)} needs {needed:,} copies; the limit is {limits.COPIES:,}", entry.place)
        elif copies < needed:
            message = f"{quoted(entry.name)} has copies: {copies}, but its carriers and location need {needed}"
            report.error(message, entry.place_of("copies"), "raise it, or remove it to print as many as are needed")
        if pieces <= limits.PIECES < pieces + copies:
            report.append(too_many_pieces(entry.place_of("copies")).diagnostic)
        pieces += copies
