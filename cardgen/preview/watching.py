"""Notices when a game's files are saved."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import watchfiles

from cardgen.press.output import CALIBRATION, EARLIER, FULL_SET, MANIFEST, REPRINT

# Hidden files, and editors' locks and backups. Vim tests a folder by writing "4913".
TEMPORARY = re.compile(r"^[.~#]|~$|\.(?:bak|sw[a-p]|tmp)$|^4913$", re.IGNORECASE)
BUILT = {*FULL_SET, *REPRINT, *CALIBRATION, EARLIER}
# A save is often several writes. It is over after this much quiet.
QUIET_MS, LONGEST_WAIT_MS, LOOK_AROUND_MS = 10, 300, 250


def matters(path: Path, folder: Path) -> bool:
    parts = path.relative_to(folder).parts
    if any(map(TEMPORARY.search, parts)):
        return False
    # A build's folders are known by the manifest beside them.
    return not any(
        name in BUILT and folder.joinpath(*parts[:depth], MANIFEST).exists()
        for depth, name in enumerate(parts)
    )


@contextmanager
def watching(folder: Path, on_save: Callable[[], None]) -> Iterator[None]:
    """Also calls `on_save` once watching has begun, so that no early save is missed."""
    stop = Event()
    thread = Thread(target=_watch, args=[folder.resolve(), on_save, stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _watch(folder: Path, on_save: Callable[[], None], stop: Event) -> None:
    polling = None
    while not stop.is_set():
        if _identity(folder) is None:
            on_save()
            while _identity(folder) is None and not stop.wait(LOOK_AROUND_MS / 1000):
                pass
            continue
        try:
            _watch_until_replaced(folder, on_save, stop, polling)
        except (OSError, RuntimeError):  # Such as when the system has no watches left to give.
            polling = True
            stop.wait(LOOK_AROUND_MS / 1000)


def _watch_until_replaced(
    folder: Path, on_save: Callable[[], None], stop: Event, polling: bool | None
) -> None:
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
        if _identity(folder) != identity or (watchfiles.Change.deleted, str(folder)) in changes:
            return
        if changes or not number:
            on_save()


def _identity(folder: Path) -> int | None:
    with suppress(OSError):
        return folder.stat().st_ino
    return None
