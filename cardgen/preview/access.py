"""The secrets in the preview's addresses. Other accounts on this computer can reach its port."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from cardgen.paths import state_file, state_folder, write_state

LOOPBACK = "127.0.0.1"
SECRET_BYTES = 24
SECRET = re.compile(r"[\w-]{32}")


class Tickets:
    """A browser is started with its address on the command line, which any account can read.

    So that address holds a ticket, which leads to a secret once.
    """

    def __init__(self) -> None:
        self._secrets: dict[str, str] = {}

    def issue(self, secret: str) -> str:
        ticket = secrets.token_urlsafe(SECRET_BYTES)
        self._secrets[ticket] = secret
        return ticket

    def redeem(self, given: str) -> str:
        """The ticket's secret, or ""."""
        ticket = next((ticket for ticket in self._secrets if is_same(ticket, given)), "")
        return self._secrets.pop(ticket, "")


def is_same(secret: str, given: str) -> bool:
    return secrets.compare_digest(secret.encode(), given.encode())


def secret_for(folder: Path) -> str:
    """It is kept, so that an open page outlives a restart, and never serves for another game."""
    if not (secret := kept_secret(folder)):
        secret = secrets.token_urlsafe(SECRET_BYTES)
        write_state(state_file(folder, ".secret"), secret.encode())
    return secret


def kept_secret(folder: Path) -> str:
    """It is "" if no game was ever opened in this folder."""
    with suppress(OSError, ValueError):
        if SECRET.fullmatch(kept := state_file(folder, ".secret").read_text("ascii")):
            return kept
    return ""


def secret_for_list() -> str:
    """That of the list of games."""
    return secret_for(state_folder())
