"""Builds that the page asks for. They go into `output` in the game's folder."""

import asyncio
import io
from collections.abc import Mapping
from threading import Lock, Thread
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.routing import Route

import cardgen
from cardgen.diagnostics import Place, has_errors
from cardgen.edit.store import on_disk, path_within
from cardgen.load.report import Mistake
from cardgen.pipeline.reprints.marking import record_last_build
from cardgen.pipeline.reprints.record_file import FILE
from cardgen.pipeline.result import Pdf, Result
from cardgen.press.output import FULL_SET, REPRINT, USUAL_FOLDER
from cardgen.preview.editing import Editing
from cardgen.preview.listing import Json, problems_as_json
from cardgen.preview.live_game import crash
from cardgen.preview.questions import Refusal, question
from cardgen.site.files import site_files


class Builds:
    def __init__(self, editing: Editing) -> None:
        self.editing, self.live, self.folder = editing, editing.live, editing.live.folder
        self._running = Lock()
        self._files: dict[str, Pdf] = {}
        self._news: Json = {}
        # That of the game when it was last built.
        self._version: int | None = None
        self._tell()

    def routes(self) -> list[Route]:
        return [
            question("/record", self.editing.in_turn, self.record),
            question("/build", asyncio.to_thread, self.start, changed=bool),
            question("/built.pdf", asyncio.to_thread, self.pdf, path=str),
            question("/built.zip", asyncio.to_thread, self.archive, players=bool),
            question("/site.zip", asyncio.to_thread, self.site),
        ]

    def start(self, changed: bool) -> None:
        for name in (".cache", *FULL_SET, *REPRINT):
            path_within(self.folder, f"{USUAL_FOLDER}/{name}")
        if not self._running.acquire(blocking=False):
            raise Mistake("a build is running already", Place())
        self.live.current()
        self._files, self._version, self._news = {}, self.live.version, {}
        self._tell(job="changed" if changed else "everything", progress=0, version=self._version)
        Thread(target=self._build, args=[changed], daemon=True).start()

    def record(self) -> None:
        out = None if self._version is None else self.folder / USUAL_FOLDER
        result = self.editing.editor.noting(
            "Record as printed", FILE, lambda: record_last_build(self.folder, out)
        )
        if has_errors(result.diagnostics):
            raise Refusal(list(result.diagnostics))
        self.editing.announce()
        self._tell(recorded=problems_as_json(result.diagnostics))

    def pdf(self, path: str) -> bytes:
        self.live.current()
        is_current = path in self._files and self._version == self.live.version
        if not (content := is_current and on_disk(self.folder, f"{USUAL_FOLDER}/{path}")):
            raise Mistake("this file is out of date", Place(), "build again")
        return content

    def archive(self, players: bool) -> bytes:
        """The players' own files, or else all the rest."""
        paths = (path for path, one in self._files.items() if one.is_for_player == players)
        return _zipped({path: self.pdf(path) for path in paths})

    def site(self) -> bytes:
        if not (game := self.live.current().game):
            raise Mistake("the game has errors, so it has no site", Place(), "mend them first")
        return _zipped(site_files(game))

    def _build(self, changed: bool) -> None:
        out = self.folder / USUAL_FOLDER
        try:
            result = cardgen.build(
                self.folder,
                out,
                only=(),
                changed=changed,
                copies=None,
                progress=lambda done, total: self._tell(progress=done / (total or 1)),
                **self.live.overrides,
            )
        except Exception as failure:
            result = Result([crash(failure)])
        self._files = {one.path.relative_to(out).as_posix(): one for one in result.files}
        files = [one._asdict() | {"path": path} for path, one in self._files.items()]
        # The page shows the game's own problems already.
        news = [one for one in result.diagnostics if one not in self.live.problems]
        self._running.release()
        self._tell(progress=None, files=files, problems=problems_as_json(news), ok=result.ok)

    def _tell(self, **news: object) -> None:
        self._news = self._news | news
        self.live.events.post("build", self._news)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()
