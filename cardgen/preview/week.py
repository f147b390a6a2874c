"""Where the week stands, for the Build view. It is worked out only when that view asks."""

from cardgen.compose.composing import composed
from cardgen.diagnostics import Diagnostic, error, has_errors
from cardgen.pipeline.inspection import inspect_as_before
from cardgen.pipeline.reprints.receipts import RecordStamp
from cardgen.pipeline.reprints.record_file import FILE, NEWER_RECORD, read_record
from cardgen.pipeline.reprints.standing import Build, WeekStatus
from cardgen.pipeline.reprints.wanted import wanted_paper
from cardgen.press.file_names import safe_name
from cardgen.preview.json_routes import Refusal
from cardgen.preview.listing import Json
from cardgen.preview.live_game import LaidOutGame, LiveGame

MOST_NAMED = 8
OBSTACLES = {
    "errors": "the game has errors, so fix those first",
    "newer_record": "a newer cardgen recorded what is on paper, so upgrade cardgen first",
    "damaged_record": "the record of what is on paper cannot be read",
}


class Week:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self._known: dict[tuple[str, RecordStamp], WeekStatus | str] = {}

    def standing(self) -> WeekStatus:
        if isinstance(standing := self.standing_or_obstacle(), str):
            raise Refusal([error(OBSTACLES[standing])])
        return standing

    def standing_or_obstacle(self) -> WeekStatus | str:
        """An obstacle is a key of `OBSTACLES`. This waits for the layout thread."""
        self.live.current()
        return self.live.when_current(self._remembered).result()

    def as_json(self) -> Json:
        if isinstance(standing := self.standing_or_obstacle(), str):
            return {"step": standing}
        full, reprint = standing.last_builds()
        step, build = standing.next_step(full, reprint)
        return {
            "step": step,
            "build": _build_as_json(build, standing),
            "full": _build_as_json(full, standing),
            "recordedAt": standing.recorded_at(full, reprint) if standing.record else None,
            "dueCount": len(standing.due),
            "dueTitles": standing.due[:MOST_NAMED],
            "isFromAnEarlierRelease": standing.is_from_an_earlier_release,
            "absent": sorted(character.name for character in standing.inspected.game.absent),
            "fileName": safe_name(standing.inspected.game.name) or "game",
        }

    def _remembered(self) -> WeekStatus | str:
        if has_errors(self.live.problems) or not (laid_out := self.live.laid_out):
            return "errors"
        key = laid_out.revision, RecordStamp.of(self.live.folder)
        if key not in self._known:
            self._known = {key: self._worked_out(laid_out, key[1])}
        return self._known[key]

    def _worked_out(self, laid_out: LaidOutGame, stamp: RecordStamp) -> WeekStatus | str:
        live, (inspected, ready, _) = self.live, laid_out
        record, overrides = read_record(live.folder / FILE), live.overrides
        if isinstance(record, Diagnostic):
            return "newer_record" if record.message == NEWER_RECORD else "damaged_record"
        # The paper may have been built in a terminal, with settings that the preview lacks.
        if record and record.settings.keys() - overrides.keys():
            as_printed, overrides, _ = inspect_as_before(live.folder, record, overrides)
            if not as_printed:
                return "errors"
            inspected = as_printed
            job = composed(inspected.game, inspected.pieces, live.cache)
            ready, problems = live.typeset(inspected, job)
            if has_errors(problems):
                return "errors"
        wanted = wanted_paper(inspected.game, inspected.render_style, ready, overrides)
        return WeekStatus(inspected, overrides, wanted, record, stamp)


def doubts_about(build: Build, standing: WeekStatus) -> list[str]:
    """Why recording this build might say that something is on paper which is not."""
    doubts = {
        "replaces_record": standing.record and not build.receipt.is_partial,
        "not_downloaded": build.receipt.not_downloaded,
        "out_of_date": not build.is_current,
    }
    return [doubt for doubt, applies in doubts.items() if applies]


def _build_as_json(build: Build | None, standing: WeekStatus) -> Json | None:
    if not build:
        return None
    receipt = build.receipt
    files = [pdf._asdict() | {"path": pdf.path.as_posix()} for pdf in receipt.files]
    return {
        "id": receipt.id,
        "isReprint": receipt.is_partial,
        "builtAt": receipt.built_at,
        "isCurrent": build.is_current,
        "canBeRecorded": bool(build.unrecorded),
        "doubts": doubts_about(build, standing),
        "files": files if build.is_usable else [],
        "downloaded": receipt.downloaded,
    }
