"""Notices when a game's files are saved."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import watchfiles

from cardgen.press.output import CALIBRATION, EARLIER, FULL_SET, MANIFEST, REPRINT, USUAL_FOLDER

# Hidden files, and editors' locks and backups. Vim tests a folder by writing "4913".
TEMPORARY = re.compile(r"^[.~#]|~$|\.(?:bak|sw[a-p]|tmp)$|^4913$", re.IGNORECASE)
BUILT = {*FULL_SET, *REPRINT, *CALIBRATION, EARLIER}
# A save is often several writes. It is over after this much quiet.
QUIET_MS, LONGEST_WAIT_MS, LOOK_AROUND_MS = 10, 300, 250
# Some editors save by removing the file and then writing it.
LONGEST_ABSENCE_MS = 300
# Is told which files have changed.
OnSave = Callable[[frozenset[str]], None]
EVERY_FILE = frozenset({"."})


def parts_within(path: Path, folder: Path) -> tuple[str, ...]:
    """macOS spells the folder as it is on disk, which may not be as it was typed."""
    return path.parts[len(folder.parts) :]


def matters(path: Path, folder: Path) -> bool:
    parts = parts_within(path, folder)
    if any(map(TEMPORARY.search, parts)) or parts[:1] == USUAL_FOLDER.parts:
        return False
    # A build's folders are known by the manifest beside them.
    return not any(
        name in BUILT and folder.joinpath(*parts[:depth], MANIFEST).exists()
        for depth, name in enumerate(parts)
    )


@contextmanager
def watching(folder: Path, on_save: OnSave) -> Iterator[None]:
    """Also calls `on_save` once watching has begun, so that no early save is missed."""
    stop = Event()
    thread = Thread(target=_watch, args=[folder.resolve(), on_save, stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _watch(folder: Path, on_save: OnSave, stop: Event) -> None:
    polling = None
    while not stop.is_set():
        if _identity(folder) is None:
            on_save(EVERY_FILE)
            while _identity(folder) is None and not stop.wait(LOOK_AROUND_MS / 1000):
                pass
            continue
        try:
            _watch_until_replaced(folder, on_save, stop, polling)
        except (OSError, RuntimeError):  # Such as when the system has no watches left to give.
            polling = True
            stop.wait(LOOK_AROUND_MS / 1000)


def _watch_until_replaced(folder: Path, on_save: OnSave, stop: Event, polling: bool | None) -> None:
    identity = _identity(folder)
    saves = watchfiles.watch(
        folder,
        watch_filter=lambda _, path: matters(Path(path), folder),
        step=QUIET_MS,
        debounce=LONGEST_WAIT_MS,
        rust_timeout=LOOK_AROUND_MS,
        yield_on_timeout=True,
        stop_event=stop,
        force_polling=polling,
        ignore_permission_denied=True,
    )
    for number, changes in enumerate(saves):
        files = {"/".join(parts_within(Path(path), folder)): change for change, path in changes}
        if _identity(folder) != identity or files.get("") == watchfiles.Change.deleted:
            return
        _await_return([folder / file for file in files], stop)
        if files or not number:
            on_save(frozenset(files) if number else EVERY_FILE)


def _await_return(paths: list[Path], stop: Event) -> None:
    for _ in range(LONGEST_ABSENCE_MS // QUIET_MS):
        if all(path.exists() for path in paths):
            return
        stop.wait(QUIET_MS / 1000)
        if all(path.exists() for path in paths):
            stop.wait(QUIET_MS / 1000)  # It may be there before its text is.


def _identity(folder: Path) -> int | None:
    with suppress(OSError):
        return folder.stat().st_ino
    return None
