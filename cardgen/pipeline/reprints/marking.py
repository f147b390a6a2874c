"""`cardgen printed`: records the last build as what is on paper."""

from pathlib import Path

from cardgen.compose.composing import composed
from cardgen.diagnostics import Diagnostic, Place, error, has_errors, warning
from cardgen.load.report import quoted
from cardgen.pipeline.inspection import inspect_as_before
from cardgen.pipeline.reprints.absence import with_absent, without_absent
from cardgen.pipeline.reprints.last_build import last_build_in, last_build_of
from cardgen.pipeline.reprints.record import FILE, PrintRecord, read_record, record_of, write_record
from cardgen.pipeline.result import Result
from cardgen.pipeline.typesetting import typeset
from cardgen.press.output import USUAL_FOLDER, Output
from cardgen.typeset.pool import WorkerPool
from cardgen.typeset.typesetter import Typesetter

MOST_NAMED = 5
# In a game this small, one round of renaming can change every code.
FEWEST_TO_TELL = 2


def mark_printed(folder: Path, out: Path | None) -> Result:
    """With no `out`, the game's last build counts, wherever that went."""
    older = read_record(folder / FILE)
    if isinstance(older, Diagnostic):
        return Result([older])
    output = Output(out or USUAL_FOLDER, folder)
    built = last_build_in(output) if out else last_build_of(folder) or last_build_in(output)
    if out and not built:
        return Result(
            [
                error(
                    f"{out} holds no build of this game", hint="give the folder that you built into"
                )
            ]
        )
    now, problems = _as_it_stands(folder, built or older, output)
    if built and now and _have_nothing_in_common(built, now):
        built = None
    if not (record := built or now):
        return Result(problems)
    if not built:
        hint = (
            "if the paper differs from that, build what you printed and run cardgen printed again"
        )
        problems.append(
            warning("no build of this game was found, so it is recorded as it stands", hint=hint)
        )
    elif not now:
        problems = [
            warning(
                "the game has errors now, and any edit since the build stays due",
                hint="run cardgen check",
            )
        ]
    else:
        problems += _still_due(without_absent(record, now.absent), now)
    if now and older:
        unbuilt = now.absent.difference(*(one.holders for one in record.pieces.values()))
        record = with_absent(record, older, unbuilt)
    try:
        write_record(record, folder / FILE)
    except OSError as failure:
        problems.append(error(f"cannot write this file: {failure.strerror}", Place(FILE)))
    return Result(problems, settings=record.overrides)


def _as_it_stands(
    folder: Path, before: PrintRecord | None, output: Output
) -> tuple[PrintRecord | None, list[Diagnostic]]:
    inspected, overrides, problems = inspect_as_before(folder, before, {})
    if not inspected:
        return None, problems
    game, look, pieces = inspected
    with WorkerPool(0) as workers:
        ready, more = typeset(
            game, composed(game, pieces, output.cache), Typesetter(look, output.cache, workers)
        )
    return None if has_errors(more) else record_of(game, ready, overrides), problems + more


def _have_nothing_in_common(built: PrintRecord, now: PrintRecord) -> bool:
    """Then the build was of another game, which once lay in this folder."""
    before, after = ({one.code for one in each.pieces.values()} - {""} for each in (built, now))
    return min(len(before), len(after)) > FEWEST_TO_TELL and before.isdisjoint(after)


def _still_due(record: PrintRecord, now: PrintRecord) -> list[Diagnostic]:
    pieces = record.pieces | now.pieces
    due = [
        quoted(one.title)
        for key, one in pieces.items()
        if record.pieces.get(key) != now.pieces.get(key)
    ]
    names = ", ".join(due[:MOST_NAMED]) + (
        f" and {len(due) - MOST_NAMED} more" if due[MOST_NAMED:] else ""
    )
    message = f"edits since the last build are not on paper, and stay due: {names}"
    return [warning(message, hint="print them with cardgen build --changed")] if due else []
