"""There must be enough copies for everyone who starts with one, and not too many to print."""

from cardgen.load import limits
from cardgen.load.nodes import too_many_pieces
from cardgen.load.report import Report, quoted
from cardgen.model.entries import Equipment
from cardgen.model.game import Game

MOST_DECOYS_UNREMARKED = 3


def check_copies(game: Game, report: Report) -> None:
    pieces = 0
    folds = {entry: family.folds_each for family in game.families for entry in family.members}
    for entry in game.entries:
        needed = game.copies_needed(entry)
        copies = (entry.copies if isinstance(entry, Equipment) else None) or max(needed, 1)
        if needed > limits.COPIES:
            report.error(
                f"{quoted(entry.name)} needs {needed:,} copies; the limit is {limits.COPIES:,}",
                entry.place,
            )
        elif copies < needed:
            message = (
                f"{quoted(entry.name)} has copies: {copies}, but its "
                f"carriers and location need {needed}"
            )
            report.error(
                message,
                entry.place_of("copies"),
                "raise it, or remove it to print as many as are needed",
            )
        its_pieces = copies * (1 + folds[entry])
        if pieces <= limits.PIECES < pieces + its_pieces:
            report.add(too_many_pieces(entry.place_of("copies")))
        pieces += its_pieces


def check_decoys(game: Game, report: Report) -> None:
    for family in game.families:
        most = max(len(entry.sealed) for entry in family.members)
        if len(family.whens) > most + MOST_DECOYS_UNREMARKED:
            first = family.members[0]
            message = (
                f"each {quoted(first.name)} gets {len(family.whens)} "
                "folds, so that none can be told apart"
            )
            report.warn(
                message,
                first.place,
                'for fewer, write the same "when" on each, or give them different names',
            )
