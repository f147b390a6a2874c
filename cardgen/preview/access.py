"""The secret in the preview's address. Other accounts on this computer can reach its port."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from cardgen.paths import state_file

SECRET_BYTES = 24
SECRET = re.compile(r"[\w-]{32}")


class Access:
    def __init__(self, folder: Path) -> None:
        self.secret = _secret_for(folder)
        # A browser is started with its address on the command line, which any account can read.
        # So that address holds a ticket, which leads to the secret once.
        self.ticket = secrets.token_urlsafe(SECRET_BYTES)
        self._is_ticket_used = False

    def is_secret(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self.secret.encode())

    def takes_ticket(self, given: str) -> bool:
        if self._is_ticket_used or not secrets.compare_digest(given.encode(), self.ticket.encode()):
            return False
        self._is_ticket_used = True
        return True


def _secret_for(folder: Path) -> str:
    """It is kept, so that an open page outlives a restart, and never serves for another game."""
    file = state_file(folder, ".secret")
    with suppress(OSError, ValueError):
        if SECRET.fullmatch(kept := file.read_text("ascii")):
            return kept
    secret = secrets.token_urlsafe(SECRET_BYTES)
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as written:
            written.write(secret)
    return secret
