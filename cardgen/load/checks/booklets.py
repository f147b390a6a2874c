"""Which handouts are booklets, and whether their twins can be told from them."""

from collections.abc import Sequence

from cardgen.diagnostics import WithFormWording
from cardgen.load.report import Report, quoted
from cardgen.model.entries import Entry, Handout, Location
from cardgen.model.game import Game
from cardgen.model.holding import outermost
from cardgen.model.twins import is_booklet, twins_among


def match_booklets(entries: Sequence[Entry], report: Report) -> None:
    """The twins of a booklet become booklets too. Names must have their references filled in."""
    for twins in twins_among(entries):
        if not (first := next(filter(is_booklet, twins), None)):
            continue
        has_pages = any(twin.sealed for twin in twins)
        if not any("sealed" in twin.places for twin in twins):
            message = f"{quoted(first.name)} has no pages, so it prints as a plain handout"
            report.warn(
                message,
                first.place_of("booklet"),
                WithFormWording(
                    'write each page as a note under "sealed"',
                    in_forms='add a note under "Sealed" for each page',
                ),
            )
        for twin in twins:
            assert isinstance(twin, Handout)
            twin.booklet = has_pages


def check_twin_booklets(game: Game, report: Report) -> None:
    """Each keeps the pages that were written for it, so decoys cannot make these alike."""
    for booklet in filter(is_booklet, game.entries):
        family = game.family[booklet]
        differs = any(game.family[twin].outsides != family.outsides for twin in family.members)
        if differs and any(
            isinstance(outermost(owner), Location) for owner in game.owners(booklet)
        ):
            report.warn(
                f"players can tell this {quoted(booklet.name)} from another of the same name, "
                "because their pages look different on the outside",
                booklet.place_of("sealed"),
                WithFormWording(
                    'give page 1 of each booklet the same "when" or "outside", and do the same '
                    "for the other pages",
                    in_forms='give page 1 of each booklet the same words in "Open when", and do '
                    "the same for the other pages",
                ),
            )
