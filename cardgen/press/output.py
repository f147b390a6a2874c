"""The output folder. Files are replaced whole, and only those that cardgen wrote.

The manifest lists each such file with the digests it may have. It gains the new digest before the file
is replaced and loses the old one after, so a build that dies in between leaves nothing unaccounted for.
"""

import json
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, error, warning
from cardgen.render.cache import Cache
from cardgen.render.look import digest

MANIFEST = ".cardgen.json"
FULL_SET, REPRINT, CALIBRATION = ("print", "players", "storyteller", "site"), ("reprint",), ("calibration",)
LOCK_SECONDS = 120


class Planned(NamedTuple):
    # Equal plans make equal files.
    plan: str
    make: Callable[[], bytes]


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder, self.own = folder, folder / ".cache" / "cardgen"
        self.cache = Cache(self.own)

    def write(self, files: Mapping[str, Planned], folders: tuple[str, ...]) -> list[Diagnostic]:
        """Makes `folders` hold `files`, and none of cardgen's older ones."""
        try:
            manifest = self._manifest()
            if self._is_current(files, folders, manifest) and not self.cache.is_dirty:
                return []
            # Made before the lock is taken, so that another build never waits for long.
            made = {path: planned.make() for path, planned in files.items() if not self._has(path, planned)}
            from filelock import FileLock

            self.own.mkdir(parents=True, exist_ok=True)
            with FileLock(self.own / "lock", timeout=LOCK_SECONDS):
                return self._write(files, made, folders)
        except TimeoutError:
            return [error(f"another build is still writing to {self.folder}", hint="try again when it has finished")]
        except OSError as failure:
            file = failure.filename2 or failure.filename or self.folder
            viewer = "if it is open in a PDF viewer, close it; " if isinstance(failure, PermissionError) else ""
            hint = f"{viewer}every file there is still whole, so build again once that is mended"
            return [error(f"cannot write {file}: {failure.strerror or failure}", hint=hint)]

    def _write(
        self, files: Mapping[str, Planned], made: dict[str, bytes], folders: tuple[str, ...]
    ) -> list[Diagnostic]:
        manifest = self._manifest()
        # Another build may have been here since.
        made |= {path: file.make() for path, file in files.items() if path not in made and not self._has(path, file)}
        new = {path: digest(content) for path, content in made.items()}
        stale = [path for path in manifest if path.split("/")[0] in folders and path not in files]
        found = {path: on_disk for path in [*new, *stale] if (on_disk := self._on_disk(path))}
        if foreign := [path for path in new if path not in manifest and found.get(path, new[path]) != new[path]]:
            hint = "move it away, or choose another folder with -o"
            return [
                error("cardgen did not write this file, and will not replace it", self._place(path), hint)
                for path in foreign
            ]

        staging = self.own / "staging"
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            for number, content in enumerate(made.values()):
                (staging / str(number)).write_bytes(content)
            edited = [path for path in found if found[path] not in [*manifest.get(path, ()), new.get(path)]]
            notices = [self._set_aside(path) for path in edited]
            self._record(manifest | {path: [*manifest.get(path, ()), new[path]] for path in new}, staging)
            for number, path in enumerate(made):
                (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
                (staging / str(number)).replace(self.folder / path)
            for path in stale:
                (self.folder / path).unlink(missing_ok=True)
                with suppress(OSError):
                    (self.folder / path).parent.rmdir()
            kept = {
                path: manifest.get(path) or [self._on_disk(path)] for path in [*manifest, *files] if path not in stale
            }
            self._record(kept | {path: [new[path]] for path in new}, staging)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        for path in new:
            self.cache.put(f"file:{files[path].plan}", new[path])
        self.cache.save(prune=folders == FULL_SET)
        return notices

    def _is_current(
        self, files: Mapping[str, Planned], folders: tuple[str, ...], manifest: dict[str, list[str]]
    ) -> bool:
        listed = {path for path in manifest if path.split("/")[0] in folders}
        return listed == files.keys() and all(self._has(path, planned) for path, planned in files.items())

    def _has(self, path: str, planned: Planned) -> bool:
        expected = self.cache.get(f"file:{planned.plan}")
        return expected is not None and expected == self._on_disk(path)

    def _on_disk(self, path: str) -> str:
        """The file's digest, or "" if there is none."""
        try:
            return digest((self.folder / path).read_bytes())
        except FileNotFoundError:
            return ""

    def _set_aside(self, path: str) -> Diagnostic:
        file = self.folder / path
        names: Iterator[Path] = (file.with_stem(f"{file.stem} (edited {number})") for number in count(1))
        kept = file.rename(next(name for name in names if not os.path.lexists(name)))
        return warning(f'this file was changed after it was built, so it is kept as "{kept.name}"', self._place(path))

    def _place(self, path: str) -> Place:
        return Place(str(self.folder / path))

    def _manifest(self) -> dict[str, list[str]]:
        try:
            listed = json.loads((self.folder / MANIFEST).read_bytes())["files"]
            return {path: list(digests) for path, digests in listed.items() if _is_inside(path)}
        except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
            return {}

    def _record(self, manifest: dict[str, list[str]], staging: Path) -> None:
        (staging / MANIFEST).write_text(json.dumps({"files": manifest}, indent=1, sort_keys=True))
        (staging / MANIFEST).replace(self.folder / MANIFEST)


def _is_inside(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return len(parts) > 1 and parts[0] in (*FULL_SET, *REPRINT, *CALIBRATION) and ".." not in parts and "\\" not in path
