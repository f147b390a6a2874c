"""`cardgen printed`: applies the last build's proposal to the record of what is on paper."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.compose.composing import composed
from cardgen.diagnostics import Diagnostic, Place, error, has_errors, warning
from cardgen.load.report import quoted
from cardgen.model.game import Game
from cardgen.pipeline.inspection import inspect_as_before
from cardgen.pipeline.reprints.changes import Comparison
from cardgen.pipeline.reprints.last_build import (
    last_build_in,
    last_build_of,
    last_folder_of,
    last_full_build_in,
)
from cardgen.pipeline.reprints.record import (
    NOTHING_PRINTED,
    PrintRecord,
    Proposal,
    outside_of_absent,
)
from cardgen.pipeline.reprints.record_file import FILE, read_record, write_record
from cardgen.pipeline.reprints.wanted import absent_ids, wanted_paper
from cardgen.pipeline.result import Result
from cardgen.pipeline.typesetting import typeset
from cardgen.press.output import Output
from cardgen.text import listed
from cardgen.typeset.typesetter import Typesetter
from cardgen.typeset.workers.pool import WorkerPool

# In a game this small, one round of renaming can change every code.
FEWEST_TO_TELL = 2
NO_BUILD_HINT = (
    "build the game and print it first. If the paper already matches the game as it is now, "
    "run: cardgen printed --as-it-stands"
)


class GameNow(NamedTuple):
    game: Game
    wanted: PrintRecord


def record_last_build(folder: Path, out: Path | None) -> Result:
    """With no `out`, the game's last build counts, wherever that went."""
    record = read_record(folder / FILE) or NOTHING_PRINTED
    if isinstance(record, Diagnostic):
        return Result([record])
    output = Output(out or last_folder_of(folder), folder)
    proposal = last_build_in(output) if out else last_build_of(folder) or last_build_in(output)
    if not proposal and out:
        hint = "after -o, name the folder that cardgen build wrote the PDFs into"
        return Result([error(f"{out} holds no build of this game", hint=hint)])
    after = proposal.applied_to(record) if proposal else record
    now, problems = _game_now(folder, after, {}, output)
    if not proposal or (now and _is_of_another_game(proposal, now.wanted)):
        message = "no build of this game was found, so nothing is recorded"
        return Result([*problems, error(message, hint=NO_BUILD_HINT)])
    if now:
        problems += _still_due(after, now)
    else:
        message = (
            "the game has errors now, so cardgen cannot tell whether anything that you edited "
            "since the build needs reprinting"
        )
        problems = [warning(message, hint="run cardgen check to see the errors")]
    if proposal.sort == "extra":
        message = (
            "the last build changed nothing in any envelope, so there is nothing new to record"
        )
        return Result([warning(message), *problems], settings=record.overrides)
    what = "the last full build" if proposal.sort == "full" else "the last reprint"
    return _saved(after, what, folder, problems)


def record_as_it_stands(folder: Path, out: Path | None, overrides: Mapping[str, str]) -> Result:
    """Takes the user's word that the paper matches the game."""
    record = read_record(folder / FILE)
    if isinstance(record, Diagnostic):
        return Result([record])
    output = Output(out or last_folder_of(folder), folder)
    now, problems = _game_now(folder, record or last_full_build_in(output), overrides, output)
    if not now:
        return Result(problems)
    proposal = Proposal("full", now.wanted, absent_ids(now.game))
    return _saved(
        proposal.applied_to(record or NOTHING_PRINTED), "the game as it stands", folder, problems
    )


def _saved(record: PrintRecord, what: str, folder: Path, problems: list[Diagnostic]) -> Result:
    try:
        write_record(record, folder / FILE)
    except OSError as failure:
        problems = [*problems, error(f"cannot write this file: {failure.strerror}", Place(FILE))]
    return Result(problems, settings=record.overrides, recorded=what)


def _game_now(
    folder: Path, before: PrintRecord | None, given: Mapping[str, str], output: Output
) -> tuple[GameNow | None, list[Diagnostic]]:
    inspected, overrides, problems = inspect_as_before(folder, before, given)
    if not inspected:
        return None, problems
    game, render_style, pieces = inspected
    with WorkerPool(0) as workers:
        ready, more = typeset(
            game,
            composed(game, pieces, output.cache),
            Typesetter(render_style, output.cache, workers),
        )
    now = (
        None
        if has_errors(more)
        else GameNow(game, wanted_paper(game, render_style, ready, overrides))
    )
    return now, problems + more


def _is_of_another_game(proposal: Proposal, wanted: PrintRecord) -> bool:
    """One that once lay in this folder."""
    built, now = (
        {copies.code for copies in each.paper.values()} - {""}
        for each in (proposal.changes, wanted)
    )
    return min(len(built), len(now)) > FEWEST_TO_TELL and built.isdisjoint(now)


def _still_due(record: PrintRecord, now: GameNow) -> list[Diagnostic]:
    spots = outside_of_absent(record.paper | now.wanted.paper, absent_ids(now.game))
    steps = Comparison(record, now.wanted).changes(spots).steps
    due = list(dict.fromkeys(quoted(step.copies.title) for step in steps))
    if not due:
        return []
    message = (
        "the envelopes do not match the game yet. These still need reprinting or taking out: "
        + listed(due)
    )
    return [warning(message, hint="print them with cardgen build --changed")]
