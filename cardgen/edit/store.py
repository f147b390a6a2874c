"""Writes a game's files: all of a change or none of it, and only within the game's folder."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from cardgen.diagnostics import Place
from cardgen.load.report import Mistake
from cardgen.paths import is_inside
from cardgen.saving import when_free

# By path within the folder. None is no file.
Contents = Mapping[str, bytes | None]


class ChangedMeanwhile(Mistake):
    def __init__(self, file: str) -> None:
        message = "another program changed this file in the meantime, so your change was not saved"
        super().__init__(message, Place(file), "try again")


def on_disk(folder: Path, file: str) -> bytes | None:
    try:
        return when_free(path_within(folder, file).read_bytes)
    except FileNotFoundError:
        return None
    except OSError as failure:
        raise Mistake(f"cannot read this file: {failure.strerror}", Place(file)) from None


def path_within(folder: Path, file: str) -> Path:
    """Links are followed, so that replacing a file keeps them."""
    if not is_inside(folder / file, folder):
        raise Mistake(
            "this is outside the game's folder, so cardgen will not write to it", Place(file)
        )
    return Path(os.path.realpath(folder / file))


def replace(folder: Path, before: Contents, after: Contents) -> None:
    """Raises a `Mistake`, with every file as it was, unless all can be replaced."""
    files = [file for file in after if before[file] != after[file]]
    staged: dict[str, Path | None] = {}
    done: list[str] = []
    try:
        for file in files:
            staged[file] = _staged(path_within(folder, file), after[file])
        for file in files:
            if on_disk(folder, file) != before[file]:
                raise ChangedMeanwhile(file)
        for file in files:
            _put(staged[file], path_within(folder, file))
            done.append(file)
    except OSError as failure:
        for path, content in (
            (path_within(folder, written_file), before[written_file]) for written_file in done
        ):
            with suppress(OSError):
                _put(_staged(path, content), path)
        hint = (
            "nothing was changed. If the file is open in another program, close it there and try "
            "again"
        )
        raise Mistake(f"cannot write this file: {failure.strerror}", Place(file), hint) from None
    finally:
        for path in filter(None, staged.values()):
            when_free(path.unlink, missing_ok=True)


def _staged(path: Path, content: bytes | None) -> Path | None:
    """A hidden file beside it, which the loader and the watcher both pass over."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(0, "it is read-only")
    if content is None:
        return None
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with staged.open("xb") as file:
            if path.exists():
                shutil.copymode(path, staged)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        when_free(staged.unlink, missing_ok=True)
        raise
    return staged


def _put(staged: Path | None, path: Path) -> None:
    if staged:
        when_free(staged.replace, path)
    else:
        when_free(path.unlink, missing_ok=True)
