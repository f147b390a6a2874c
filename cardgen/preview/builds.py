"""What the Build view does. Its builds go into `output` in the game's folder."""

import asyncio
import io
from threading import Lock
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.routing import Route

from cardgen.diagnostics import error
from cardgen.edit.store import on_disk, path_within
from cardgen.pipeline.building import Request, build_game
from cardgen.pipeline.reprints.record import NOTHING_PRINTED, Proposal
from cardgen.pipeline.reprints.record_file import FILE, record_text
from cardgen.pipeline.reprints.standing import Build, WeekStatus
from cardgen.press.output import FULL_SET, REPRINT, USUAL_FOLDER
from cardgen.preview.editing import Editing
from cardgen.preview.json_routes import Refusal, json_route
from cardgen.preview.listing import Json, problems_as_json
from cardgen.preview.week import Week, doubts_about
from cardgen.typeset.workers.pool import WorkerPool

DAMAGED_RECORD = "printed-damaged.bak"
OUT_OF_DATE = error(
    "the game or its files have just changed, so check what the page now says to do, and try again"
)


class Builds:
    def __init__(self, editing: Editing) -> None:
        self.editing, self.live, self.folder = editing, editing.live, editing.live.folder
        self.week = Week(self.live)
        self._running, self._noting_a_download = Lock(), Lock()
        self._show_progress(None)

    def routes(self) -> list[Route]:
        at_once, in_turn = asyncio.to_thread, self.editing.in_turn
        return [
            json_route("/week", at_once, self.week.as_json),
            json_route("/build", at_once, self.build, changed=bool),
            json_route("/built.pdf", at_once, self.pdf, build=str, path=str),
            json_route("/built.zip", at_once, self.archive, build=str, paths=list),
            json_route("/record", in_turn, self.record, build=str, answered=list),
            json_route("/record-as-it-stands", in_turn, self.record_as_it_stands),
            json_route("/set-record-aside", in_turn, self.set_record_aside),
        ]

    def build(self, changed: bool) -> list[Json]:
        """Answers once it has finished, with what the user should know of it."""
        for name in (".cache", *FULL_SET, *REPRINT):
            path_within(self.folder, f"{USUAL_FOLDER}/{name}")
        if not self._running.acquire(blocking=False):
            raise Refusal([error("a build is running already")])
        try:
            self._show_progress(0)
            standing = self.week.standing()
            if changed and not standing.record:
                raise Refusal([OUT_OF_DATE])
            out = self.folder / USUAL_FOLDER
            with WorkerPool(1) as workers:
                laid_out = self.live.when_current(self.live.cache.snapshot).result()
                result = build_game(
                    Request(
                        self.folder, out, standing.overrides, changed=changed, laid_out=laid_out
                    ),
                    workers,
                    lambda done, total: self._show_progress(done / (total or 1)),
                )
        finally:
            self._show_progress(None)
            self._running.release()
        # The page shows the game's own problems already.
        news = (problem for problem in result.diagnostics if problem not in self.live.problems)
        return problems_as_json(list(news))

    def pdf(self, build: str, path: str) -> bytes:
        return self._download(build, [path])[path]

    def archive(self, build: str, paths: list[str]) -> bytes:
        with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path, file in self._download(build, paths).items():
                archive.writestr(path, file)
        return content.getvalue()

    def record(self, build: str, answered: list[str]) -> None:
        """`answered` lists the doubts that the user was asked about."""
        standing = self.week.standing()
        found = _build_called(build, standing)
        if not found.unrecorded or not set(doubts_about(found, standing)) <= set(answered):
            raise Refusal([OUT_OF_DATE])
        self._apply(found.unrecorded, standing)

    def record_as_it_stands(self) -> None:
        """Only where there is nothing to compare with, so that it cannot hide a reprint."""
        standing = self.week.standing()
        if standing.record and not standing.is_from_an_earlier_release:
            raise Refusal([OUT_OF_DATE])
        self._apply(standing.as_it_stands(), standing)

    def set_record_aside(self) -> None:
        if self.week.standing_or_obstacle() != "damaged_record":
            raise Refusal([OUT_OF_DATE])
        moved = {DAMAGED_RECORD: on_disk(self.folder, FILE), FILE: None}
        self.editing.editor.write("Start a new record", moved)
        self.editing.announce()

    def _apply(self, proposal: Proposal, standing: WeekStatus) -> None:
        record = proposal.applied_to(standing.record or NOTHING_PRINTED)
        self.editing.editor.write("Record as printed", {FILE: record_text(record).encode()})
        self.editing.announce()

    def _download(self, build: str, paths: list[str]) -> dict[str, bytes]:
        standing = self.week.standing()
        with self._noting_a_download:
            receipt, is_current, _ = _build_called(build, standing)
            built = {pdf.path.as_posix() for pdf in receipt.files if is_current}
            files = {
                path: content
                for path in built.intersection(paths)
                if (content := on_disk(receipt.folder, path))
            }
            if files.keys() != set(paths):
                raise Refusal([OUT_OF_DATE])
            receipt.note_download(paths)
        return dict(sorted(files.items()))

    def _show_progress(self, share: float | None) -> None:
        self.live.events.post("building", share)


def _build_called(its_id: str, standing: WeekStatus) -> Build:
    """The very build that the page showed, and never one that has replaced it since."""
    for build in standing.last_builds():
        if build and build.receipt.id == its_id:
            return build
    raise Refusal([OUT_OF_DATE])
