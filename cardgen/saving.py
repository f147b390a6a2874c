"""Waits for a file that another program has open for a moment.

On Windows a virus scanner, an indexer or a cloud folder opens each file that has just been written.
Until it lets go, the file cannot be replaced, moved or deleted.
"""

import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
# About two seconds in all. A file that is held for longer is open in a viewer or a spreadsheet.
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)


def when_free(action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Does something to a file, and tries again for a while if that is refused."""
    for pause in PAUSES:
        try:
            return action(*args, **kwargs)
        except PermissionError:
            time.sleep(pause)
    return action(*args, **kwargs)
