"""A build, from top to bottom."""

from collections.abc import Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, error, has_errors, warning
from cardgen.load.limits import COPIES
from cardgen.model.game import Game
from cardgen.pipeline.editions import full_set
from cardgen.pipeline.inspection import Inspected, inspect_as_before
from cardgen.pipeline.making import Making
from cardgen.pipeline.reprints.jobs import Reprint, changed_pieces, selected_pieces
from cardgen.pipeline.reprints.last_build import keep, last_build_in
from cardgen.pipeline.reprints.record import FILE, VERSION, PrintRecord, read_record
from cardgen.pipeline.reprints.selection import select
from cardgen.pipeline.result import Result, as_options, written
from cardgen.pipeline.typesetting import typeset
from cardgen.press.output import FULL_SET, REPRINT, Output, Planned
from cardgen.press.owner import Owner
from cardgen.text import digest
from cardgen.typeset.cache import Cache
from cardgen.typeset.pool import WorkerPool
from cardgen.typeset.typesetter import Progress, Typesetter


class Request(NamedTuple):
    folder: Path
    out: Path
    overrides: Mapping[str, str]
    only: tuple[str, ...] = ()
    changed: bool = False
    copies: int | None = None

    @property
    def is_partial(self) -> bool:
        return bool(self.only) or self.changed


def build_game(request: Request, workers: WorkerPool, progress: Progress | None) -> Result:
    if request.copies is not None and (
        request.changed or not request.only or not 1 <= request.copies <= COPIES
    ):
        return Result([error(f"--copies takes 1 to {COPIES:,}, with --only and without --changed")])
    output = Output(request.out, request.folder)
    printed, problems = _printed_record(request)
    if has_errors(problems):
        return Result(problems)
    on_paper = (printed or last_build_in(output)) if request.is_partial else None
    inspected, overrides, found = inspect_as_before(request.folder, on_paper, request.overrides)
    problems += found
    if not inspected:
        return Result(problems)
    game, look, pieces = inspected
    output.owner = Owner.of(game)
    if on_paper and not printed and output.holds_another_game():
        on_paper = None

    selection, unknown = select(inspected, request.only, request.copies)
    if unknown:
        return Result(problems + unknown)
    reprint = Reprint(inspected, overrides, selection if request.only else None, on_paper)
    if request.changed:
        job = changed_pieces(reprint, output.cache)
        problems += _unknown_settings(printed, overrides)
    elif request.only:
        job = selected_pieces(reprint, output.cache)
    else:
        job = full_set(game, pieces, output.cache, overrides)
        problems += _settings_left_out(printed, game, overrides)
    editions, more = typeset(
        game, job, Typesetter(look, output.cache, workers, partial(_meanwhile, progress))
    )
    problems += more
    if has_errors(problems):
        return Result(problems)

    ((documents, record),) = editions
    making = Making({one.path: one for one in documents}, look, output.cache.batches)
    files = making.planned()
    if not request.is_partial:
        files |= _planned_site(inspected, output.cache)
    folders = REPRINT if request.is_partial else FULL_SET
    problems += output.write(files, folders, partial(making.on_workers, workers))
    if has_errors(problems):
        return Result(problems)
    if record:
        keep(record, request.folder, output)
    inherited = {name: value for name, value in overrides.items() if name not in request.overrides}
    return Result(problems, written(documents, request.out), game.reference_url, inherited)


def _printed_record(request: Request) -> tuple[PrintRecord | None, list[Diagnostic]]:
    """Only `--changed` cannot do without it."""
    record = read_record(request.folder / FILE)
    if isinstance(record, Diagnostic):
        return None, [record if request.changed else record._replace(severity="warning")]
    if request.changed and not record:
        hint = "after printing a full build, run: cardgen printed"
        return None, [error("nothing is recorded as printed yet", hint=hint)]
    return record, []


def _unknown_settings(
    printed: PrintRecord | None, overrides: Mapping[str, str]
) -> list[Diagnostic]:
    if not (printed and printed.version < VERSION and overrides):
        return []
    message = f"{FILE} has no settings, so the paper is taken to have {as_options(overrides)}"
    return [warning(message, hint="if it was built with others, print a full build")]


def _settings_left_out(
    printed: PrintRecord | None, game: Game, overrides: Mapping[str, str]
) -> list[Diagnostic]:
    left_out = {
        name: value
        for name, (value, instead_of) in (printed.settings if printed else {}).items()
        if name not in overrides and game.as_written.get(name) == instead_of
    }
    message = f"the printed set was built with {as_options(left_out)}, and this one is not"
    return (
        [warning(message, hint="give that again if they should match, or keep it in game.yaml")]
        if left_out
        else []
    )


def _meanwhile(progress: Progress | None, done: int, total: int) -> None:
    """What is laid out will have to be written: load what that takes while the workers work."""
    import_module("cardgen.press.pdf")
    import_module("filelock")
    if progress:
        progress(done, total)


def _planned_site(inspected: Inspected, faces: Cache) -> dict[str, Planned]:
    @cache
    def files() -> dict[str, bytes]:
        from cardgen.site.files import site_files

        return site_files(inspected.game)

    def read(name: str) -> bytes:
        return files()[name]

    plan = digest(f"{inspected.look.fingerprint}{inspected.game.rules!r}".encode())
    names = faces.remember(f"site:{plan}", lambda: list(files()))
    return {f"site/{name}": Planned(plan + name, partial(read, name)) for name in names}
