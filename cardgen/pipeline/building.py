"""A build, from top to bottom."""

from collections.abc import Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, WithFormWording, error, has_errors, warning
from cardgen.load.limits import COPIES
from cardgen.model.game import Game
from cardgen.pipeline.editions import full_set
from cardgen.pipeline.file_renderer import FileRenderer
from cardgen.pipeline.game_digest import game_digest
from cardgen.pipeline.inspection import Inspected, inspect_as_before
from cardgen.pipeline.reprints.jobs import Reprint, partial_build
from cardgen.pipeline.reprints.last_build import keep, last_full_build_in
from cardgen.pipeline.reprints.receipts import RecordStamp, leave_receipt
from cardgen.pipeline.reprints.record import NOTHING_PRINTED, PrintRecord, outside_of_absent
from cardgen.pipeline.reprints.record_file import FILE, read_record
from cardgen.pipeline.reprints.selection import select
from cardgen.pipeline.reprints.wanted import absent_ids
from cardgen.pipeline.result import Result, as_options, written
from cardgen.pipeline.typesetting import typeset
from cardgen.press.output import FULL_SET, REPRINT, Output, PlannedFile
from cardgen.press.owner import Owner
from cardgen.text import digest
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Progress, Typesetter
from cardgen.typeset.workers.pool import WorkerPool


class Request(NamedTuple):
    folder: Path
    out: Path
    overrides: Mapping[str, str]
    only: tuple[str, ...] = ()
    changed: bool = False
    copies: int | None = None
    # What the preview has laid out already.
    laid_out: Cache | None = None

    @property
    def is_partial(self) -> bool:
        return bool(self.only) or self.changed


def build_game(request: Request, workers: WorkerPool, progress: Progress | None) -> Result:
    if request.copies is not None and (
        request.changed or not request.only or not 1 <= request.copies <= COPIES
    ):
        return Result(
            [
                error(
                    f"--copies needs a number from 1 to {COPIES:,}. Use it together with --only, "
                    "and not with --changed"
                )
            ]
        )
    output = Output(request.out, request.folder)
    if request.laid_out:
        output.cache.learn_from(request.laid_out)
    stamp = RecordStamp.of(request.folder)
    printed, problems = _printed_record(request)
    if has_errors(problems):
        return Result(problems)
    on_paper = (printed or last_full_build_in(output)) if request.is_partial else None
    inspected, overrides, found = inspect_as_before(request.folder, on_paper, request.overrides)
    problems += found
    if not inspected:
        return Result(problems)
    game, render_style, _ = inspected
    output.owner = Owner.of(game)
    if on_paper and not printed and output.holds_another_game():
        on_paper = None

    selection, unknown = select(inspected, request.only, request.copies)
    if unknown:
        return Result(problems + unknown)
    if request.is_partial:
        reprint = Reprint(
            inspected,
            overrides,
            selection if request.only else None,
            only_if_changed=request.changed,
            on_paper=on_paper,
            is_extra=not request.changed and _has_other_settings(request, game, on_paper),
        )
        job = partial_build(reprint, output.cache)
        problems += _older_record(printed, game) if printed and request.changed else []
    else:
        job = full_set(inspected, output.cache, overrides, printed or NOTHING_PRINTED)
        problems += _settings_left_out(printed, game, overrides)
    editions, more = typeset(
        game,
        job,
        Typesetter(render_style, output.cache, workers, partial(_preload_and_report, progress)),
    )
    problems += more
    if has_errors(problems):
        return Result(problems)

    ((documents, proposal),) = editions
    renderer = FileRenderer(
        {document.path: document for document in documents}, render_style, output.cache.batches
    )
    files = renderer.planned()
    if not request.is_partial:
        files |= _planned_site(inspected, output.cache)
    folders = REPRINT if request.is_partial else FULL_SET
    problems += output.write(files, folders, partial(renderer.on_workers, workers))
    if has_errors(problems):
        return Result(problems)
    keep(proposal, request.folder, output)
    listed = written(documents, Path())
    leave_receipt(request.out, proposal, game_digest(inspected), overrides, stamp, listed)
    inherited = {name: value for name, value in overrides.items() if name not in request.overrides}
    pdfs, is_extra = written(documents, request.out), proposal.sort == "extra"
    return Result(problems, pdfs, game.reference_url, inherited, is_extra=is_extra)


def _printed_record(request: Request) -> tuple[PrintRecord | None, list[Diagnostic]]:
    """Only `--changed` cannot do without it."""
    record = read_record(request.folder / FILE)
    if isinstance(record, Diagnostic):
        return None, [record if request.changed else record._replace(severity="warning")]
    if request.changed and not record:
        hint = "after printing a full build, run: cardgen printed"
        return None, [
            error(
                "nothing is recorded as printed yet, so cardgen cannot tell what has changed",
                hint=hint,
            )
        ]
    return record, []


def _has_other_settings(request: Request, game: Game, on_paper: PrintRecord | None) -> bool:
    """To give a setting that the set has anyway is to give no other."""
    if on_paper is None or request.overrides.items() <= on_paper.overrides.items():
        return False

    def in_effect(game: Game) -> object:
        return game.reference_url, [
            settings._replace(place=Place()) for settings in game.printing.values()
        ]

    as_the_set, _, _ = inspect_as_before(request.folder, on_paper, {})
    return not as_the_set or in_effect(as_the_set.game) != in_effect(game)


def _older_record(printed: PrintRecord, game: Game) -> list[Diagnostic]:
    spots = outside_of_absent(printed.paper, absent_ids(game))
    unknown = {spot.key for spot in spots if printed.paper[spot].is_unknown}
    message = (
        "an earlier cardgen wrote this record of what was printed, and it does not say what is on "
        f"each page. So the pieces that it printed count as changed, {len(unknown)} in all"
    )
    hint = WithFormWording(
        "if the paper in the envelopes matches the game as it is now, print nothing, and run: "
        f'cardgen printed "{game.folder}" --as-it-stands'
    )
    return [warning(message, Place(FILE), hint)] if unknown else []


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
        [
            warning(
                message,
                hint="if the new pages should match the old ones, build again with the same "
                "options, or put those settings in game.yaml",
            )
        ]
        if left_out
        else []
    )


def _preload_and_report(progress: Progress | None, done: int, total: int) -> None:
    """What is laid out will have to be written: load what that takes while the workers work."""
    import_module("cardgen.press.pdf")
    import_module("filelock")
    if progress:
        progress(done, total)


def _planned_site(inspected: Inspected, faces: Cache) -> dict[str, PlannedFile]:
    @cache
    def files() -> dict[str, bytes]:
        from cardgen.site.files import site_files

        return site_files(inspected.game)

    def read(name: str) -> bytes:
        return files()[name]

    plan = digest(f"{inspected.render_style.fingerprint}{inspected.game.rules!r}".encode())
    names = faces.remember(f"site:{plan}", lambda: list(files()))
    return {f"site/{name}": PlannedFile(plan + name, partial(read, name)) for name in names}
