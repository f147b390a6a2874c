"""The output folder. Files are replaced whole, and only those that cardgen wrote.

The manifest lists each such file with the digests it may have. It gains the new digest before the
file is replaced and loses the old one after, so a build that dies in between leaves nothing
unaccounted for.
"""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from cardgen.diagnostics import Diagnostic, Place, WithFormWording, error, warning
from cardgen.press.owner import Owner
from cardgen.saving import when_free
from cardgen.text import digest
from cardgen.typeset.cache import Cache

USUAL_FOLDER = Path("output")
MANIFEST, OWNER, EARLIER = ".cardgen.json", "owner.json", "earlier"
FULL_SET, REPRINT, CALIBRATION = (
    ("print", "players", "storyteller", "site"),
    ("reprint",),
    ("calibration",),
)
EXPORT = "export"
OWN_FOLDER = Path(".cache", "cardgen")
LAST_FULL_BUILD, LAST_REPRINT = OWN_FOLDER / "built-full.json", OWN_FOLDER / "built-reprint.json"
LOCK_SECONDS = 120
# By path, how to get the content of a file that is made already.
Made = dict[str, Callable[[], bytes]]


class PlannedFile(NamedTuple):
    # Equal plans make equal files.
    plan: str
    make: Callable[[], bytes]


class Output:
    def __init__(self, folder: Path, game_folder: Path | None = None) -> None:
        self.folder, self.own = folder, folder / OWN_FOLDER
        self.last_build, self.last_full_build = self.own / "built.json", folder / LAST_FULL_BUILD
        # The printer test page belongs to no game.
        self.game_folder = game_folder

    @cached_property
    def cache(self) -> Cache:
        return Cache(self.own)

    @cached_property
    def owner(self) -> Owner:
        """The game that is being built. A build sets this once it has read the game."""
        return Owner.in_folder(self.game_folder) if self.game_folder else Owner()

    def holds_another_game(self) -> bool:
        # Only the title is in the manifest, which is the same wherever a game is built.
        title = str(self._stored().get("game", ""))
        return not self.owner.is_same_game_as(Owner.read(self.own / OWNER, self.folder, title))

    def write(
        self,
        files: Mapping[str, PlannedFile],
        folders: tuple[str, ...],
        make_together: Callable[[list[str]], Made] = lambda _: {},
    ) -> list[Diagnostic]:
        """Makes `folders` hold `files`, and none of cardgen's older ones.

        `make_together` is told which are due, and may give any of them.
        """
        try:
            manifest = self._manifest()
            if (
                self._is_current(files, folders, manifest)
                and not self.cache.is_dirty
                and not self.holds_another_game()
            ):
                return []
            # Made before the lock is taken, so that another build never waits for long.
            due = [path for path, planned in files.items() if not self._has(path, planned)]
            made = make_together(due)
            made = {path: made.get(path) or _made(files[path]) for path in due}
            from filelock import FileLock

            self.own.mkdir(parents=True, exist_ok=True)
            with FileLock(self.own / "lock", timeout=LOCK_SECONDS):
                notices = self._set_aside_game() if self.holds_another_game() else []
                if self.game_folder:
                    self.owner.write(self.own / OWNER, self.folder)
                return notices + self._write(files, made, folders)
        except TimeoutError:
            return [
                error(
                    f"another build is still writing to {self.folder}",
                    hint="try again when it has finished",
                )
            ]
        except OSError as failure:
            file = failure.filename2 or failure.filename or self.folder
            viewer = (
                "if it is open in a PDF viewer, close it; "
                if isinstance(failure, PermissionError)
                else ""
            )
            hint = f"{viewer}no file there was damaged, so build again once the file can be written"
            return [error(f"cannot write {file}: {failure.strerror or failure}", hint=hint)]

    def _write(
        self, files: Mapping[str, PlannedFile], made: Made, folders: tuple[str, ...]
    ) -> list[Diagnostic]:
        manifest = self._manifest()
        # Another build may have been here since.
        made |= {
            path: _made(file)
            for path, file in files.items()
            if path not in made and not self._has(path, file)
        }
        new = {path: digest(content()) for path, content in made.items()}
        stale = [path for path in manifest if _is_within(path, folders) and path not in files]
        found = {path: on_disk for path in [*new, *stale] if (on_disk := self._on_disk(path))}
        if foreign := [
            path for path in new if path not in manifest and found.get(path, new[path]) != new[path]
        ]:
            return [
                error(
                    "cardgen did not write this file, and will not replace it",
                    self._place(path),
                    WithFormWording(
                        "move it away, or choose another folder with -o",
                        in_forms=f"move {path} out of the game's output folder, and build again",
                    ),
                )
                for path in foreign
            ]

        staging = self.own / "staging"
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            for number, content in enumerate(made.values()):
                (staging / str(number)).write_bytes(content())
            edited = [
                path
                for path in found
                if found[path] not in [*manifest.get(path, ()), new.get(path)]
            ]
            notices = [self._set_aside(path) for path in edited]
            self._record(
                manifest | {path: [*manifest.get(path, ()), new[path]] for path in new}, staging
            )
            for number, path in enumerate(made):
                (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
                when_free((staging / str(number)).replace, self.folder / path)
            for path in stale:
                when_free((self.folder / path).unlink, missing_ok=True)
                with suppress(OSError):
                    (self.folder / path).parent.rmdir()
            kept = {
                path: manifest.get(path) or [self._on_disk(path)]
                for path in [*manifest, *files]
                if path not in stale
            }
            self._record(kept | {path: [new[path]] for path in new}, staging)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        for path in new:
            self.cache.put(f"file:{files[path].plan}", new[path])
        self.cache.save(prune=folders == FULL_SET)
        return notices

    def _is_current(
        self,
        files: Mapping[str, PlannedFile],
        folders: tuple[str, ...],
        manifest: dict[str, list[str]],
    ) -> bool:
        listed = {path for path in manifest if _is_within(path, folders)}
        return listed == files.keys() and all(
            self._has(path, planned) for path, planned in files.items()
        )

    def _has(self, path: str, planned: PlannedFile) -> bool:
        expected = self.cache.get(f"file:{planned.plan}")
        return expected is not None and expected == self._on_disk(path)

    def _on_disk(self, path: str) -> str:
        """The file's digest, or "" if there is none."""
        try:
            return digest(when_free((self.folder / path).read_bytes))
        except FileNotFoundError:
            return ""

    def _set_aside(self, path: str) -> Diagnostic:
        file = self.folder / path
        names: Iterator[Path] = (
            file.with_stem(f"{file.stem} (edited {number})") for number in count(1)
        )
        kept = when_free(file.rename, next(name for name in names if not os.path.lexists(name)))
        return warning(
            f'this file was changed after it was built, so it is kept as "{kept.name}"',
            self._place(path),
        )

    def _set_aside_game(self) -> list[Diagnostic]:
        """Moves the other game's files into a folder of their own."""
        for file in list(self.own.glob("built*.json")):
            when_free(file.unlink, missing_ok=True)
        listed = (path for path in self._manifest() if path.split("/")[0] not in CALIBRATION)
        if not (paths := [path for path in listed if (self.folder / path).exists()]):
            return []
        name = str(self._stored().get("game", ""))
        stem = "-".join(re.findall(r"\w+", name.lower()))[:40] or "game"
        places = (self.folder / EARLIER / f"{stem}-{number}" for number in count(1))
        aside = next(place for place in places if not os.path.lexists(place))
        for path in paths:
            (aside / path).parent.mkdir(parents=True, exist_ok=True)
            when_free((self.folder / path).rename, aside / path)
        shutil.copy(self.folder / MANIFEST, aside)
        message = f'this folder held another game, "{name}", whose files are now in {aside}'
        hint = WithFormWording("give each game a folder of its own with -o")
        return [warning(message, Place(str(self.folder)), hint)]

    def _place(self, path: str) -> Place:
        return Place(str(self.folder / path))

    def _stored(self) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / MANIFEST).read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def _manifest(self) -> dict[str, list[str]]:
        try:
            return {
                path: list(digests)
                for path, digests in self._stored()["files"].items()
                if _is_inside(path)
            }
        except (KeyError, TypeError, AttributeError):
            return {}

    def _record(self, manifest: dict[str, list[str]], staging: Path) -> None:
        game = self.owner.title or self._stored().get("game", "")
        (staging / MANIFEST).write_text(
            json.dumps({"game": game, "files": manifest}, indent=1, sort_keys=True)
        )
        when_free((staging / MANIFEST).replace, self.folder / MANIFEST)


def _made(file: PlannedFile) -> Callable[[], bytes]:
    content = file.make()
    return lambda: content


def _is_within(path: str, folders: tuple[str, ...]) -> bool:
    return path.startswith(tuple(f"{folder}/" for folder in folders))


def _is_inside(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return (
        len(parts) > 1
        and parts[0] in (*FULL_SET, *REPRINT, *CALIBRATION, EXPORT)
        and ".." not in parts
        and "\\" not in path
    )
