"""Keeps to one server for the list of games, however often its menu entry is chosen."""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException

from filelock import FileLock, Timeout

from cardgen.paths import state_folder, write_state
from cardgen.preview.access import LOOPBACK, secret_for_list

# How long another server may take to start or to stop.
PATIENCE_SECONDS, PAUSE_SECONDS = 30, 0.1


@contextmanager
def earlier_server() -> Iterator[tuple[int, str] | None]:
    """The port of a server that is running already, and a ticket to its list of games.

    If there is none, the caller is that server until it leaves the block, and calls `note_port`.
    """
    with ExitStack() as stack:
        found = None
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (_takes_lock(stack) or (found := _ask_for_ticket())):
            if time.monotonic() > deadline:  # It hangs, so a second server is better than none.
                break
            time.sleep(PAUSE_SECONDS)
        yield found


def note_port(port: int | None) -> None:
    write_state(state_folder() / "list.port", str(port or "").encode())


def _takes_lock(stack: ExitStack) -> bool:
    try:
        state_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.enter_context(FileLock(state_folder() / "list.lock", timeout=0))
    except Timeout:
        return False
    except OSError:  # With nowhere to keep a lock, each start has a server of its own.
        return True
    note_port(None)
    return True


def _ask_for_ticket() -> tuple[int, str] | None:
    with suppress(OSError, ValueError, HTTPException):
        port = int((state_folder() / "list.port").read_bytes())
        with closing(HTTPConnection(LOOPBACK, port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("POST", f"/{secret_for_list()}/ticket", "{}")
            return port, json.load(connection.getresponse())
    return None
