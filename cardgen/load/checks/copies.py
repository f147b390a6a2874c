"""There must be enough copies for everyone who starts with one, and not too many to print."""

from collections import Counter
from graphlib import CycleError, TopologicalSorter

from cardgen.diagnostics import WithFormWording
from cardgen.load import limits
from cardgen.load.nodes import too_many_pieces
from cardgen.load.report import Report, quoted
from cardgen.model.entries import Handout
from cardgen.model.game import Game
from cardgen.model.holding import containers_first, first_hand
from cardgen.model.twins import contents_of

MOST_DECOYS_UNREMARKED = 3


def check_loops(game: Game, report: Report) -> bool:
    """Whether nothing is inside itself or on top of itself, or too deep inside other things."""
    covers = {
        handout.id: [handout.covers.target] for handout in game.all(Handout) if handout.covers
    }
    inside = {
        entry.id: [reference.target for things in contents.values() for reference in things]
        for entry in game.entries
        if (contents := contents_of(entry))
    }
    for verb, graph in (("contains", inside), ("covers", covers)):
        depths: dict[str, int] = {}
        try:
            for key in TopologicalSorter(graph).static_order():
                depths[key] = 1 + max((depths[inner] for inner in graph.get(key, ())), default=0)
        except CycleError as loop:
            members = [game.by_id[key] for key in reversed(loop.args[1])]
            chain = f", which {verb} ".join(quoted(entry.name) for entry in members[1:])
            message = f"{quoted(members[0].name)} {verb} {chain}"
            report.error(
                message,
                members[0].place_of(verb),
                "a thing cannot be inside itself or on top of itself, so take one of them out of "
                "this loop",
            )
            return False
        if deep := next((key for key in depths if depths[key] > limits.NESTING), None):
            message = (
                f"things are inside or on top of each other more than {limits.NESTING} deep here, "
                "which is the limit"
            )
            report.error(message, game.by_id[deep].place_of(verb))
            return False
    try:
        containers_first(game.entries)
    except CycleError as loop:
        cover = next(game.by_id[key] for key in loop.args[1] if key in covers)
        message = f"{quoted(cover.name)} lies on top of something that is inside it"
        report.error(
            message,
            cover.place_of("covers"),
            WithFormWording(
                'take it out of that thing, and say where it is with "location" or "to"',
                in_forms='take it out of that thing, and say where it is under "Location" or "To"',
            ),
        )
        return False
    return True


def check_copies(game: Game, report: Report) -> None:
    """It only counts, as things inside things can multiply past all that could be listed."""
    needs = Counter({key: sum(counts.values()) for key, counts in first_hand(game.entries).items()})
    for key in containers_first(game.entries):
        entry = game.by_id[key]
        for inside in (reference for things in contents_of(entry).values() for reference in things):
            needs[inside.target] += inside.times * max(needs[key], entry.copies or 1)
    pieces = 0
    each = {entry: 1 + its.folds_each + len(its.envelopes) for entry, its in game.family.items()}
    for entry in game.entries:
        name, needed, place = quoted(entry.name), needs[entry.id], entry.place_of("copies")
        copies = entry.copies or max(needed, 1)
        if needed > limits.COPIES:
            report.error(
                (f"{name} needs {needed:,} copies; the limit is {limits.COPIES:,}"), entry.place
            )
        elif copies < needed:
            lack = (
                f"but {needed} are needed for the characters, places and things that start with it"
            )
            message = WithFormWording(
                f"{name} has copies: {copies}, {lack}",
                in_forms=f"Copies is {copies} for {name}, {lack}",
            )
            hint = WithFormWording(
                'raise that number, or remove "copies" and cardgen will print as many as are '
                "needed",
                in_forms="if you are giving it to someone else, take it away from whoever had it, "
                "even if they are absent. If you want more of them, raise Copies or leave it empty",
            )
            report.error(message, place, hint)
        elif pieces <= limits.PIECES < (pieces := pieces + copies * each[entry]):
            report.add(too_many_pieces(place))


def check_decoys(game: Game, report: Report) -> None:
    for first, family in game.family.items():
        if first is not family.members[0]:
            continue
        most = max(len(entry.sealed) for entry in family.members)
        if len(family.outsides) > most + MOST_DECOYS_UNREMARKED:
            message = (
                f"each {quoted(first.name)} gets {len(family.outsides)} folds, because cardgen "
                "adds dummy notes so that things with the same name look alike"
            )
            report.warn(
                message,
                first.place,
                WithFormWording(
                    'to get fewer folds, write the same "when" on their sealed notes, or give the '
                    "things different names",
                    in_forms='to get fewer folds, write the same words in "Open when" on their '
                    "sealed notes, or give the things different names",
                ),
            )
