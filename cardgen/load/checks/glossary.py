"""A quality that is nearly a term of the glossary would print without its text."""

from functools import cache

from cardgen.load.report import Report, likely_slip, quoted
from cardgen.model.entries import Equipment
from cardgen.model.game import Game


def check_qualities(game: Game, report: Report) -> None:
    slip_in = cache(lambda quality: likely_slip(quality, game.glossary))
    for entry in game.all(Equipment) if game.glossary else ():
        for quality in entry.qualities:
            if not game.meaning_of(quality) and (slip := slip_in(quality)):
                message = (
                    f"{quoted(quality)} is not in the glossary, so it prints with no explanation"
                )
                report.warn(message, entry.place_of("qualities"), slip)
